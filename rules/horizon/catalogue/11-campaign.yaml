# The base game's campaign, which the referee states and does not enforce.
campaign.hunters:
  rule: >-
    In the base campaign, each player takes a hunter with her starting equipment, starting resource and shuffled
    action deck. The Leader token starts with the oldest or most experienced player and the Fledgling token with the
    youngest, or both are given by lot.
  source: base/Choosing Hunters
  stated: true
  points:
    overview:
      open:
        - How do we set up our hunters?
        - What does each player start the game with?
        - What do I take when I choose a character?
        - How do I prepare my play area for a new campaign?
    starting-resource:
      says: >-
        In the base campaign, each hunter starts with the resource shown on her profile card, found in the salvage deck
        and laid face up.
      sources: ["base/Choosing Hunters; Hunter Profile Cards"]
      yes-to:
        - Do I start with any resources?
        - Does my starting resource come out of the salvage deck?
        - Do I fish the resource on my character card out of the loot deck at setup?
      no-to:
        - Is my starting resource drawn at random?
        - Do I get my starting resource again before each encounter?
        - Can I pick any resource to begin with?
        - Do we all begin the campaign with no salvage at all?
      open:
        - What salvage do I begin with?
        - What is the resource icon on my profile card?
        - How much loot does my guy have at the very beginning?
    upgrades-aside:
      says: >-
        In the base campaign, a hunter begins with only her starting equipment and action deck. Her upgrade cards wait
        to one side, with the skill token on the start of her skill tree.
      sources: ["base/Choosing Hunters; 2. Level Up Step"]
      yes-to:
        - Do I set my upgrade cards aside at the start?
        - Does my skill token begin on the start space?
      no-to:
        - Do I shuffle my upgrade cards into my starting deck?
        - Do I pick a skill before the first encounter?
        - Do hunters begin at level 1?
        - Do all the cards with my hunter's symbol go in my deck from game one?
        - Do I get a free talent before our first hunt?
      open:
        - What level do hunters start at?
        - What do I do with the upgrade cards during setup?
        - Where does the marker go on my skill tree when we begin?
    deck-sizes:
      says: >-
        The base box lists 16 action deck cards for the Nora Marksman, 14 for the Carja Warrior, 16 for the Banuk
        Survivor and 18 for the Oseram Forgesmith.
      sources: ["base/Components"]
      yes-to:
        - Do the hunters have different starting deck sizes?
      no-to:
        - Does every hunter start with the same number of cards?
      open:
        - How many cards are in each starting deck?
        - How big is the Carja Warrior's starting deck?
        - How many action cards does the Oseram start with?
        - How many cards should the Nora Marksman and the Banuk Survivor begin with?
        - Which hunters come in the core box?
    first-tokens:
      says: >-
        In the base campaign, the oldest or most experienced player starts as Leader and the youngest as Fledgling, or
        both may be chosen at random. Narrative mode uses neither token.
      sources: ["base/Choosing Hunters", "nora/Narrative Scenarios"]
      yes-to:
        - Can we pick the first Leader at random?
        - Does the youngest player start as the Fledgling?
        - Can the player who knows the game best take the Leader token to begin with?
      no-to:
        - Does the youngest player start as the Leader?
      open:
        - Who gets the Leader token at the start of the game?
        - Who is the first Fledgling?
        - How do we decide the starting Leader and Fledgling?
        - It is our very first hunt and nobody has glory. Who leads?
        - >-
          We set up Horizon for the first time tonight and couldn't agree on who starts. Who gets the Leader and
          Fledgling tokens?
        - Who gets the leader thing at the very start?
    leader-role:
      says: >-
        In the base campaign, the Leader picks the next encounter, places her hunter first, takes the first turn and
        buys first at the merchant. Narrative mode has no Leader.
      sources: ["base/The Tracking Phase; The Hunter Turn; 3. Merchant Step"]
      yes-to:
        - Does the Leader shop first?
        - Is there any benefit to being the Leader?
      no-to:
        - Does the Leader decide what the other hunters do?
        - Can the Leader boss the rest of us around during a fight?
      open:
        - What does the Leader token do?
        - What is the Leader's role?
        - What are the perks of holding the Leader token?
        - What do I get to do as hunt leader?
      rests-on: [campaign.tracking, campaign.merchant]
    fledgling-role:
      says: >-
        In the base campaign, the Fledgling is the player in last place, who picks the event card for the next encounter
        and gets her first purchase at the merchant free. Narrative mode has no Fledgling.
      sources: ["base/Event Deck; 3. Merchant Step", "nora/Narrative Scenarios"]
      yes-to:
        - Is there a catch-up mechanism for the player in last place?
        - Is there any benefit to being the Fledgling?
      no-to:
        - Does the Fledgling token cost me victory points?
        - Is being the Fledgling a penalty?
      open:
        - What does the Fledgling token do?
        - What is the Fledgling?
        - What does the player who is behind get?
        - I came last and got the rookie token. What is it good for?
        - What does the Fledgling token do for me?
        - What's the point of the baby bird token for whoever's last?
      rests-on: [campaign.events, campaign.prices]
    player-count:
      says: >-
        The base rulebook is written for two to four players, one hunter each. Its tiles have a side for 1-2 players,
        but it gives no separate solo rules. Narrative mode is for one or two.
      sources: ["base/Introduction; Setting Up An Encounter", "nora/Narrative Scenarios"]
      open:
        - How many people can play?
        - Can I play the base game solo?
        - Are there solo rules?
        - How many hunters do I control when playing alone?
        - Can we play with five players?
        - How does single player work in the core game?
        - Can one person run two hunters?
        - Is the core box playable on my own?
        - What is the maximum number of players?
        - Are there any official rules for playing alone?
      rests-on: [narrative.players]
campaign.quest:
  rule: >-
    In the base campaign, the quest's tracking deck is shuffled level by level and stacked with level 1 on top and
    level 3 at the bottom, and the Hunters' Call is kept aside. The event and salvage decks are shuffled. The base
    box has one quest, for the Sawtooth.
  source: base/Choosing A Quest; Card Decks
  stated: true
  points:
    overview:
      open:
        - How do we set up the decks for a campaign?
        - How do we choose a quest?
        - How is the exploration area laid out?
    stacking:
      says: >-
        In the base campaign, each level of tracking cards is shuffled by itself, then stacked with level 1 on top and
        level 3 at the bottom. The Hunters' Call stays out, face down.
      sources: ["base/Choosing A Quest"]
      yes-to:
        - Do the level 1 tracking cards go on top?
        - Do I shuffle each tracking level separately?
        - Is the Hunters' Call kept out of the tracking deck?
        - Do the hardest tracking cards go at the bottom of the pile?
      no-to:
        - Do I shuffle all the tracking cards together?
        - Are there three separate tracking piles to draw from?
        - Is the Hunters' Call shuffled in?
        - Do the level 3 hunts get mixed in among the easy ones?
      open:
        - How do I build the tracking deck?
        - In what order are the encounter levels stacked?
        - How do I prepare the pile of hunt cards at the start?
    one-quest:
      says: >-
        The base box has one quest, whose quarry is the Sawtooth, pictured on the backs of its tracking cards.
        Expansions add other quests.
      sources: ["base/Choosing A Quest"]
      yes-to:
        - Is the Sawtooth always the final boss in the base game?
        - Do expansions add new quests?
      no-to:
        - Is there more than one hunt in the core box?
        - Can we choose a different quarry with only the base game?
        - Is there any other end boss than the Sawtooth in the core set?
      open:
        - What is the quarry?
        - How many quests come in the base game?
        - How do I tell which quest a tracking card belongs to?
        - Which machine are we hunting in the core box?
    other-decks:
      says: >-
        At the start of the base campaign, the event and salvage decks are shuffled and laid face down. The three
        merchant decks are kept apart by level, and shuffled only when visited.
      sources: ["base/Card Decks; 3. Merchant Step"]
      yes-to:
        - Are the merchant decks kept separate by level?
        - Do I shuffle the salvage deck during setup?
      no-to:
        - Do I mix the three merchant decks together?
        - Do the merchant decks need shuffling at the start of the game?
      open:
        - What do I do with the merchant decks during setup?
campaign.phases:
  rule: >-
    The base campaign is five encounters. Each has a Tracking Phase, an Encounter Phase and a Campfire Phase, and
    the most victory points after the fifth wins. Narrative mode has none of this.
  source: base/The Tracking Phase
  stated: true
  points:
    overview:
      open:
        - How is a game structured?
        - What is the overall flow of the campaign?
        - How does a whole hunt play out?
    five-encounters:
      says: >-
        The base campaign lasts five encounters, four from the tracking deck and then the Hunters' Call. The Heart of
        the Nora quest has four.
      sources: ["base/The Tracking Phase; Beginning The Game", "nora/Playing Heart of the Nora"]
      yes-to:
        - Is a full game five encounters?
        - Does the Hunters' Call count as one of the five encounters?
        - four normal hunts then the boss, right?
      no-to:
        - Is the game over after one encounter?
        - Do we play every card in the tracking deck?
        - Can we play extra fights to make the campaign longer under the normal rules?
      open:
        - How many encounters are in a game?
        - How long is the campaign?
        - How many fights come before the final boss?
        - How many hunts make up one playthrough?
        - How many hunts do we play before the game is over?
        - How many fights are there in a whole game?
    three-phases:
      says: >-
        Each round of the base campaign is a Tracking Phase to choose the encounter, an Encounter Phase to fight it, and
        a Campfire Phase for rewards and shopping. Narrative mode plays only encounters.
      sources: ["base/The Tracking Phase", "nora/Playing Heart of the Nora"]
      yes-to:
        - Does the campfire come after the encounter?
        - Do we go back to tracking after the campfire?
        - Is it track, fight, camp and then repeat?
      no-to:
        - Do we visit the merchant before the first encounter?
      open:
        - What are the phases of the game?
        - In what order do the phases go?
        - What comes after the Campfire Phase?
        - What is the loop that we repeat for each hunt?
    several-sittings:
      says: >-
        The base campaign may be played in one sitting or split over several, though the rulebook gives no procedure for
        saving it.
      sources: ["base/Introduction"]
      yes-to:
        - Can we split the campaign over several evenings?
        - Can we stop between encounters and continue another day?
        - Can we pack up after two hunts and pick it up next week?
      no-to:
        - Do we have to finish the whole hunt in one sitting?
        - Is there an official save sheet procedure in the rulebook?
      open:
        - How do we save our progress?
        - How do we pause a campaign?
campaign.tracking:
  rule: >-
    In the base campaign's Tracking Phase, the Leader draws three tracking cards and secretly picks the next
    encounter, and the other two are discarded. A tracking card gives the level, layout, enemies, required points
    and bonus salvage. Narrative mode uses its quest cards instead.
  source: base/The Tracking Phase; Tracking Deck
  stated: true
  points:
    overview:
      open:
        - How does the Tracking Phase work?
        - How is the next encounter chosen?
        - What is the tracking deck?
        - What do we do before each encounter?
        - How do we find out what we are fighting next?
        - tracking phase steps?
        - We just finished shopping. How do we get the next hunt started?
        - What do the Leader and Fledgling each do before a hunt?
    leader-picks:
      says: >-
        In the base campaign, the Leader draws the top three tracking cards and picks one alone, in secret. In
        cooperative mode she shows them and takes advice first. Narrative mode has a fixed order.
      sources: ["base/The Tracking Phase; Cooperative Mode", "nora/Playing Heart of the Nora"]
      yes-to:
        - Does the Leader choose the encounter?
        - Does the Leader keep the tracking cards secret?
        - Can the Leader pick the hunt that suits her own hunter best?
      no-to:
        - Is the next encounter random?
        - Do we vote on which encounter to play?
        - Can the Leader look through the whole tracking deck?
        - Does the Leader have to show us the three hunts in a competitive game?
        - Do we just flip the top tracking card and play that?
        - Do the other players get a say in the hunt in the standard game?
        - Does the leader have to show us the three hunts he's choosing from?
      open:
        - Who picks the next encounter?
        - How many tracking cards does the Leader draw?
        - Who decides which fight we do next?
        - Who decides which encounter we play next?
      rests-on: [campaign.cooperative]
    others-discarded:
      says: >-
        In the base campaign, the two tracking cards and two event cards that were not chosen are discarded, and do not
        come up again.
      sources: ["base/The Tracking Phase"]
      yes-to:
        - Are the unchosen tracking cards discarded?
        - Are the encounters that we pass up gone for good?
        - Do we bin the two tracking cards that weren't picked?
        - So three tracking cards are used up every round?
        - Are the Fledgling's two rejected events thrown out as well?
      no-to:
        - Do the other two tracking cards go back in the deck?
        - Can we play a skipped encounter later?
        - Are unused event cards shuffled back in?
        - The Leader kept one of three hunts. Do the rejects go under the pile?
        - Can next round's Leader choose a hunt that was turned down before?
        - Do I put the spare two encounter cards back on top?
        - Can the Fledgling hold on to the events that she didn't choose?
        - Will a tracking card that we passed over show up again?
        - Do the two tracking cards the leader didn't pick go back in the deck?
        - The leader drew three tracking cards and picked one. Do the other two go back on the deck?
      open:
        - What happens to the tracking cards that the Leader did not pick?
        - Where do the leftover event cards go?
        - What do I do with the other two cards after picking the hunt?
        - unpicked tracking cards, discard or shuffle back?
        - What happens to the two tracking cards the leader didn't pick?
    reading-the-card:
      says: >-
        A tracking card shows the encounter's level, tile layout, extra terrain, enemies and their spawn points, the
        encounter points needed, and the bonus salvage for killing every enemy.
      sources: ["base/Tracking Deck"]
      open:
        - How do I read a tracking card?
        - What do the numbers on the encounter card mean?
        - Where do I see how many encounter points we need?
        - What are the icons at the bottom of a tracking card?
        - Where is an encounter's level shown?
        - Where does it say what score we need to beat this hunt?
        - What is the number beside the salvage icon on the hunt card?
    level:
      says: >-
        In the base campaign, the Leader may pick any of the three cards drawn, whatever its level. A higher level is
        harder, but opens that level's merchant and may let the hunters level up.
      sources: ["base/The Tracking Phase; 3. Merchant Step; 2. Level Up Step"]
      yes-to:
        - Can we take an encounter above our level?
        - Can the Leader pick a lower level encounter when the cards are mixed?
        - Does a harder encounter give better rewards?
        - I drew two level 1 hunts and a level 2. May I pick the level 2?
        - Can we choose a level 2 hunt while our hunters are still level 0?
      no-to:
        - Must the Leader pick the highest level drawn?
        - Do we have to be level 2 to try a level 2 encounter?
        - Do we have to clear all the easy hunts before a harder one?
      open:
        - What does the encounter level affect?
        - Why would we choose a harder encounter?
        - What is the upside of taking the tougher tracking card?
campaign.events:
  rule: >-
    In each Tracking Phase of the base campaign but the first, the Fledgling draws three event cards and secretly
    picks one for the coming encounter. It is shown together with the Leader's tracking card. Narrative mode has no
    event deck.
  source: base/The Tracking Phase; Event Deck
  stated: true
  points:
    overview:
      open:
        - How do event cards work?
        - What is the event deck for?
        - When are events drawn?
        - What are the cards that the last place player picks from before a hunt?
        - event deck explained?
        - How do events come into play and what do they do?
    fledgling-picks:
      says: >-
        In the base campaign, the Fledgling draws three event cards and secretly picks one, which is revealed together
        with the Leader's tracking card. Cooperative and narrative modes have no events.
      sources: ["base/The Tracking Phase; Cooperative Mode", "nora/Narrative Scenarios"]
      yes-to:
        - Does the Fledgling choose the event?
        - Are the event and the tracking card revealed at the same time?
        - Does the player in last place get to pick from three events?
      no-to:
        - Does the Fledgling see the encounter before picking an event?
        - Does the Leader pick the event card?
        - Does every player draw an event?
        - Is the event chosen at random?
        - Do we just turn over the top event card?
        - Can the Fledgling wait to see which hunt the Leader chose?
        - Does the last-place player get to see the chosen hunt before picking an event?
      open:
        - Who draws the event cards?
        - How many event cards does the Fledgling look at?
        - Who selects the event for the coming hunt?
    not-the-first:
      says: >-
        The first encounter of the base campaign has no event card, because the Fledgling skips her draw in the first
        Tracking Phase.
      sources: ["base/The Tracking Phase"]
      yes-to:
        - Do we skip the event in the first encounter?
        - Do events start from the second encounter?
        - Is the opening hunt played without any event?
        - Does the event deck stay untouched until after the first campfire?
        - no event for hunt one, right?
      no-to:
        - Is there an event card in the first encounter?
        - Does the Fledgling draw events in the first Tracking Phase?
        - Does every encounter have an event?
        - We are setting up our very first hunt. Does the Fledgling pick an event?
        - event card on round 1?
        - Does the starting Fledgling get to draw three events straight away?
        - Do we need an event card for the opening fight of the campaign?
        - Is there an event card in the very first encounter?
        - does the fledgling pick an event on the very first hunt
        - Does the Fledgling get an event card before the very first encounter?
        - Do we use an event card in the very first hunt?
      open:
        - From which encounter on do we use event cards?
    lasts:
      says: >-
        In the base campaign, the chosen event is tucked under that encounter's tracking card and applies to that
        encounter, as its text says. A new one is picked for the next.
      sources: ["base/The Tracking Phase"]
      yes-to:
        - Does an event apply only to the encounter that it was picked for?
        - Do we choose a new event each time?
        - Does an event expire when its hunt is over?
      no-to:
        - Do events stay in effect for the rest of the campaign?
        - Do old event cards stack with new ones?
        - Does last hunt's event still apply in this one?
        - Does an event card stay in effect for later hunts?
      open:
        - How long does an event card last?
        - Where does the chosen event card go?
    whom-it-helps:
      says: >-
        In the base campaign, events are meant to help the Fledgling, who is in last place, either by a benefit to her
        or by hindering her rivals. Each card's text says whom it affects.
      sources: ["base/Event Deck"]
      open:
        - Who does an event card apply to?
        - Who is this hunter on an event card?
        - Does the event affect everyone or only the Fledgling?
        - Do all players get the event's bonus?
        - Can an event hurt the other players?
        - Is the event just for the player who picked it or for the whole table?
campaign.glory:
  rule: >-
    In the base campaign, a kill earns the glory on the enemy's card, unless Fire made it, and a destroyed component
    earns 1. A ranged or melee attack that does either from a rocky outcrop earns 1 more. Narrative mode has no
    glory.
  source: base/Performing A Ranged Attack; Attacking A Component; Rocky Outcrops
  stated: true
  points:
    overview:
      open:
        - How do I earn glory?
        - What are glory points?
        - What is glory used for?
        - Which things give glory?
        - What are all the ways to score glory in a hunt?
        - glory explained?
        - How do I get ahead of the other players during a fight?
        - What are the little glory tokens and when do I take one?
    killing-blow:
      says: >-
        In the base campaign, the hunter whose attack kills an enemy gets all the glory on its card, whoever damaged it
        before. Narrative mode has no glory.
      sources: ["base/Performing A Ranged Attack", "nora/Narrative Scenarios"]
      yes-to:
        - Does the last hit get all the glory?
        - Can I steal a kill from another player?
        - Do I get glory for killing a machine?
        - I chipped a Sawtooth down to 1 and my mate finished it. Does he take all the glory?
        - is kill stealing a thing
        - Is it only the finishing blow that earns the machine's glory?
        - Can I swoop in, do the last point of damage and take the full glory?
        - I did nearly all the damage and my friend got the last hit. Does he really get everything?
      no-to:
        - Is glory shared between everyone who damaged the machine?
        - Do I get glory just for wounding an enemy?
        - I did most of the damage but my friend finished it off. Do I get any glory?
        - Is there glory for an assist?
        - Do we divide a machine's glory by how much damage each of us did?
        - Does whoever dealt the most damage get the glory?
        - Do I get any credit for softening up a robot that somebody else kills?
        - Does the whole party gain glory when a machine goes down?
      open:
        - Who gets the glory for a kill?
        - How much glory is a kill worth?
        - Three of us hurt the Shell-Walker before it died. Whose glory is it?
        - Does glory go to the first hit or the last hit?
    component:
      says: >-
        In the base campaign, destroying a component earns the attacker 1 glory, and merely damaging one earns none.
        Narrative mode has no glory.
      sources: ["base/Attacking A Component", "nora/Narrative Scenarios"]
      yes-to:
        - Do I get glory for destroying a component?
        - Is tearing a part off worth glory even if the machine survives?
        - Does each destroyed component give its own glory point?
        - I shot the canister off a Strider. Do I score a glory for that?
        - Do I keep the glory for a part if someone else kills the machine later?
        - glory for breaking parts?
        - Can I farm glory by stripping several parts off one machine?
        - Is it a flat 1 glory per part removed?
        - Do I get glory for knocking a part off even if the machine survives?
        - Do you get glory for shooting a part off?
        - Do I get anything for shooting a piece off?
      no-to:
        - Do I get glory for only damaging a component?
        - Does the player who damaged a part share the glory when I destroy it?
        - Do I get glory for the intact components of a machine that I kill?
        - Do I earn glory for putting a damage token on a part without breaking it?
        - Is a tougher component worth more glory than an easy one?
        - Do I have to kill the machine to collect the glory for its broken parts?
      open:
        - How much glory is a component worth?
        - What do I score for knocking a piece off a robot?
        - My friend damaged the radar and I broke it. Who takes the glory point?
        - One of us damaged the Power Cell and another finished it off. Who gets the glory?
    component-and-kill:
      says: >-
        In the base campaign, if the damage from destroying a component kills the enemy, the attacker earns both the 1
        glory for the component and the glory for the kill. Narrative mode has no glory.
      sources: ["base/Attacking A Component; Performing A Ranged Attack", "nora/Narrative Scenarios"]
      yes-to:
        - Do I get glory for both the component and the kill in one attack?
        - The canister's damage finished the machine off. Do I get the kill glory too?
        - Does a kill by component damage count as my kill?
        - Popping the Grazer's canister took its last 2 HP. Do I score the part and the machine?
        - >-
          Blowing off the canister dealt the last couple of HP to a Strider. Do I get glory for both the part and the
          kill?
      no-to:
        - Do I have to choose between component glory and kill glory?
        - Does the kill glory replace the point for the part that I broke in the same shot?
      open:
        - How much glory do I get when destroying a part also kills the machine?
    fire:
      says: >-
        In the base campaign, an enemy that dies to its Fire token gives nobody glory or salvage, though its encounter
        points still count. Narrative mode has no glory at all.
      sources: ["base/Enemies And Conditions", "nora/Narrative Scenarios"]
      yes-to:
        - Is the glory lost if a machine burns to death?
        - Does the glory go to nobody when the burn tick gets the kill?
        - Do I miss out on the glory by letting the flames finish the job?
      no-to:
        - Do I get glory if my Fire token kills the machine?
        - Does the player who set it alight get the glory?
        - Does the active player get glory for a burn kill?
        - My fire arrow left a Watcher on 1 HP and it burned out. Do I score its glory?
        - Does anyone earn glory for a robot that dies of its flames?
        - burn kill glory?
        - Does the last hunter to hit it get the glory when it burns down?
        - Is the glory for a burned machine split among the party?
        - I set a Strider alight and the burn finished it off. Do I get the glory?
      open:
        - Who gets the glory when an enemy dies from Fire?
        - A Strider died from burning in the enemy step. Whose glory is that?
      rests-on: [enemy.fire]
    trap:
      says: >-
        In the base campaign, a kill by a trap earns its glory for the hunter who laid the trap, whoever's turn it is.
        Narrative mode has no glory.
      sources: ["base/Trap Weapons", "nora/Narrative Scenarios"]
      yes-to:
        - Do I get glory when my trap kills a machine?
        - Do trap kills earn glory in another player's turn?
        - A Watcher died on my tripwire after my friend's go. Is the glory mine?
        - Does whoever placed the trap score the glory for what it kills?
        - trap kills count for glory, right?
      no-to:
        - Does the active player get the glory for my trap's kill?
        - I lured a machine into my friend's trap. Is the glory mine?
        - Is the glory lost when a machine dies to a trap?
        - I pushed a Strider onto the Oseram's trap and it died. Do I score the glory?
        - Do I have to be nearby to claim the glory from my trap?
      open:
        - Who gets the glory for a trap kill?
        - Does a trap kill's glory go to the trap's owner or the current player?
      rests-on: [trap.spring]
    outcrop:
      says: >-
        In the base campaign, a ranged or melee attack made from a rocky outcrop earns 1 extra glory if it kills its
        target or destroys a component. A trap does not. Narrative mode has no glory.
      sources: ["base/Rocky Outcrops; Trap Weapons", "nora/Narrative Scenarios"]
      yes-to:
        - Do I get extra glory for a kill from a rocky outcrop?
        - Does destroying a component from an outcrop earn bonus glory?
        - I sniped a Watcher dead from up on the rocks. Do I get a bonus glory?
        - Does breaking a canister from the rocks give 2 glory in all?
        - Do I have to kill or break something to get the high ground glory?
        - outcrop kill = +1 glory?
        - Does a melee kill made from an outcrop earn the extra glory too?
      no-to:
        - Do I gain glory just for standing on an outcrop?
        - Does a trap kill earn the outcrop's glory bonus?
        - Does any hit from an outcrop give glory?
        - I shot from the high ground but only wounded it. Do I get the extra glory?
        - Does the outcrop double the glory for a kill?
        - I was on the rocks when my tripwire killed a Strider. Do I get +1 glory?
        - Do I collect a glory every turn that I stay up on the outcrop?
      open:
        - How much bonus glory does an outcrop give?
        - What is the glory bonus for shooting from the rocks?
        - Do I get the outcrop glory bonus for breaking a component, or only for kills?
      rests-on: [terrain.outcrop]
    area-kills:
      says: >-
        In the base campaign, a kill earns its glory for the attacker. The rulebook does not treat an area effect's
        kills separately, so they are taken to earn it too. Narrative mode has no glory.
      sources: ["base/Performing A Ranged Attack; Area Of Effect (AOE)", "nora/Narrative Scenarios"]
      open:
        - Do I get glory for enemies killed by my AOE?
        - Who gets the glory for splash damage kills?
        - My bomb killed two machines. Do I get glory for both?
        - Does a blast kill count as my kill for glory?
        - How is glory awarded when one attack kills several enemies?
        - My splash took out a Watcher next to the target. Is its glory mine?
    not-points:
      says: >-
        In the base campaign, glory is each hunter's own score for one encounter and decides who gets Sun tokens.
        Encounter points are the party's shared total, and decide whether it succeeds.
      sources: ["base/1. Victory Step; Ending An Encounter"]
      yes-to:
        - Are encounter points shared while glory is individual?
      no-to:
        - Is glory the same as encounter points?
        - Does glory count towards completing the encounter?
        - Are glory points the same as victory points?
        - Can I buy things with glory?
        - Do we add up everybody's glory to see if we beat the hunt?
        - Can I spend glory at the shop?
      open:
        - What is the difference between glory and encounter points?
        - The machine's card has a glory number and a points number. Why two?
      rests-on: [campaign.victory, campaign.maintenance]
    not-money:
      says: >-
        In the base campaign, glory buys nothing from the merchant, who takes only resources. All glory has been
        discarded before the merchant step begins.
      sources: ["base/1. Victory Step; 3. Merchant Step"]
      yes-to:
        - Is my glory already gone by the time we shop?
      no-to:
        - Can glory be spent at the shop?
        - Can I pay for gear with glory tokens?
        - I'm one shard short. Can leftover glory cover it?
      open:
        - What can I buy with glory at the campfire?
      untested: The referee does not play the campfire phase.
campaign.fainting:
  rule: >-
    In the base campaign, a hunter who faints loses her glory, and enemies ignore her. She misses her next turn,
    enemy step included, and then stands up with her discards shuffled into a new deck. In narrative mode a faint
    loses the quest instead.
  source: base/Fainting
  stated: true
  points:
    overview:
      open:
        - What happens when my hunter faints?
        - What is the penalty for being knocked out?
        - What happens when I die?
        - How does a downed hunter work?
        - My guy just got KO'd. What now?
        - What are the consequences of passing out in a hunt?
        - fainting rules?
        - The Sawtooth took all my cards and I'm down. What do I do?
        - What do I lose for going unconscious, and how do I come back?
        - How bad is it to get downed in the normal campaign?
    gets-back-up:
      says: >-
        In the base campaign, a fainted hunter is not out of the game. She lies on her side, skips one turn, and stands
        up by herself as her following turn begins. In narrative mode a faint loses the quest.
      sources: ["base/Fainting", "nora/Narrative Scenarios"]
      yes-to:
        - Do I get back up after fainting?
        - Do I miss a turn when I faint?
        - Can a knocked out hunter return in the same encounter?
        - Do I stand up in the square where I fell?
        - Do I wake up on my own after being downed?
        - Is it just one skipped turn before I am back on my feet?
      no-to:
        - Is fainting permanent?
        - Am I eliminated when my hunter goes down?
        - Does another player have to revive me?
        - Can hunters die for good?
        - Do I respawn on the starting tile?
        - My Carja got KO'd. Do I sit out the rest of the hunt?
        - Does a teammate need to come over and pick me up?
        - is there permadeath
        - Do I take my miniature off the map when I'm knocked out?
        - Can I get up on my very next turn without missing one?
        - Do I need a potion to be resurrected?
        - Do I have to start a new character if mine goes down?
        - I ran out of cards and got knocked out. Am I out for the rest of the game?
      open:
        - How many turns do I miss after fainting?
        - When does a fainted hunter stand up?
        - How long am I out for after passing out?
        - Where does my hunter come back after a knockout?
        - How long do I stay down after fainting?
    loses-glory:
      says: >-
        In the base campaign, a hunter who faints discards all the glory that she holds, and may earn more once she is
        up. In narrative mode a faint loses the quest.
      sources: ["base/Fainting", "nora/Narrative Scenarios"]
      yes-to:
        - Do I lose my glory when I faint?
        - Is all my glory gone after a knockout?
        - Can I earn glory again after fainting?
        - I had 5 glory when the Sawtooth dropped me. Do I hand it all back?
        - ko wipes your glory, right?
        - Do I lose my glory if I get knocked out?
        - Do I lose my points from this fight if I pass out?
      no-to:
        - Do I keep my glory points if I faint?
        - Do I lose only half my glory for fainting?
        - Does my glory come back when I stand up?
        - Is the glory that I earned before passing out safe?
        - Does being downed cost just one glory?
      open:
        - What happens to my glory when I go down?
    keeps-the-rest:
      says: >-
        In the base campaign, a faint costs a hunter only her glory and a turn. She keeps her salvage, equipment and Sun
        tokens, and the party keeps its encounter points. In narrative mode it loses the quest.
      sources: ["base/Fainting", "nora/Narrative Scenarios"]
      yes-to:
        - Do I keep my salvage when I faint?
        - Do I keep my gear after being knocked out?
        - Do a fainted hunter's kills still count for encounter points?
        - Do I hang on to my shards after being KO'd?
      no-to:
        - Do I lose my resources when I faint?
        - Does fainting cost me Sun tokens?
        - Do I drop my loot when I go down?
        - Can the others loot my stuff while I'm unconscious?
        - Does the team lose the points from my kills when I pass out?
        - Do I lose a weapon or a level for being downed?
        - Do I drop my scrap and gear on fainting?
      open:
        - What do I lose when I get knocked out?
    ignored:
      says: >-
        In the base campaign, enemies ignore a fainted hunter. They do not move towards her or attack her, and she
        alerts none of them. In narrative mode a faint loses the quest.
      sources: ["base/Fainting", "nora/Narrative Scenarios"]
      yes-to:
        - Do enemies ignore a fainted hunter?
        - Am I safe while I'm knocked out?
        - Do machines go for the next closest hunter when I'm down?
        - Do the robots leave a downed player alone?
        - Do we treat a KO'd hunter as not there when choosing the machine's target?
      no-to:
        - Can machines attack a fainted hunter?
        - Does a downed hunter alert a machine that walks past?
        - Does a fainted hunter count as the closest target?
        - I am lying unconscious in the Sawtooth's square. Does it keep mauling me?
        - Will a machine walk towards my knocked out hunter because she is nearest?
        - Can a pulse hit me while I'm lying on my side?
        - can downed hunters be targeted
        - Does my unconscious body wake up a Grazer next to it?
        - Can I be kicked while I'm down and faint a second time?
        - Will machines keep attacking a hunter who's lying unconscious?
        - Will machines keep attacking me while I'm knocked out?
        - Will machines keep attacking a hunter who's knocked out?
        - Do the robots keep hitting me while I'm lying down?
        - Can a knocked-out hunter be spotted by a passing patrol?
        - Will machines keep beating on a hunter who is already down?
      open:
        - The closest hunter to the Scrapper has fainted. Who does it go for?
    no-enemy-step:
      says: >-
        In the base campaign, a fainted hunter's skipped turn is skipped whole, with no enemy step and no maintenance
        step. In narrative mode a faint loses the quest.
      sources: ["base/Fainting", "nora/Narrative Scenarios"]
      yes-to:
        - Is the enemy step skipped along with a fainted hunter's turn?
        - Does play pass straight to the next player when I miss my turn?
        - Do the machines lose an activation too when a downed player is skipped?
      no-to:
        - Do enemies activate on a fainted player's skipped turn?
        - Do the machines still move when my turn is skipped?
        - Is there a maintenance step in a skipped turn?
        - I am KO'd and miss my go. Do the robots get theirs anyway?
        - Do patrols advance during an unconscious player's missed turn?
        - When a fainted hunter's turn gets skipped, do the machines still activate for it?
        - My hunter is down and misses a turn. Do the machines still get their go for that turn?
    own-activation:
      says: >-
        In the base campaign, a hunter who faints during her own activation loses the rest of it, and that turn's enemy
        step follows as usual. In narrative mode a faint loses the quest.
      sources: ["base/Fainting", "nora/Narrative Scenarios"]
      yes-to:
        - Does my activation end immediately if I faint in it?
        - Is there still an enemy step in the turn in which I faint?
        - I fainted drawing at the start of my go. Do the machines still act that turn?
        - Burn damage knocked me out on my own turn. Do the machines still go?
      no-to:
        - Can I finish my actions after fainting?
        - I fainted at the start of my turn. Do I still get my two actions?
        - I passed out after my first action. Can I take the second?
      open:
        - What happens if I faint during my own turn?
    new-deck:
      says: >-
        In the base campaign, a hunter who stands up shuffles her whole discard pile into a new deck, then draws and
        takes a normal activation. Scrapped cards stay out. In narrative mode a faint loses the quest.
      sources: ["base/Fainting; Scrapping Cards", "nora/Narrative Scenarios"]
      yes-to:
        - Do I reshuffle my discard pile after fainting?
        - Can I act in the turn that I stand up?
        - Do I get all my discards back when I recover?
        - Do I wake up at full health, apart from scrapped cards?
        - Do I draw a fresh hand and get both actions when I come round?
      no-to:
        - Does standing up cost an action?
        - Do scrapped cards come back when I stand up?
        - Do I come back with only half my deck?
        - Do I have to craft to get my cards back after a knockout?
      open:
        - How much health do I have after recovering from a faint?
        - What do I do with my cards when I get back up?
        - What does my deck look like when I wake up?
      rests-on: [card.scrap]
    conditions:
      says: >-
        The base rulebook does not say what becomes of a fainted hunter's condition tokens or laid traps, so the players
        must agree. In narrative mode a faint loses the quest.
      sources: ["base/Fainting", "nora/Narrative Scenarios"]
      open:
        - Do conditions go away when I faint?
        - Do I keep my Fire token while knocked out?
        - Do my traps stay on the board if I faint?
        - What happens to Freeze and Shock on a fainted hunter?
        - Are status effects cleared when I stand back up?
        - I was burning when I passed out. Am I still on fire when I wake?
        - My trap killed something while I was out cold. Do I score it?
    no-revive:
      says: >-
        In the base campaign, no standard action revives a fainted hunter or shortens her wait. She gets up by herself
        after missing one turn. In narrative mode a faint loses the quest.
      yes-to:
        - Does a downed hunter get up without anyone's help?
      no-to:
        - Can a teammate revive me?
        - Can I spend an action to pick up my knocked-out friend?
        - Does someone have to reach my square before I can stand again?
      open:
        - How do we help a fainted hunter back up?
      untested: The referee plays narrative mode, where a faint ends the quest.
campaign.maintenance:
  rule: >-
    In the base campaign, each turn ends with a maintenance step. The encounter fails there once the faints number
    as many as the hunters. With enough points, a majority may end it there or play on. It also ends when no enemy
    is left, and killing them all earns each hunter the bonus salvage. Narrative mode ends it as soon as the points
    are reached.
  source: base/3. The Maintenance Step; Ending An Encounter
  stated: true
  points:
    overview:
      open:
        - What happens in the maintenance step?
        - When does an encounter end?
        - How do we win an encounter?
        - How can we fail an encounter?
        - How do we know when a hunt is finished?
        - What is the goal of a single fight?
        - What do we check at the end of each player's turn?
        - win and lose conditions for an encounter?
        - What is the maintenance bit for, is there any upkeep to do?
        - What are the different ways that a hunt can finish?
    enough-points:
      says: >-
        In the base campaign, an encounter is completed by earning at least the encounter points on its tracking card,
        counted for the whole party. Enemies may be left alive, as in narrative mode.
      sources: ["base/Ending An Encounter; Tracking Deck", "nora/Narrative Scenarios"]
      yes-to:
        - Can we finish an encounter with machines still alive?
        - Are encounter points pooled between all players?
        - Do we still succeed if a machine escapes but we have enough points?
        - The card asks for 5 and we have 6 between us. Is that enough to succeed?
        - Do everybody's kills add up towards the number on the tracking card?
        - Can we leave a couple of Watchers standing and still pass?
      no-to:
        - Do we have to kill every enemy to win the encounter?
        - Does each player need the required encounter points?
        - Must we clear the board?
        - Do we have to leave the map to finish an encounter?
        - Do we need to wipe out the whole herd to beat the hunt?
        - Do we have to land on the required number exactly?
        - Do we have to kill every robot on the map to win the fight?
      open:
        - What are encounter points for?
        - How many machines do we need to kill?
    may-play-on:
      says: >-
        In the base campaign, reaching the required points does not end the encounter by itself, and the party may play
        on for more glory and salvage. Narrative mode ends it at once.
      sources: ["base/Ending An Encounter", "nora/Narrative Scenarios"]
      yes-to:
        - Can we keep fighting after reaching the required points?
        - Can we stay to kill the remaining machines for loot?
        - Can we play on and end the encounter in a later turn?
        - We have hit the target but two Striders are still about. May we hunt them too?
        - Can we stick around to farm more glory after the goal is met?
        - enough points already, can we continue
        - Do kills after the threshold still give glory and loot?
        - Is stopping optional once the encounter's requirement is met?
        - We've hit the points target. Can we keep fighting for more loot?
      no-to:
        - Does the encounter end automatically when we have enough points?
        - Do we have to stop once we hit the threshold?
        - Is the fight over the instant that we reach the number on the tracking card?
        - Are we forced to go to the campfire as soon as we have enough points?
        - We've got enough points but there's still a Watcher wandering about. Do we have to stop now?
        - >-
          We reached the encounter points we needed, but there were still two machines wandering around. Do we have to
          stop right there?
      open:
        - What happens when we reach the encounter point target?
        - Does reaching the threshold end the hunt or just allow us to end it?
    majority:
      says: >-
        In the base campaign, ending an encounter that has its points takes a majority of the players, so on an even
        split it goes on. Narrative mode ends it with no vote.
      sources: ["base/Ending An Encounter", "nora/Narrative Scenarios"]
      yes-to:
        - Do we vote to end the encounter?
        - Can the majority end the encounter against my wishes?
        - With two players, must both agree to stop?
        - Can three players outvote the fourth and call the hunt?
      no-to:
        - Does the Leader decide alone when the encounter ends?
        - Does ending an encounter have to be unanimous with four players?
        - Does a tied vote end the encounter?
        - I am ahead on glory and want to stop, but the other two don't. Can I end it?
        - Does the Leader have a casting vote on finishing the fight?
      open:
        - Who decides whether to end the encounter?
        - What if we disagree about continuing the fight?
        - Two of us want to quit the hunt and two want to go on. Who wins?
        - Three of us, two want to end the encounter and one wants to keep farming glory. Who gets their way?
        - We've got enough points and I want to stop but the other two want to keep hunting. Who decides?
    only-in-maintenance:
      says: >-
        In the base campaign, the players may choose to end an encounter only in a maintenance step, which closes every
        hunter's turn after the enemy step. Narrative mode ends it the moment the points are reached.
      sources: ["base/Ending An Encounter; The Hunter Turn", "nora/Narrative Scenarios"]
      yes-to:
        - Do enemies still activate after we score the last point that we need?
        - Is there a maintenance step after every player's turn?
        - Do we have to wait for the maintenance step to call it?
        - My kill got us to the target. Do the robots still get their go before we can stop?
      no-to:
        - Can we end the encounter in the middle of a turn?
        - Can we stop before the enemy step once we have the points?
        - Does everyone get an equal number of turns before the encounter ends?
        - Can we call the hunt right after my attack to avoid being hit back?
        - Do we have to finish the round so that everybody has had a go?
        - Can we call the encounter as soon as I make the kill that gets us the points, before the machines act?
        - I scored the last point we needed. Can we stop before the machines hit back?
      open:
        - When can we choose to end the encounter?
    too-many-faints:
      says: >-
        In the base campaign, an encounter fails once the party's faints add up to the number of hunters, counting
        repeats by one hunter. In cooperative mode one faint fails it, and in narrative mode one loses the quest.
      sources: ["base/Ending An Encounter; Cooperative Mode", "nora/Narrative Scenarios"]
      yes-to:
        - Do two faints fail a two-player encounter?
        - Does the same hunter fainting twice count as two?
        - Can we lose the encounter by fainting too often?
        - I went down twice in a two-player hunt and my partner never did. Have we failed?
        - Does a knockout still count against us after the hunter has got back up?
        - Is there a limit to how many times we can pass out in one hunt?
        - faints equal to player count = fail, right?
        - Does the tally of knockouts start again at zero each hunt?
        - Three of us are playing and the same hunter has now fainted three times. Does that fail the encounter?
        - >-
          Three player game, normal competitive rules, and I've fainted three times while the others never have. Does
          that fail the encounter for everyone?
        - Two player game, and I've fainted twice while my partner is fine. Is the encounter failed?
      no-to:
        - Do all the hunters have to be down at the same time for us to fail?
        - Does one faint fail the encounter in a normal three-player game?
        - Does the faint count carry over to the next encounter?
        - One of the four of us got KO'd. Is the hunt lost?
        - Does it take a full party wipe to lose an encounter?
        - Does each hunter have to faint once for the hunt to be lost?
        - Can we keep getting knocked out and standing up forever?
      open:
        - How many faints does it take to fail an encounter?
        - What happens if everyone faints?
        - There are three of us. How many knockouts can we afford?
        - Is the knockout limit per player or for the whole team?
        - How many times can we get knocked out before the hunt's a bust?
      rests-on: [campaign.cooperative]
    fail-after-points:
      says: >-
        In the base campaign, faints are checked before points, so a party that has the points still fails if its faints
        reach the number of hunters before it ends the encounter.
      sources: ["base/Ending An Encounter"]
      yes-to:
        - Can we still fail after reaching the required points?
        - Is it risky to keep playing once we have enough points?
        - We had the points but then fainted too often. Is the encounter lost?
        - We got greedy after hitting the target and reached the knockout limit. Do we lose the hunt?
      no-to:
        - Is the win locked in once we have enough encounter points?
        - Are we safe from failing once the threshold is met?
        - We already had enough points but got greedy and hit the faint limit. We still pass, right?
      open:
        - Which is checked first, faints or encounter points?
    none-left:
      says: >-
        In the base campaign, an encounter ends at once when every enemy is dead or has left, and is a success only if
        the required points were earned.
      sources: ["base/Ending An Encounter"]
      yes-to:
        - Does the encounter end when the last machine is gone?
        - Is the encounter over if the last enemy walks off the board?
        - Does the hunt stop right away when the map is empty of machines?
      no-to:
        - Can we keep taking turns after killing everything?
        - Can I loot a machine corpse after the last enemy dies?
        - Do we win automatically if all the machines run away?
        - The last robot is dead. Can I take a few more turns to search the wrecks?
      open:
        - What happens when no enemies remain?
    bonus-salvage:
      says: >-
        In the base campaign, if every enemy was killed, each hunter draws the bonus salvage on the tracking card,
        Leader first. One escaped or surviving enemy forfeits it. Narrative mode has no such bonus.
      sources: ["base/Ending An Encounter; Tracking Deck", "nora/Narrative Scenarios"]
      yes-to:
        - Does every player get the bonus salvage?
        - Do we have to kill all the machines for the bonus salvage?
        - Is there a reward for clearing the whole board?
        - Do I get bonus salvage even if I killed nothing myself?
        - We wiped out every machine. Do we each draw the loot shown on the tracking card?
        - Is the full clear reward per player?
        - Is the clear bonus on top of the loot from each kill?
        - Does a single runaway spoil the all-killed bonus?
        - Do we have to kill everything to get the bonus salvage?
        - Do I get anything extra if we wipe out every last machine?
      no-to:
        - Do we get the bonus salvage if one machine escaped?
        - Is the bonus salvage split between the players?
        - Do we get the tracking card's salvage just for reaching the points?
        - One Grazer wandered off and we killed all the rest. Do we still get the extra loot?
        - Does only the Leader take the reward printed on the hunt card?
        - We stopped with a Watcher still alive. Do we draw the tracking card's salvage?
        - Is the salvage on the tracking card automatic for any win?
        - Do we get the bonus salvage if one machine escaped but we killed all the rest?
        - A Strider walked off the edge on its patrol. Do we still get the bonus salvage if we kill all the rest?
        - One Watcher got away but we killed the rest. Do we get the clear bonus?
      open:
        - When do we draw the bonus salvage?
        - Who draws bonus salvage first?
        - What do we get for killing every last machine in a hunt?
        - Is the salvage number on the tracking card for each of us or in total?
    no-limit:
      says: >-
        The base campaign sets no limit on an encounter's turns. The pressure comes from decks running down and from
        enemies leaving the board.
      sources: ["base/Ending An Encounter; 3. The Maintenance Step"]
      yes-to:
        - Can an encounter last as many turns as we need?
      no-to:
        - Is there a turn limit in an encounter?
        - Does an encounter end after a set number of rounds?
        - Is there a timer on the hunt?
        - Is there a clock that runs out if we dawdle?
        - Do we only get so many goes to finish a hunt?
      open:
        - How many rounds does an encounter last?
    no-retreat:
      says: >-
        The base rulebook lets the players choose to end an encounter only once they have its required points, and gives
        no way to retreat before that.
      sources: ["base/Ending An Encounter"]
      yes-to:
        - Do we need the required points before we can choose to stop?
      no-to:
        - Can we retreat from an encounter early?
        - Can we vote to end the encounter without enough points?
        - Can my hunter flee the fight to avoid fainting?
        - Is there a rule for giving up an encounter?
        - The hunt is going badly and we are short of points. Can we just leg it?
        - Can we concede a fight and go straight to camp?
    points-start-afresh:
      says: >-
        Only the encounter points earned in the current encounter count towards its required number. Any surplus is not
        carried over, so each encounter starts from none.
      yes-to:
        - Do encounter points reset to zero for each hunt?
      no-to:
        - Do extra encounter points carry over to the next hunt?
        - We beat the target by three. Does that give us a head start next fight?
        - Are encounter points a running total over the campaign?
      open:
        - What happens to spare encounter points once a hunt is over?
      untested: The referee does not play the base campaign.
campaign.campfire:
  rule: >-
    The base campaign's Campfire Phase has a victory step, a level up step and a merchant step. After a failed
    encounter, all glory is discarded and only the merchant step is played. Narrative mode skips the phase.
  source: base/The Campfire Phase
  stated: true
  points:
    overview:
      open:
        - What happens in the Campfire Phase?
        - What do we do after an encounter?
        - What happens between encounters?
        - What happens if we fail an encounter?
        - The fight is over. What are the next steps?
        - campfire phase steps?
        - What goes on in the downtime between hunts?
        - We lost the hunt. What are the consequences?
    order:
      says: >-
        The base campaign's Campfire Phase runs in a fixed order, the victory step, then levelling up, then the
        merchant. Narrative mode skips it all.
      sources: ["base/The Campfire Phase", "nora/Playing Heart of the Nora"]
      yes-to:
        - Do we level up before shopping?
        - Does the victory step come before the merchant?
        - Is it the new Fledgling who gets the free purchase?
        - Are suns and the Leader token handed out before anyone shops?
      no-to:
        - Can I shop first and choose my skill afterwards?
        - Can we do the campfire steps in any order?
        - Can I see the shop's stock before picking my upgrade?
      open:
        - What is the order of the campfire steps?
        - Which comes first at camp, the shop or the skill tree?
    failed-no-rewards:
      says: >-
        After a failed encounter in the base campaign, all glory is discarded, nobody gets a Sun token or levels up, and
        the Leader and Fledgling tokens stay where they are.
      sources: ["base/The Campfire Phase; 1. Victory Step"]
      yes-to:
        - Do we lose our glory if we fail the encounter?
        - Is the victory step skipped after a failure?
        - Does the Leader stay the same after a failed encounter?
        - Does a defeat mean no suns and no level for anyone?
      no-to:
        - Do we level up after a failed encounter?
        - Are Sun tokens awarded when we lose an encounter?
        - Does glory count for anything if the encounter fails?
        - We lost the hunt but I had the most glory. Do I get a sun?
        - Do we still get a new skill if we botched the hunt?
        - Does the Fledgling token move after a lost hunt?
      open:
        - What do we miss out on by failing an encounter?
    failed-still-shop:
      says: >-
        After a failed encounter in the base campaign, the hunters keep their salvage and still visit the merchant of
        that encounter's level. Narrative mode has no merchant.
      sources: ["base/The Campfire Phase; 3. Merchant Step", "nora/Narrative Scenarios"]
      yes-to:
        - Can we still visit the merchant after failing?
        - Do we keep our salvage if we lose the encounter?
        - Can I shop after a defeat?
        - We botched the hunt. Are we allowed to buy stuff anyway?
        - failed encounter, still get the shop?
        - We lost a level 2 hunt. Do we still get the level 2 store?
        - Is shopping the only campfire step left after a failure?
        - Can I spend the loot from a failed hunt?
        - We failed the hunt. Do we still get to go shopping?
        - We failed the encounter. Do we still get to go shopping?
        - Can we still go shopping after losing a fight?
        - Do we keep the scrap we picked up in a failed hunt?
      no-to:
        - Do we lose our loot when the encounter fails?
        - Is the whole Campfire Phase skipped after a loss?
        - Do we have to hand back the shards that we looted in a hunt we lost?
        - Do we need to win the fight to see the merchant?
        - Is the trader closed to us after a wipe?
        - Do we go straight to the next tracking phase without shopping when we lose?
      open:
        - Which merchant do we visit after a failed encounter?
    failed-move-on:
      says: >-
        In the base campaign a failed encounter is not replayed, and the party goes on to the next Tracking Phase. Only
        failing the Hunters' Call loses the game. In narrative mode a faint restarts the quest.
      sources: ["base/3. Merchant Step; The Hunters' Call And The End Of The Game", "nora/Narrative Scenarios"]
      yes-to:
        - Does the campaign continue after a failed encounter?
        - Does a failed encounter count as one of the five?
        - Do we just carry on to a new hunt after losing one?
      no-to:
        - Do we replay an encounter that we failed?
        - Is the game over if we lose one of the early encounters?
        - Can we retry a lost encounter?
        - Do we restart the campaign after failing a normal encounter?
        - We wiped on the second hunt. Do we have to do it over?
        - Does losing an ordinary fight end the whole campaign?
        - Do we get an extra hunt to make up for one that we failed?
        - We flunked the second hunt. Is that game over?
      rests-on: [campaign.hunters-call]
    full-recovery:
      says: >-
        In the base campaign, each hunter shuffles all her discarded and scrapped cards back into her deck as the
        merchant step ends, so damage never carries over. Narrative mode also reshuffles.
      sources: ["base/3. Merchant Step; Scrapping Cards", "nora/Playing Heart of the Nora"]
      yes-to:
        - Do we heal fully between encounters?
        - Do I get my discarded cards back for the next encounter?
        - Do I start each encounter with my whole deck?
        - Is the ammo that I bought and used back for the next fight?
        - I ended the hunt with two cards left. Am I back to full for the next one?
        - Do my spent arrows come back after camp?
        - Do I get my discarded and scrapped cards back before the next hunt?
        - Do I get all my health back between fights?
        - Do we start each new fight at full health?
      no-to:
        - Does damage carry over to the next encounter?
        - Do I have to pay to heal at the campfire?
        - Do I need to rebuy ammunition that I fired?
        - Do my wounds follow me into the next hunt?
        - Are shop-bought ammo cards single use?
      open:
        - When is my deck reset?
        - What happens to my discard pile between hunts?
      rests-on: [campaign.merchant, quest.reshuffle]
campaign.victory:
  rule: >-
    In the base campaign's victory step, glory ranks the players and is then discarded. With two players the first
    gets a Full Sun; with three, a Full and a Half Sun go to the first two; with four, a Blazing, a Full and a Half
    Sun go to the first three. The first becomes Leader and the last Fledgling. Narrative mode has no Sun tokens.
  source: base/1. Victory Step
  stated: true
  points:
    overview:
      open:
        - How does the victory step work?
        - How are Sun tokens awarded?
        - What do I get for having the most glory?
        - How do I earn suns?
        - We won the hunt. How do we turn glory into suns?
        - Who gets which sun at the campfire?
        - sun token distribution?
        - What is the reward for coming first in a hunt?
    two-players:
      says: >-
        In a two-player base campaign, the player with more glory gets a Full Sun and the Leader token, and the other
        gets only the Fledgling token. Narrative mode has no Sun tokens.
      sources: ["base/1. Victory Step", "nora/Narrative Scenarios"]
      yes-to:
        - Does the winner of a two-player encounter get a Full Sun?
      no-to:
        - Does second place get a Sun token with two players?
        - Are Blazing Suns used in a two-player game?
        - It is just me and my wife. Does the runner-up get a Half Sun?
      open:
        - Which Sun tokens are given out with two players?
        - What does the loser get in a 2 player game?
        - Which sun does the top scorer take when there are only two of us?
    three-players:
      says: >-
        In a three-player base campaign, the most glory earns a Full Sun and the Leader token, second a Half Sun, and
        last only the Fledgling token. Narrative mode has no Sun tokens.
      sources: ["base/1. Victory Step", "nora/Narrative Scenarios"]
      yes-to:
        - Does second place get a Half Sun with three players?
        - With three hunters, is a Full Sun the top prize?
      no-to:
        - Does last place get a sun in a three-player game?
        - Is a Blazing Sun awarded with three players?
      open:
        - Which Sun tokens are given out with three players?
        - What does first place get in a 3 player game?
        - There are three of us on 6, 4 and 1 glory. Who gets what?
    four-players:
      says: >-
        In a four-player base campaign, the most glory earns a Blazing Sun and the Leader token, second a Full Sun,
        third a Half Sun, and last only the Fledgling token. Narrative mode has no Sun tokens.
      sources: ["base/1. Victory Step", "nora/Narrative Scenarios"]
      yes-to:
        - Is the Blazing Sun only for four-player games?
        - Does third place get a sun with four players?
        - With four hunters, does the top scorer take the Blazing Sun?
      no-to:
        - Does fourth place get a Sun token?
      open:
        - Which Sun tokens are given out with four players?
        - How do I get a Blazing Sun?
        - What does second place get in a 4 player game?
        - Four of us finished on different glory. Which suns go to whom?
    glory-resets:
      says: >-
        In the base campaign, all glory is discarded after each encounter, once any Sun tokens are awarded. Sun tokens
        are kept to the end. Narrative mode has neither.
      sources: ["base/1. Victory Step; The Hunters' Call And The End Of The Game", "nora/Narrative Scenarios"]
      yes-to:
        - Does glory reset after each encounter?
        - Do I keep my Sun tokens for the whole campaign?
        - Does everyone start the next encounter on zero glory?
        - Do we hand all glory tokens back once the suns are given out?
        - glory wiped every campfire, right?
        - Do I lose my glory at camp even when we won?
      no-to:
        - Does glory carry over between encounters?
        - Can I save glory for later?
        - Do I add up glory from all five encounters?
        - I finished the hunt on 7 glory. Do I start the next one with it?
        - Is glory a running total for the whole game?
        - Does the player who got no sun at least keep her glory?
        - Do I have to return my suns when the next hunt starts?
        - Does leftover glory roll over into the next fight?
        - Does glory carry over to the next encounter?
        - does glory carry over to next hunt
        - Does leftover glory carry into the next encounter?
        - Do the glory tokens carry over to the next fight?
      open:
        - What happens to glory after the victory step?
        - Is glory per hunt or cumulative?
    tokens-move:
      says: >-
        In the base campaign, the Leader token goes to whoever had the most glory in the encounter just won, and the
        Fledgling token to whoever had the least. Sun tokens play no part in that.
      yes-to:
        - Does the player with the most glory become Leader?
        - Can I stay Leader by winning again?
        - Does the lowest glory take the Fledgling token?
        - Can the same person be Fledgling twice running by having the least glory again?
      no-to:
        - Is the Leader the player with the most Sun tokens?
        - Does the Leader token change hands during an encounter?
        - Does the Leader token just rotate in the standard game?
        - Is the Fledgling whoever has the fewest suns overall?
        - I just overtook the Leader on glory mid-fight. Do I take the token now?
      open:
        - Who becomes the next Leader?
        - Who gets the Fledgling token after an encounter?
        - How do we work out who leads the next hunt?
campaign.ties:
  rule: >-
    In the base campaign, players who tie on glory each get the Sun token one step below their rank's, and the
    others rank behind them all. So two who tie for first of three get a Half Sun each. Those who tie for third of
    four still get a Half Sun. If a two-player game is tied, nobody gets one, and the Leader and Fledgling swap
    tokens.
  source: base/Tied Rankings; 1. Victory Step
  stated: true
  points:
    overview:
      open:
        - What happens if we tie on glory?
        - How are tied rankings handled?
        - Who gets the Sun token in a tie?
        - We ended the hunt level on glory. How is that settled?
        - glory tie rules?
        - What is done about a draw in the victory step?
        - Two of us have the same glory at the campfire. Who gets what?
    two-players:
      says: >-
        If a two-player base campaign's encounter ends level on glory, neither player gets a Sun token, and they swap
        the Leader and Fledgling tokens.
      sources: ["base/1. Victory Step"]
      yes-to:
        - Do we swap Leader and Fledgling on a two-player tie?
        - In a two-player draw, does nobody score a sun?
        - 2 player glory tie, tokens just switch?
        - Does the Fledgling become Leader after a drawn two-player hunt?
      no-to:
        - Do both players get a sun when a two-player encounter is tied?
        - Does the Leader win a glory tie with two players?
        - There are two of us with equal glory. Do we each take a Half Sun?
        - My partner and I both finished on 4 glory in a two-player game. Does either get a sun?
        - With just two of us tied, does the Leader keep her token?
        - Do we split the Full Sun when a two-player hunt is a draw?
      open:
        - What happens on a glory tie in a two-player game?
        - Only two of us are playing and we drew on glory. Who takes the Full Sun?
        - Two player game and we tied on glory. Who gets the sun and who's leader?
        - Two player game and we both finished the encounter on 4 glory. Who gets the sun?
        - Two player game and we got the same glory. Who gets the sun?
    one-step-down:
      says: >-
        With three or four players in the base campaign, those who tie on glory each get the Sun token one step below
        their rank's. A tie for first gives Half Suns with three players, and Full Suns with four.
      yes-to:
        - Do tied players each get a lower Sun token?
        - Do two who tie for first of three get a Half Sun each?
        - Two of the four of us share the top glory. Do we each take a Full Sun?
      no-to:
        - Do players tied for first both get the top Sun token?
        - Does anyone get the Blazing Sun if first place is tied?
        - Does the number of kills break a glory tie?
        - In a three-player game, do joint winners both get a Full Sun?
      open:
        - What do we get when two of four players tie for first?
        - What does a tie for second place give with four players?
        - Three players, and two are level at the top. Which suns do they get?
    those-behind:
      says: >-
        In the base campaign, tied players fill their rank and those just below it. So the player behind two who tie for
        first is third, and behind three is fourth.
      sources: ["base/Tied Rankings"]
      yes-to:
        - Is the next player third after a two-way tie for first?
        - Am I last if the other three all tie above me?
      no-to:
        - Do I count as second when two players tie ahead of me?
        - Do I get a sun if three players tie for first and I'm the fourth?
        - Two of three tied for the lead and I came behind them. Do I get the second place sun?
      open:
        - How are the other players ranked after a tie?
        - What place am I if the two ahead of me are level?
    lowest-sun:
      says: >-
        In the base campaign, players who tie for third of four each still get a Half Sun, since there is no lower Sun
        token.
      sources: ["base/Tied Rankings"]
      yes-to:
        - Do players tied for third each get a Half Sun?
        - Do we still get a sun if we tie for last in a four-player game?
      no-to:
        - Does a tie for third place give nothing?
      open:
        - What is one step down from a Half Sun?
        - What happens when two players tie for third?
campaign.token-ties:
  rule: >-
    In the base campaign, a tie for the Leader or the Fledgling token gives it to the tied player who does not have
    it now. If neither has it, it goes to whichever is earlier in turn order.
  source: base/Leader Token And Fledgling Token Ties
  stated: true
  points:
    overview:
      open:
        - Who gets the Leader token in a tie?
        - Who becomes Fledgling when the lowest glory is tied?
        - How are ties for the Leader and Fledgling tokens broken?
    holder-loses-it:
      says: >-
        In the base campaign, when the holder of the Leader or Fledgling token ties for it, the token passes to the tied
        player who does not have it.
      yes-to:
        - Does the Leader token change hands on a tie?
        - I tied with the current Leader. Do I take the token?
        - Does the challenger take the Leader token when level with its holder?
      no-to:
        - Does the current Leader keep the token on a tie?
        - Do I stay Fledgling if I tie for last?
        - Can two players share the Leader token?
        - I am Leader and drew with someone for top glory. Do I stay in charge?
    turn-order:
      says: >-
        In the base campaign, if none of the players who tie for the Leader or Fledgling token holds it, it goes to the
        one who is earliest in turn order.
      yes-to:
        - Does turn order break a tie for the Leader token between two players who lack it?
      no-to:
        - Do we roll dice to settle a tie for the Fledgling token?
        - Does the old Leader choose between two tied successors?
      open:
        - Two players tie for first and neither is Leader. Who takes the token?
        - Who gets the Fledgling token if neither tied player has it?
campaign.level-up:
  rule: >-
    In the base campaign, hunters level up after winning an encounter whose level is above theirs. Each moves one
    step along a branch of her skill tree and takes the upgrade there, which may be equipment, action cards or a
    permanent trait. Her deck limit often rises. Nobody levels up in narrative mode.
  source: base/2. Level Up Step
  stated: true
  points:
    overview:
      open:
        - How does levelling up work?
        - How does the skill tree work?
        - How do I get new skills?
        - What do I gain when I level up?
        - How does my character get stronger over the campaign?
        - How do I use the talent tree card?
        - leveling explained?
        - How does character progression work?
    when:
      says: >-
        In the base campaign, hunters level up only after completing an encounter whose level is higher than their own.
        They start below level 1. Nobody levels up in narrative mode.
      sources: ["base/2. Level Up Step", "nora/Narrative Scenarios"]
      yes-to:
        - Do we level up after winning our first level 1 encounter?
        - Does the encounter have to be above my level for me to level up?
        - We are level 1 and just beat a level 2 hunt. Do we go up?
        - Do we need to beat a harder hunt than our level to advance?
        - Can we win a hunt and still not gain a level?
        - Do we get our first skill after winning the opening hunt?
      no-to:
        - Do we level up after every encounter?
        - We are level 1 and beat another level 1 encounter. Do we level up?
        - Do I gain a level from an encounter of my own level?
        - Do kills give experience points?
        - We have won two level 1 hunts in a row. Do we get a second skill?
        - Is there XP to collect for levelling?
        - Do we get a new skill at every campfire?
        - Can I level up in the middle of a fight?
        - level 2 hunters beat a level 2 hunt, level up?
        - Does beating an easier hunt than our level advance us?
        - Do we level up after every encounter we win?
        - We're level 1 and just beat another level 1 encounter. Do we level up again?
        - We're all level 1 and just beat another level 1 encounter. Do we level up again?
        - Do we level up after every fight?
      open:
        - When do hunters level up?
        - What do we need to reach level 2?
        - What triggers a new skill on the tree?
    everyone:
      says: >-
        In the base campaign, all the hunters level up together when the party completes a higher-level encounter,
        whatever their glory, and it costs nothing. Nobody levels up in narrative mode.
      sources: ["base/2. Level Up Step", "nora/Narrative Scenarios"]
      yes-to:
        - Does everyone level up at the same time?
        - Do I level up even if I fainted but the party won?
        - Is levelling up free?
        - I came last with no glory. Do I still get my new skill?
      no-to:
        - Does only the player with the most glory level up?
        - Do I spend glory or resources to level up?
        - Do I need a kill to level up?
        - Do I have to pay shards for a skill?
        - Is the Leader the only one who advances?
      open:
        - Who gets to level up?
    one-step:
      says: >-
        In the base campaign, a level up moves the skill token just one level, even if the encounter was two levels
        above the hunter. Nobody levels up in narrative mode.
      sources: ["base/2. Level Up Step", "nora/Narrative Scenarios"]
      yes-to:
        - Is it only one level per encounter?
        - Is a single step on the tree the most that we can get per campfire?
      no-to:
        - Can I gain two levels at once?
        - We are level 1 and won a level 3 encounter. Do we jump to level 3?
        - Can I skip a level on the skill tree?
        - We beat a hunt two levels above us. Do we pick two skills?
        - We jumped from level 1 to a level 3 hunt. Do we gain two levels?
      open:
        - How many levels do I gain from one encounter?
    branches:
      says: >-
        In the base campaign, a hunter who levels up follows one branch from her token's place on the skill tree and
        takes only the upgrade there. Earlier upgrades are kept, and no rule lets her choose again.
      yes-to:
        - Do I have to follow the lines on the skill tree?
        - Do I keep my earlier skills when I level up?
        - Does my first choice limit my later skills?
        - Does my next skill have to be connected to the one that I am on?
        - Am I locked into the path that I chose on the talent tree?
        - Is it just one of the options per tier?
      no-to:
        - Can I take both skills at a level?
        - Can I jump to an unconnected branch of the skill tree?
        - Can I respec my hunter?
        - Can I go back for the skill that I passed over?
        - I went left at level 1. Can I take a skill from the far right that isn't linked to it?
        - Can I change my mind about a skill at a later campfire?
        - Do I lose my level 1 perk when I move on to level 2?
        - Can I grab the other level 1 skill instead of moving up?
        - can i switch branches on skill tree
        - Can I reset my skill tree and build differently?
        - Can I go back and take a skill from the other branch of my tree when I level up?
        - Can I switch to the other side of my skill chart and take whatever I like?
        - Do I lose my old skill when I take the next one?
      open:
        - How many skills do I pick per level?
        - Can I pick any skill of the new level or only a linked one?
        - Can I switch over to the other branch of my skill tree on a later level?
    upgrade-cards:
      says: >-
        In the base campaign, a hunter takes all the upgrade cards listed at her new place on the skill tree. Equipment
        is equipped, ability and interrupt cards join her deck, and traits go under her profile card.
      yes-to:
        - Do ability upgrades go into my action deck?
        - Do I take every copy of the card listed for my new skill?
        - Can a level up give me a weapon?
        - My skill lists two copies of a card. Do both go in my deck?
      no-to:
        - Do trait cards get shuffled into my deck?
        - Do I have to buy my upgrade cards from the merchant?
        - Do I pay for the cards that my new skill unlocks?
      open:
        - Where do my upgrade cards go?
        - What types of upgrade card are there?
        - I picked a new skill. What do I do with its cards?
    traits:
      says: >-
        A trait gained by levelling up in the base campaign is permanent, and a hunter may have any number, alongside
        the one on her profile card.
      yes-to:
        - Can I have several traits at once?
        - Are traits permanent?
        - Do I keep my original trait when I gain a new one?
      no-to:
        - Is there a limit on traits?
        - Can I remove or swap a trait?
        - Does a new trait replace the old one?
      open:
        - How many traits can a hunter have?
    deck-size:
      says: >-
        In the base campaign, the number beside each level of the skill tree is the hunter's maximum deck size. It often
        rises as she levels up, which lets her take more damage.
      yes-to:
        - Does levelling up increase my deck size?
        - Do I get more health as I level up?
        - Can my deck hold more cards at higher levels?
      no-to:
        - Does levelling up raise my hand size by itself?
        - Do I draw more cards per turn at a higher level?
      open:
        - What is the number next to each level on the skill tree?
        - Where do I find my maximum deck size?
        - How do I increase my maximum health?
        - What is the 18 or 20 printed beside the rows of my skill tree?
campaign.stamina:
  rule: >-
    In the base campaign, stamina cards fill a deck up to its limit as the merchant step ends, and a deck holds six
    at the most. They add nothing to an attack, but can be discarded to pay for damage.
  source: base/Stamina Cards
  stated: true
  points:
    overview:
      open:
        - What are stamina cards?
        - How do stamina cards work?
        - What is the point of a Stamina card?
        - There is a pile of identical Stamina cards in the box. What are they for?
        - stamina explained?
    fill-the-deck:
      says: >-
        In the base campaign, a deck that is below its maximum size at the end of the merchant step is filled up with
        stamina cards, at no cost.
      yes-to:
        - Do I have to fill my deck with stamina cards?
        - Are stamina cards free?
        - Do I add stamina after shopping?
        - My limit is 20 and I have 18 cards after shopping. Do I pad it with two stamina?
        - My deck limit went up and I didn't buy anything. Do I have to pad it out with stamina cards?
      no-to:
        - Do I buy stamina cards from the merchant?
        - Can I leave my deck below its maximum to keep it thin?
        - Can stamina cards take my deck over its limit?
        - Do I start the game with stamina cards?
        - Do stamina cards cost shards?
        - Can I refuse the filler cards and run a smaller deck?
      open:
        - When do I add stamina cards?
        - My deck limit went up but I have no new cards. What do I add?
    six-at-most:
      says: A hunter's deck may never hold more than six stamina cards, even if that leaves it below its maximum size.
      yes-to:
        - Is there a limit on stamina cards?
        - Is six the most stamina cards that I can have?
      no-to:
        - Can I have more than six stamina cards?
        - Can I add a seventh stamina card to reach my deck size?
        - I am eight cards short of my limit. Can I take eight stamina?
      open:
        - How many stamina cards can I have?
        - What is the cap on stamina filler in a deck?
    use:
      says: A stamina card cannot be used in an attack, but is discarded for damage like any other card, for one point.
      yes-to:
        - Can I discard a stamina card for damage?
        - Do stamina cards count as health?
        - Can I throw away a stamina card to soak a point of a hit?
      no-to:
        - Can I use a stamina card as ammo?
        - Does a stamina card add anything to an attack?
        - Does one stamina card absorb two damage?
        - Do stamina cards give extra actions?
        - Can I fire my bow by discarding stamina?
    draw-a-card:
      says: >-
        The Stamina card that the base rulebook pictures lets its holder draw one card. The rules text does not say
        when, so go by the card's type symbol.
      open:
        - What does draw a card on the Stamina card mean?
        - When can I play a stamina card?
        - Can I play stamina to draw another card?
        - Does playing a stamina card cost an action?
        - Is Stamina an interrupt?
    replace:
      says: >-
        In the base campaign, a bought card may replace any card in a full deck, so a stamina card can make way for it.
      sources: ["base/3. Merchant Step"]
      yes-to:
        - Can I replace a stamina card with new ammo?
        - Can I take stamina cards out when I buy something for my deck?
        - Can I swap stamina for a purchased card?
        - Can I ditch a stamina filler to make room for the arrows that I bought?
      no-to:
        - Are stamina cards stuck in my deck for good?
      open:
        - How do I get rid of stamina cards?
      rests-on: [campaign.deck-limit]
campaign.merchant:
  rule: >-
    In the base campaign, the merchant of the encounter's level shows one weapon, one armour, two ammunition, two
    modification and one miscellaneous card. From the Leader clockwise, players buy one card at a time with
    resources, and a card of that type replaces it. It ends when all pass in a row or a type runs out. Narrative
    mode has no merchant.
  source: base/3. Merchant Step
  stated: true
  points:
    overview:
      open:
        - How does the merchant work?
        - How do I buy new gear?
        - What are the rules for shopping?
        - What happens in the merchant step?
        - How does the store work between hunts?
        - shopping rules?
        - We have a pile of loot after the fight. How do we spend it at the trader?
        - How do I get a better bow?
    which-level:
      says: >-
        In the base campaign, the party visits the merchant whose level matches the encounter just played, whatever the
        hunters' own level. Narrative mode has no merchant.
      sources: ["base/3. Merchant Step", "nora/Narrative Scenarios"]
      yes-to:
        - Does the merchant's level match the encounter's level?
        - Do we use the level 2 shop after a level 2 encounter?
      no-to:
        - Does my hunter's level decide which merchant we visit?
        - Can we normally choose any merchant deck?
        - Can we also buy from the lower level merchant decks?
        - Can we shop from the level 3 deck after a level 1 hunt?
        - Do the earlier shop decks get mixed in as we progress?
      open:
        - Which merchant deck do we use?
        - How do we reach the level 3 merchant?
        - We are level 2 but just played a level 1 hunt. Which store do we get?
        - Does the shop go by our level or the hunt's level?
        - Which merchant deck do we use after an encounter?
    display:
      says: >-
        In the base campaign, the shuffled merchant deck is turned up until one weapon, one armour, two ammunition, two
        modification and one miscellaneous card show. Other cards turned up are discarded, and only those seven are on
        sale.
      yes-to:
        - Does the shop show seven cards?
        - Do I discard extra cards revealed while stocking the merchant?
        - Is only one weapon on sale at a time?
      no-to:
        - Can I look through the whole merchant deck and buy anything?
        - Does each player get a separate shop display?
        - Do we just lay out the top seven cards of the merchant deck, whatever they are?
        - Can I buy a card that was flipped and discarded while stocking the shop?
      open:
        - How many cards does the merchant show?
        - How do I set up the shop?
        - What does the merchant have for sale?
        - What if I reveal a second weapon when laying out the market?
        - How many items do we deal out for the store?
    one-at-a-time:
      says: >-
        At the base campaign's merchant, players take turns from the Leader clockwise, buying one card a turn, and go
        round for as long as they wish to buy. Narrative mode has no merchant.
      sources: ["base/3. Merchant Step", "nora/Narrative Scenarios"]
      yes-to:
        - Can I buy more than one item in a merchant step?
        - Do we take turns buying one card at a time?
        - Does the Leader get the first pick at the merchant?
        - Can I keep buying on later goes round the table as long as I can pay?
      no-to:
        - Am I limited to one purchase per campfire?
        - Can I buy several cards at once before the next player?
        - Does the Fledgling buy first?
        - Can the Leader clear out the store before anybody else gets a look?
        - Is there a cap on how many things I can buy per visit?
      open:
        - Who buys first?
        - How many items can I buy?
        - In what order do we shop?
        - We both want the same bow. Who gets first dibs?
    refill:
      says: >-
        At the base campaign's merchant, a bought card is replaced at once by the next card of its type from the deck.
        Others turned up are discarded, and reshuffled if the deck runs out.
      yes-to:
        - Does the shop refill after a purchase?
        - Is a bought weapon replaced by another weapon?
        - Do we reshuffle the merchant's discards when the deck runs out?
        - My friend bought the only armour. Does a new one come out for me?
        - When somebody buys a card, does the shop get restocked?
        - Does the shop restock after each purchase?
      no-to:
        - Does the slot stay empty after I buy a card?
        - Do I refill the shop with whatever card is on top?
        - Can I pay to refresh the merchant's stock?
        - Is the stock limited to the first seven cards shown?
        - Can we wipe the store and deal new items if we hate them all?
      open:
        - How is the merchant restocked?
    passing:
      says: >-
        At the base campaign's merchant, a player who passes may still buy on a later turn, unless everyone passes in a
        row, which ends the step.
      yes-to:
        - Can I buy again after passing?
        - Can I pass and wait to see what turns up?
        - Does shopping end when everyone passes in a row?
        - I skipped my go at the shop and then a great bow appeared. Can I still buy it?
        - Can I jump back in after saying no thanks at the trader?
        - Can I skip buying altogether?
        - Do I get another chance to buy if somebody else purchases after my pass?
        - I passed at the merchant and then something good turned up. Can I still buy when it comes round to me?
        - >-
          I passed at the merchant and then something good flipped up. Can I still buy when it comes back round to me?
      no-to:
        - Am I out of the merchant step once I pass?
        - Do I have to buy something?
        - Does passing lock me out for the rest of the shopping?
        - is passing at the merchant final
        - Everyone passed one after the other. Can I change my mind and buy?
        - Does the shop close as soon as one player passes?
      open:
        - What happens if I pass at the merchant?
    ends:
      says: >-
        The base campaign's merchant step ends when all players pass in a row, or when a bought card's type has run out.
        Unsold cards go back into that merchant's deck.
      yes-to:
        - Does the merchant close if one card type runs out?
        - Do unsold cards go back in the merchant deck?
        - Do the leftovers go back into that shop's deck?
      no-to:
        - Does the shop display stay out for the next campfire?
        - Can I reserve a card for next time?
        - Can I put a bow on hold until I can afford it?
      open:
        - When does the merchant step end?
        - What happens to cards that nobody bought?
        - What if the merchant has no more weapons to reveal?
        - How do we know when the shopping is over?
        - What happens if the merchant deck has no more armour to refill the row with?
    no-selling:
      says: >-
        The base rulebook gives no way to sell cards to the merchant, who only takes resources in payment. Selling to
        other players is an optional variant.
      sources: ["base/3. Merchant Step; Trading Items Variant"]
      no-to:
        - Can I sell items to the merchant?
        - Can I sell my old weapon for shards?
        - Can I trade in gear for a discount?
        - Will the shop buy my unwanted mods or ammo?
        - Can I cash in my starter spear at the trader?
        - Can I pawn a coil that I don't need?
        - Does the store give half price for used gear?
        - can you sell stuff
        - Can I sell my old bow back to the trader?
      open:
        - How much do I get for selling equipment?
      rests-on: [campaign.trading]
    only-at-campfire:
      says: >-
        In the base campaign, the merchant is visited only in the Campfire Phase, after each encounter but the last.
        Narrative mode has no merchant.
      sources: ["base/3. Merchant Step; The Hunters' Call And The End Of The Game", "nora/Narrative Scenarios"]
      yes-to:
        - Is there a merchant after each normal encounter?
        - Can we shop just before the final hunt?
      no-to:
        - Can I buy things during an encounter?
        - Can I spend my starting resource at a shop before the first fight?
        - Can I visit the merchant whenever I like?
        - Can I nip to the shop for arrows in the middle of a hunt?
        - Do we get to gear up at the store before hunt one?
      open:
        - When can we go shopping?
campaign.prices:
  rule: >-
    At the base campaign's merchant, a special resource may be spent as one metal shard, and two metal shards as any
    special resource. The Fledgling's first purchase is free. What is spent is shuffled into the salvage deck again.
  source: base/3. Merchant Step
  stated: true
  points:
    overview:
      open:
        - How do I pay for items?
        - How do resource costs work at the merchant?
        - What are the exchange rates for resources?
        - How do I work out whether I can afford something?
        - Can resources be converted at the shop, and at what rate?
        - paying at merchant how
        - I have the wrong mix of materials for this bow. What are my options?
        - How do shards and the special materials substitute for each other?
    matching-cost:
      says: >-
        At the base campaign's merchant, a card costs the number and kinds of resources printed on it, paid from the
        buyer's own salvage. What is spent is shuffled back into the salvage deck.
      yes-to:
        - Do spent resources go back into the salvage deck?
        - Do I have to pay all the resources shown on the card?
        - Does the loot that I pay with get shuffled back for us to find again?
      no-to:
        - Are spent shards removed from the game?
        - Can I haggle with the merchant?
        - Can I buy on credit if I am one shard short?
      open:
        - Where is an item's price shown?
        - Where do resources go after I pay with them?
        - What do the cost icons on a merchant card mean?
        - What do I do with the shards that I hand over at the shop?
    special-as-shard:
      says: At the base campaign's merchant, any special resource may be spent as one metal shard.
      yes-to:
        - Can I use blaze as a metal shard?
        - Can special resources pay a shard cost?
        - Can I pay with chillwater instead of shards?
        - The bow costs 3 shards and I have 2 and a sparker. Can I buy it?
        - Can I dump spare chillwater as ordinary money?
      no-to:
        - Is a special resource worth two shards when I spend it?
        - Do I need actual metal shards to pay a shard price?
        - Does a blaze count as two shards at the shop?
      open:
        - How many shards is a special resource worth?
    shards-as-special:
      says: >-
        At the base campaign's merchant, two metal shards may be spent as one special resource of any kind. One special
        resource does not stand in for another.
      yes-to:
        - Can I use two shards instead of a special resource?
        - Can I buy an item that needs blaze with only metal shards?
        - The armour needs a sparker and I have none. Can I pay two extra shards?
        - 2 shards = 1 blaze at the shop, right?
        - Can four shards cover two special resources in one price?
        - Can plain metal make up for a missing rare material at the merchant?
        - I'm short one blaze for a purchase but I've got loads of shards. Can I pay with those?
        - I have loads of metal shards but no blaze. Can I pay with shards instead?
        - Can I pay with two metal shards in place of a blaze?
        - I need one of the fancy materials but only have metal bits. Can I pay with those instead?
      no-to:
        - Can one shard replace a blaze?
        - Can I swap one special resource for another one for one?
        - Can I hand over a chillwater where the price shows a blaze?
        - Do I need the exact special resource printed in the price?
        - Is a single shard enough to stand in for a sparker?
        - Are blaze, sparker and chillwater interchangeable when buying?
        - Does it take three shards to replace a special resource?
      open:
        - How many shards does it take to replace a special resource?
        - What if I lack the resource that an item needs?
        - What is the rate for turning metal into chillwater at the trader?
    merchant-only:
      says: >-
        Resources stand in for one another only in the base campaign's merchant step. A card that calls for a resource
        during an encounter needs that very resource.
      yes-to:
        - Is converting resources limited to the merchant step?
        - Do I need real blaze to power my ammo?
        - Does the two for one exchange only work at the shop?
      no-to:
        - Can I use two shards as blaze during an encounter?
        - Can I convert resources in the middle of a fight?
        - Can shards pay for my ammo's elemental effect in place of the resource shown?
        - My fire arrow wants a blaze. Can I discard two shards for it mid-hunt?
    wild:
      says: >-
        At the base campaign's merchant, a salvage card with the any-resource symbol counts as whichever resource its
        owner chooses.
      yes-to:
        - Is there a wild resource?
        - Can a wild salvage card pay for a special resource?
        - Can my joker salvage card be spent as a sparker at the shop?
      no-to:
        - Is a wild resource card limited to counting as a shard?
      open:
        - What does the any resource symbol mean?
        - How do wildcard resources work?
    fledgling-free:
      says: >-
        In the base campaign, the Fledgling's first purchase of each merchant step is free, whatever its price, and she
        pays for any more. Cooperative and narrative modes have no Fledgling.
      sources: ["base/3. Merchant Step; Cooperative Mode", "nora/Narrative Scenarios"]
      yes-to:
        - Does the Fledgling get a free item?
        - Can the Fledgling take the most expensive card for free?
        - Does the Fledgling get a freebie at every merchant?
        - Does the Fledgling still get a free card after a failed encounter?
        - I came last and have no shards at all. Can I still take one item as Fledgling?
        - Can the Fledgling pick a weapon as the free card?
        - Does the Fledgling have to pay for a second item?
        - last place gets first buy free, right?
        - Can the Fledgling go on buying normally after the freebie?
        - Does the fledgling really get something for free at the merchant?
        - Is the Fledgling's free purchase really any card in the shop, however expensive?
        - Does the person in last place really get something free from the shop?
        - Does the last-place player really get any one item for free?
      no-to:
        - Are all the Fledgling's purchases free?
        - Does the Leader get a free purchase?
        - Is there a price cap on the Fledgling's free item?
        - Can the Fledgling save the free purchase for a second item?
        - Does the Fledgling's freebie have to be a cheap item?
        - Can the Fledgling pay for something small first and take the bow free later?
        - Is the Fledgling's perk only a discount?
        - Is the Fledgling's free item once per campaign?
      open:
        - Who gets a free card at the merchant?
        - How many things does the Fledgling get without paying?
campaign.deck-limit:
  rule: >-
    In the base campaign, a bought card that would take an action deck over its limit replaces a card of any type,
    which leaves the game. A hunter may buy ammunition that she cannot use.
  source: base/3. Merchant Step
  stated: true
  points:
    overview:
      open:
        - How do I add bought cards to my deck?
        - How does the deck limit work?
        - What happens when I buy ammunition?
        - I bought some new arrows. Where do they go?
        - How does deck building work between hunts?
        - deck size rules when buying?
        - How do I change what is in my action deck?
    replace-when-full:
      says: >-
        In the base campaign, an action deck may not exceed its maximum size, so a card bought for a full deck must
        replace one. With room to spare, it is simply added.
      yes-to:
        - Do I have to remove a card when I buy ammo for a full deck?
        - Is there a maximum deck size?
        - Can I just add a new card if I'm below my limit?
        - My deck is at its cap and I bought arrows. Must something come out?
        - Is it one in, one out once I am at the limit?
        - If I buy new arrows and my deck is already at its limit, do I have to take a card out?
        - I bought new arrows and my deck's already at its max. Do I have to take something out?
      no-to:
        - Can I go over my deck limit?
        - Can I keep buying ammo to get more health?
        - Must I remove a card even when my deck has room?
        - Can I just keep stuffing new cards into my deck?
        - I am two under my maximum. Do I need to cut a card for new ammo?
        - Do purchased cards sit outside the deck size cap?
        - Do cards I buy make my deck bigger than its limit?
      open:
        - What if my deck is already full when I buy a card?
    any-type:
      says: In the base campaign, a card bought for a full deck may replace a card of any type, not only its own.
      yes-to:
        - Can I remove an ability card to make room for ammo?
        - Can I replace any card in my deck?
        - Can I take out my starting cards for better ones?
        - I bought a trap for a full deck. Can I cut an arrow for it?
        - Can I drop an interrupt to fit in another arrow?
        - Am I free to choose whichever card gets cut from a full deck?
        - swap ability for ammo ok?
      no-to:
        - Does new ammo have to replace other ammo?
        - Must the replaced card be of the same type?
        - Is it like for like when swapping cards into my deck?
        - Are my starter cards protected from being swapped out?
        - Do I have to keep the same number of ammo cards in my deck?
        - Is the card that I cut for a purchase picked at random?
        - If I buy new arrows and my deck is already at its maximum, do I have to take out another ammo card?
        - My deck is at its maximum and I bought new arrows. Does the card I take out have to be ammo too?
      open:
        - Which card do I take out for a new one?
    gone-for-good:
      says: >-
        In the base campaign, a card that is replaced in an action deck leaves the game, so there is no reserve to swap
        from later.
      yes-to:
        - Are cards replaced in my deck removed from the game?
        - Does the arrow that I swapped out go back in the box for good?
      no-to:
        - Can I keep replaced cards in a sideboard?
        - Can I put a removed arrow back in my deck later?
        - Can I rebuild my deck from old cards between encounters?
        - Can I get a card that I cut back when my deck limit rises?
        - Is there a stash for cards that don't fit in my deck?
      open:
        - Where do the cards that I take out of my deck go?
    buy-anything:
      says: >-
        At the base campaign's merchant, any hunter may buy any card on offer, even ammunition that fits none of her
        weapons.
      yes-to:
        - Can I buy ammo that I have no weapon for?
        - Can any hunter buy any weapon?
        - Can I buy a card just to deny it to another player?
        - Can the Oseram buy a Carja bow?
        - Can I pick up bombs now in the hope of finding a sling later?
        - Can I hate-buy the arrows that my rival wants?
        - Can I buy ammo I can't even use, just to keep it from another player?
      no-to:
        - Are merchant items restricted by tribe or class?
        - Do I need the matching weapon before buying its ammunition?
        - Is shop gear locked to particular characters?
campaign.other-merchant:
  rule: >-
    In the base campaign, some cards let one hunter visit a merchant of the level that she chooses. That merchant is
    laid out in the usual way, she buys only there, and the others buy only from the usual one.
  source: base/Visiting A Different Level Of Merchant
  stated: true
  points:
    overview:
      open:
        - How do I visit a different level of merchant?
        - What does a card that lets me choose a merchant level do?
        - How does a second merchant work?
    only-that-hunter:
      says: >-
        In the base campaign, a card that opens another level of merchant does so only for its owner. The rest of the
        party shops at the usual one.
      yes-to:
        - Can a special card let me shop at a higher level merchant?
        - Do the others stay with the normal merchant when I visit another?
      no-to:
        - Can the whole party use my higher level merchant?
        - Can my friends buy from the merchant that my salvage card unlocked?
      open:
        - Who may shop at the extra merchant?
    instead-not-both:
      says: >-
        In the base campaign, a hunter who visits another level of merchant buys only there in that step. Its cards are
        laid out and refilled in the usual way.
      yes-to:
        - Do I give up the normal merchant when I visit a different one?
        - Is the other merchant set up in the same way?
      no-to:
        - Can I buy from both merchants?
        - Can I switch back to the party's shop after seeing the higher level one?
      open:
        - How many cards does the different level merchant show?
campaign.hunters-call:
  rule: >-
    When the base campaign's tracking deck is empty, the Hunters' Call is the last encounter, and the Fledgling
    still picks an event. Killing a quarry earns a Half Sun at once. If the encounter fails, everybody loses.
  source: base/The Hunters' Call And The End Of The Game
  stated: true
  points:
    overview:
      open:
        - What is the Hunters' Call?
        - How does the final encounter work?
        - What is different about the boss fight in the base game?
        - How does the last hunt against the Sawtooth go?
        - final boss rules?
        - What is that separate card that we set aside for the finale?
        - What changes in the fifth encounter?
        - How do we set up and play the showdown at the end of the campaign?
    when:
      says: >-
        In the base campaign, the Hunters' Call is played when a Tracking Phase begins with the tracking deck empty,
        which is after four encounters. The Leader gets no choice.
      sources: ["base/The Hunters' Call And The End Of The Game; Beginning The Game"]
      yes-to:
        - Is the Hunters' Call always the fifth encounter?
        - Do we have to face the quarry when the tracking deck is empty?
        - Does the boss fight come straight after the fourth campfire?
      no-to:
        - Can we go for the Hunters' Call early?
        - Can we delay the final hunt to level up more?
        - Does the Leader draw tracking cards for the last encounter?
        - Do we need to be level 3 for the Hunters' Call?
        - Can we skip ahead and take on the boss after two hunts?
        - Can we grind another hunt before the finale?
      open:
        - When do we fight the Sawtooth?
        - What happens when the tracking deck runs out?
        - At what point does the boss show up?
    event:
      says: >-
        In the base campaign, the Fledgling still draws three event cards and picks one for the Hunters' Call, before
        its card is turned over.
      yes-to:
        - Is there an event in the final encounter?
        - Does the Fledgling pick an event for the Hunters' Call?
        - Do events apply to the boss fight?
        - Does last place still get to choose an event for the finale?
      no-to:
        - Do we skip the event deck for the last hunt?
        - Does the Fledgling see the Hunters' Call before choosing the event?
        - Is the boss hunt played without an event in the standard game?
    quarry-sun:
      says: >-
        In the base campaign's Hunters' Call, whoever kills a quarry gains a Half Sun at once, besides its glory. With
        three or four players there are several quarries, each worth one.
      yes-to:
        - Do I get a Half Sun for killing the quarry?
        - Can one player earn a Half Sun for each Sawtooth in the final hunt?
        - Is there more than one quarry with four players?
        - I landed the last hit on the Sawtooth in the finale. Do I get a sun for it?
        - Is the boss kill's Half Sun on top of the suns for glory?
        - Do I take the Half Sun the moment that the quarry drops?
        - two sawtooths in the finale, half sun for each?
        - Do you get anything extra for landing the killing blow on the final Sawtooth?
        - Is there anything extra for landing the killing blow on the Sawtooth in the Hunters' Call?
      no-to:
        - Does everyone get a sun when the quarry dies?
        - Does the Half Sun replace the glory for the quarry?
        - Is slaying the final boss worth a Blazing Sun by itself?
        - Does the hunter who did the most damage to the quarry get its Half Sun?
        - Do the smaller machines in the Hunters' Call give Half Suns too?
      open:
        - What is the reward for killing the final boss?
        - Who gets the Half Sun in the Hunters' Call?
        - What extra do I score for the killing blow on the boss?
    failure:
      says: If the Hunters' Call is failed, all the players lose the base campaign, however many Sun tokens they have.
      yes-to:
        - Do we all lose if we fail the final encounter?
        - Is it game over if the Hunters' Call goes wrong?
        - Can everybody lose the game?
        - Does nobody win if the boss hunt is lost?
        - Is the whole campaign lost when we fail the boss fight?
        - lose final hunt = everyone loses?
        - I am far ahead on suns. Do I lose too if the party fails the finale?
      no-to:
        - Can we retry the Hunters' Call?
        - Does the player with the most suns still win if we lose the last fight?
        - We wiped against the final Sawtooth. Does the points leader win anyway?
        - Do we get a second attempt at the finale?
        - Do we still count up suns for a winner after losing the last hunt?
        - Can we go back to the merchant and try the boss again?
        - I have the most suns but we lost to the Sawtooth in the final hunt. Do I still win?
        - If we lose to the Sawtooth at the end, does the person with the most suns still win?
        - I had the most suns but we wiped on the final Sawtooth. Do I still win?
        - We lost to the big cat at the end. Does whoever has the most suns still win?
        - Can we retry the final Sawtooth fight if we lose it?
      open:
        - What happens if we fail the Hunters' Call?
        - The Sawtooth beat us in the last encounter. Who wins the game?
    must-the-quarry-die:
      says: >-
        The base rulebook asks only that the Hunters' Call be completed, which means earning the encounter points on its
        card. Whether that takes killing the quarry depends on those points.
      sources: ["base/The Hunters' Call And The End Of The Game; Ending An Encounter"]
      open:
        - Do we have to kill the Sawtooth to win the game?
        - Can we finish the Hunters' Call without killing the quarry?
        - Does the final encounter end as soon as the boss dies?
        - What do we need to complete the Hunters' Call?
        - Must both Sawtooths die in the last hunt?
        - Can we win the finale on the small machines' points and leave the boss alive?
      rests-on: [campaign.maintenance]
campaign.winner:
  rule: >-
    The base campaign ends with a last victory step. A Blazing Sun scores 3 victory points, a Full Sun 2 and a Half
    Sun 1, and the most wins. The Leader wins a tie that she is in, and any other tie is shared.
  source: base/The Hunters' Call And The End Of The Game
  stated: true
  points:
    overview:
      open:
        - How do you win the game?
        - How is the final score worked out?
        - Who wins at the end of the campaign?
        - How does the game end?
        - What is the object of the whole game?
        - How do we tally up after the boss is dead?
        - end game scoring?
        - How do we decide who was the best hunter overall?
    sun-values:
      says: >-
        In the base campaign, a Blazing Sun is worth 3 victory points, a Full Sun 2 and a Half Sun 1. Narrative mode has
        no Sun tokens.
      sources: ["base/The Hunters' Call And The End Of The Game", "nora/Narrative Scenarios"]
      yes-to:
        - Is a Full Sun worth 2 points?
        - Do two Half Suns equal one Full Sun?
        - Is the Blazing Sun the most valuable, at 3?
      no-to:
        - Are all Sun tokens worth the same?
        - Is a Half Sun worth half a point?
      open:
        - How many points is a Blazing Sun worth?
        - What are Sun tokens for?
        - What is each sun worth?
        - How many VP do the three kinds of sun give?
        - What does a Half Sun score at the end?
        - What are the sun tokens worth?
    most-points:
      says: >-
        If the Hunters' Call is completed, the whole party succeeds, but the base campaign's winner is the player with
        the most victory points, which come only from Sun tokens. Cooperative and narrative modes have no single winner.
      sources: ["base/The Hunters' Call And The End Of The Game; Cooperative Mode", "nora/Narrative Scenarios"]
      yes-to:
        - Is there a single winner?
        - Is the game semi-cooperative?
        - Does the player with the most victory points win?
        - Are suns the only thing that counts for the final score?
      no-to:
        - Does whoever kills the final boss automatically win?
        - Is the winner the player with the most total glory?
        - Does my equipment score at the end?
        - I slew the Sawtooth but have fewer sun points. Am I the winner?
      open:
        - Is this game cooperative or competitive?
        - Are we playing together or against each other?
        - Are we all on the same team or is there one winner?
    last-victory-step:
      says: >-
        After a successful Hunters' Call, the base campaign has one last victory step, with Sun tokens for that
        encounter's glory, and is then scored. There is no levelling or merchant.
      yes-to:
        - Are Sun tokens awarded for the final encounter?
        - Does glory still matter in the Hunters' Call?
        - Do we rank glory and hand out suns once more after the boss?
      no-to:
        - Do we visit the merchant after the final hunt?
        - Do we level up after the Hunters' Call?
        - Is there any shopping after the finale?
      open:
        - What do we do after beating the Hunters' Call?
    tie:
      says: >-
        In the base campaign, a tie on victory points goes to the player who holds the Leader token after the last
        victory step. If no tied player holds it, they share the win.
      yes-to:
        - Does the Leader win a tie for victory points?
        - Can two players share the victory?
      no-to:
        - Does leftover salvage break a tie at the end of the game?
        - Does the Fledgling win a tied final score?
        - Does the boss kill break a tie in the final score?
      open:
        - What is the tiebreaker at the end of the game?
        - Who wins if we have the same victory points?
        - Two of us ended the campaign on 7 points. Who takes it?
        - We finished level on victory points. What's the tiebreaker?
    afterwards:
      says: >-
        The base campaign is over after the Hunters' Call, and its rulebook has no rule for taking hunters, levels or
        gear into another quest.
      yes-to:
        - Does each new campaign start with fresh hunters?
        - Do we reset everything after beating the Sawtooth?
      no-to:
        - Do we keep our levels and gear for the next quest?
        - Is there an official new game plus in the base rules?
        - Does my hunter carry over to another hunt?
        - Can I bring my levelled hunter into our next campaign?
      open:
        - What happens to our characters when the campaign ends?
campaign.cooperative:
  rule: >-
    The base game's cooperative mode has no event deck, Fledgling token, victory step or victory points, and the
    Leader token passes left after each encounter. One faint fails the encounter, or two in an easier game. Glory
    may be spent as it is earned, to return that many of any one hunter's bottom discards to her deck. Salvage and
    equipment may be shared at the campfire.
  source: base/Cooperative Mode
  stated: true
  points:
    overview:
      open:
        - How does cooperative mode work?
        - What changes in co-op?
        - What are the rules for playing as a team?
        - How is co-op different from the standard game?
        - We don't want to compete. Which rules do we change?
        - coop variant rules?
        - What gets left out when we all play on the same side?
        - How do we run the campaign as a pure team game?
    team-win:
      says: >-
        The base game may be played fully cooperatively. There is then no victory step and no victory points, and
        everyone wins by completing the final encounter.
      yes-to:
        - Can we play fully co-op?
        - Do we all win together in cooperative mode?
        - Is there a way to play without competing?
        - Is there an official variant where we all win or lose as a team?
        - Can we drop the competitive bit and just beat the boss together?
      no-to:
        - Are Sun tokens awarded after each encounter in co-op?
        - Do we count victory points in cooperative mode?
        - Is there an individual winner in co-op?
        - Do we need the sun tokens at all in coop?
      open:
        - How do we win in cooperative mode?
    no-events:
      says: >-
        The base game's cooperative mode uses neither the event deck nor the Fledgling token, so nobody gets a free
        purchase at the merchant.
      sources: ["base/Cooperative Mode; 3. Merchant Step"]
      yes-to:
        - Do we leave the event deck out in co-op?
        - Can the event cards stay in the box for a team game?
      no-to:
        - Do we use event cards in cooperative mode?
        - Is there a Fledgling in co-op?
        - Does anyone get a free item from the merchant in co-op?
        - Does the lowest scorer still get a freebie at the shop in coop?
        - Do we use event cards when playing fully co-op?
      open:
        - Who draws events in a cooperative game?
    leader:
      says: >-
        In the base game's cooperative mode, the Leader shows her three tracking cards to everyone, hears their views
        and then chooses. The token passes to her left at each campfire.
      yes-to:
        - Is there still a Leader in co-op?
        - Can we all see the tracking cards in cooperative mode?
        - Does the Leader token rotate in co-op?
        - Do we take turns being Leader in the team game?
      no-to:
        - Does glory decide the Leader in cooperative mode?
        - Are tracking cards secret in co-op?
      open:
        - Who chooses the encounter in co-op?
        - How does the Leader change in cooperative play?
        - With no glory ranking in coop, who leads the next hunt?
    one-faint:
      says: >-
        In the base game's cooperative mode, one faint fails the encounter, or more than one if the players choose the
        easier game. The campaign goes on, unless it was the Hunters' Call.
      sources: ["base/Cooperative Mode; The Hunters' Call And The End Of The Game"]
      yes-to:
        - Does one faint fail the encounter in co-op?
        - Is there an easier co-op option that allows one faint?
        - We are playing coop and my guy got KO'd. Is the hunt lost on the spot?
        - coop, single ko = failed encounter?
        - On the easier coop setting, does it take a second faint to fail?
        - In co-op, does one hunter fainting lose us the encounter?
        - In co-op, does one person fainting fail the encounter for everybody?
        - In the team version, do we fail as soon as one person goes down?
        - In co-op, does one knockout really lose the hunt?
      no-to:
        - Does a fainted hunter get back up in standard cooperative mode?
        - Does a faint in an early co-op encounter end the whole campaign?
        - Do we get as many faints as hunters in co-op?
        - In the normal team game, can the rest fight on after one of us goes down?
        - Is the coop faint limit the same as in the competitive game?
        - Do we restart the whole coop campaign when somebody passes out in hunt two?
        - Does everybody have to be down for us to lose a co-op hunt?
      open:
        - What happens when someone faints in cooperative mode?
        - How can we make co-op easier?
        - How many knockouts are we allowed in coop?
    glory-heals:
      says: >-
        In the base game's cooperative mode, glory is still earned, and may be discarded to let any one hunter shuffle
        that many cards from the bottom of her discard pile into her deck. Narrative mode has no glory.
      sources: ["base/Cooperative Mode", "nora/Narrative Scenarios"]
      yes-to:
        - Do we still earn glory in co-op?
        - Can I spend glory to heal in cooperative mode?
        - Can my glory heal another hunter in co-op?
        - Can I use co-op glory on myself?
        - I just earned 2 glory in coop. Can I give my partner two cards back?
        - Does glory turn into healing in the team game?
        - Do cards healed by glory come from the bottom of the discards?
        - coop glory is one card back per point, right?
        - We're playing the all-on-one-team way. Is glory any use at all?
        - Is glory good for anything in co-op?
      no-to:
        - Is glory useless in cooperative mode?
        - Do I choose which discards come back when spending glory?
        - Does spending glory in co-op cost an action?
        - Can I split one lot of coop glory between two hunters' decks?
        - Do the cards recovered with glory in coop go to my hand?
        - Do I have to be next to a teammate to heal her with glory?
        - Can we ignore glory completely in coop because it does nothing?
      open:
        - What does glory do in co-op?
        - How many cards does each glory point recover?
        - We are playing as a team with no suns. What is the point of glory?
        - How does healing with glory work in the cooperative variant?
        - What is glory good for in co-op mode?
        - What is glory good for if we're playing fully co-op?
        - What is glory even for in co-op?
    glory-at-once:
      says: >-
        In the base game's cooperative mode, glory can be spent on healing only at the moment it is gained. Any that is
        kept is discarded at the campfire.
      yes-to:
        - Do I have to spend glory immediately in co-op?
        - Is unspent glory lost in cooperative mode?
        - Is glory use it or lose it in the team game?
      no-to:
        - Can I save glory to heal later in co-op?
        - Can I bank glory until someone is about to faint?
        - Does glory carry over in cooperative mode?
        - Can I sit on my coop glory and cash it in next turn?
      open:
        - When can I spend glory in co-op?
    sharing:
      says: >-
        In the base game's cooperative mode, players may freely give or swap salvage and equipment, but only in the
        Campfire Phase.
      yes-to:
        - Can we share resources in co-op?
        - Can we pool our salvage at the merchant in cooperative mode?
        - Can I give my weapon to a teammate at the campfire in co-op?
        - In coop, can I chip in shards for my friend's new bow?
        - Can we hand gear around at camp in the team game?
      no-to:
        - Can I pass salvage during an encounter in co-op?
        - Do we need the trading variant to share gear in cooperative mode?
        - Playing coop, can I toss my partner a blaze mid-fight?
        - Can I hand my teammate resources in the middle of a co-op fight?
      open:
        - When can we trade in co-op?
    still-level:
      says: >-
        The base game's cooperative mode drops only the victory step from the Campfire Phase, so hunters still level up
        and visit the merchant. Narrative mode has neither.
      sources: ["base/Cooperative Mode; The Campfire Phase", "nora/Narrative Scenarios"]
      yes-to:
        - Do we still level up in co-op?
        - Is there a merchant in cooperative mode?
        - Do we play the Campfire Phase in co-op?
        - Do we get new skills and shopping in the team variant too?
      no-to:
        - Is shopping skipped in a cooperative game?
        - Is cooperative mode the same as narrative mode?
campaign.trading:
  rule: >-
    If all agree before a base game starts, cooperative or not, players may barter equipment and modifications for
    each other's items or resources, at any price. A deal that is agreed is binding.
  source: base/Trading Items Variant
  stated: true
  points:
    overview:
      open:
        - How does the trading variant work?
        - What are the rules for trading between players?
        - How do hunters swap items?
        - What does the optional barter rule allow?
    only-by-agreement:
      says: >-
        The standard base campaign has no trading between players. It needs the Trading Items variant, agreed by all
        before the game, or cooperative mode, where the campfire allows sharing.
      sources: ["base/Trading Items Variant; Cooperative Mode"]
      yes-to:
        - Is trading an optional rule?
        - Does everyone have to agree to use the trading variant?
        - Can the trading variant be used in a competitive game?
        - Do we need a variant to swap gear in the competitive game?
        - Do we have to decide before the campaign whether trading is on?
      no-to:
        - Is trading allowed in the standard rules?
        - Can I give resources to another player in a normal game?
        - Can we start using the trading variant halfway through?
        - Can I lend my friend a shard in the regular competitive game?
        - Without any variant, can I pass a bow to another player?
        - Can we pool our loot for one purchase under the default rules?
        - Can two of us trade if the third player objects to the variant?
        - Can I give my spare resources to another player in the normal competitive game?
        - >-
          I've got a resource that my friend needs for a new bow. In the normal game without any variants, can I just
          give it to her?
        - Can I give my spare resources to another hunter in the normal competitive game?
        - Can I give my spare loot to a friend in the normal game?
      open:
        - Can I trade with other players?
        - Can we share salvage?
        - Can I give an item to another hunter?
        - Can hunters hand each other stuff?
        - My friend needs a blaze and I have a spare. May I give it to him?
        - is trading allowed
        - Can I gift a coil that I don't need to a teammate?
      rests-on: [campaign.cooperative]
    what-and-price:
      says: >-
        Under the base game's Trading Items variant, equipment and modifications may be sold for resources, equipment or
        modifications, at any agreed price. Action cards and glory are not covered.
      yes-to:
        - Can I sell a weapon to another player with the trading variant?
        - Can we swap mods under the trading rules?
        - Can we set our own prices when trading?
        - With the trading variant on, can I charge five shards for a cheap coil?
      no-to:
        - Must a trade use the printed cost?
        - Can I trade ammo cards from my deck?
        - Can glory or Sun tokens be traded?
        - Does the barter variant let us swap cards out of our action decks?
      open:
        - What can be traded between players?
    binding:
      says: Under the base game's Trading Items variant, a deal that has been agreed must be carried out by both sides.
      yes-to:
        - Are trades binding?
        - Must I hand over the item once we agree a deal?
      no-to:
        - Can I take the payment and keep the card?
        - Can I back out of an agreed trade?
        - Is cheating another player in a deal allowed?
        - We shook on a swap and I got his shards. Can I refuse to give the coil?
    when:
      says: >-
        The Trading Items variant does not say when deals may be made, so the players should agree on that. Cooperative
        mode's free sharing is for the Campfire Phase only.
      sources: ["base/Trading Items Variant; Cooperative Mode"]
      open:
        - When can we trade under the variant?
        - Can I trade during an encounter?
        - Does trading cost an action?
        - Do hunters need to be in the same square to trade?
        - Is trading limited to the campfire?
        - With the variant on, can we swap gear in the middle of a hunt?
      rests-on: [campaign.cooperative]
