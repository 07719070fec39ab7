jade.rebellious:
  rule: "Rebellious: a fight that Jade loses wounds her only if she rolled doubles. It is no protection outside fights."
  source: pack/Jade
  says: {unhurt: "{0} loses, but is not wounded.", unsaved: "Rebellious does not save {0} with these dice."}
  points:
    overview:
      open:
        - How does Jade's Rebellious ability work?
        - What does Rebellious do?
        - What is special about Jade in a fight?
        - whats jade's deal
        - how does the rebel girl's power work
        - Can someone explain Rebellious in plain words?
        - what's rebellious even mean on jade's sheet
        - What abilities does Jade bring to hand to hand combat?
        - How should we play Jade's Rebellious rule?
        - why is jade so hard to kill
        - The rebel student girl, what is her power in the combat?
        - what does the punk teenager from the expansion do
    doubles:
      says: >-
        By the booklet, a fight that Jade loses wounds her only if she rolled doubles. A player's report of the English
        card has it the other way round, with doubles preventing the wound, so check your sheet.
      open:
        - Does Jade take a wound if she loses a fight without doubles?
        - Is Jade wounded when she loses with doubles?
        - Do doubles protect Jade or hurt her?
        - When does Jade get wounded in a fight?
        - Jade rolled 2 and 3 against a 5. Is she hurt?
        - Jade rolled double 2s and the zombie got a 6. Does she take a wound?
        - Can Jade only be wounded on doubles?
        - Does rolling a pair save Jade from a wound?
        - Does Jade ignore wounds in combat?
        - What happens when Jade loses a fight?
        - jade lost but no dubs, does she get bit
        - jade rolled snake eyes and lost, ouch or no ouch
        - is it doubles jade gets hurt or doubles she's safe
        - zed beat jade's 1 and 4, wound or nah
        - so jade only takes a hit on a pair?
        - jade whiffed the fight, does she take damage
        - Does Jade suffer an injury when her dice are different and the zombie is higher?
        - Jade threw two 3s and the zombie a 5. Do I mark a wound?
        - What must Jade roll for a zombie to be able to hurt her?
        - Is Jade unharmed after a lost fight if her dice do not match?
        - Do matching dice cancel the wound for Jade?
        - Does Jade get hurt every time a zombie outrolls her?
        - Jade has lost the combat but her dices are not equal, she receives the wound?
        - rebel girl's on her last health with the keys, threw 2 and 4 against a 6, is she dead
        - the punk chick lost with two of the same number, bitten or not
        - Jade lost a fight with a 2 and a 4 against a 5. Does she take a wound?
        - Jade lost a fight rolling a 2 and a 4. Does she take the wound?
      disputes: [jade-doubles]
      case:
        set: [jade.at=a1]
        query: fight jade 2,3 5
        answer: hero-unhurt
    not-invulnerable:
      says: >-
        Rebellious does not make Jade invulnerable. It spares her the wound in only some of the fights that she loses,
        and the rest can wound and kill her as usual.
      yes-to:
        - Can Jade be wounded in a fight at all?
        - Can zombies kill Jade?
        - Can Jade die in melee?
        - Is it possible to hurt Jade in hand to hand combat?
        - can zeds ever actually bite jade
        - Can Jade still be eaten despite Rebellious?
        - can the horde ever actually take down the punk girl
      no-to:
        - Is Jade invincible?
        - Is Jade immune to all wounds in fights?
        - Does Rebellious block every wound?
        - Is Jade completely safe in a space full of zombies?
        - so jade's basically unkillable?
        - Is it impossible for a zombie to wound Jade?
        - So the rebel girl, it is impossible to kill her?
      case:
        set: [jade.at=a1]
        odds: fight jade
        answer: {hero-wounded: 7/72}
    winning:
      says: >-
        Rebellious matters only when Jade loses. If she wins a fight she takes no wound, and doubles wound the Zombie
        just as they do for any Hero.
      sources: ["pack/Jade", "base/Resolving the Fight"]
      yes-to:
        - Does Jade still kill a zombie when she wins with doubles?
        - Jade rolled double 5s against a 3. Does the zombie die?
        - Is Jade unharmed when she wins with a pair?
        - Does Jade kill zombies the normal way?
        - jade rolls double 6 vs a 2, zed's toast right?
        - Does a winning pair destroy the zombie for Jade as it does for others?
        - rebel girl threw a pair of sixes against a 1, dead zed?
      no-to:
        - Is Jade wounded when she rolls doubles and wins?
        - Do doubles always hurt Jade?
        - Does Rebellious stop Jade from killing zombies?
        - Does Jade take a wound on double sixes against a 4?
        - jade won with dubs, does she still get bit
        - do winning doubles backfire on jade
        - Can Jade be hurt in a fight that she wins?
        - Jade makes two dices equal and she is more high than the zombie, she is hurted?
      open:
        - What happens when Jade wins a fight with doubles?
        - Jade beat the zombie with two 4s. Who takes the wound?
      rests-on: [fight.result]
      case:
        set: [jade.at=a1]
        query: fight jade 5,5 3
        answer: zombie-wounded
    whose-dice:
      says: >-
        Rebellious looks at all of Jade's own Fight Dice, extra ones included, as they stand when the fight is resolved.
        Any two that match are doubles, and the Zombie's dice never count.
      sources: ["pack/Jade", "base/Resolving the Fight"]
      yes-to:
        - Do any two matching dice count as doubles for Rebellious?
        - Jade rolled 1, 1 and 4. Is that doubles for her ability?
        - Do extra fight dice count towards Jade's doubles?
        - Can a reroll change whether Jade has doubles?
        - Does three of a kind count as doubles for Jade?
        - jade's rolling three dice and two match, is that dubs
        - Does the die from a bat count when checking Jade for doubles?
        - jade's got a rescued bloke so three dice, 2 2 5, does that count as her doubles
      no-to:
        - Do the zombie's doubles count for Rebellious?
        - Does Jade's die matching the zombie's die count as doubles?
        - Does Jade's pair have to be her highest dice to count for Rebellious?
        - Does Rebellious only look at Jade's first roll, before rerolls?
        - zed rolled a pair, does that count as dubs for jade's thing
      open:
        - Whose doubles matter for Rebellious, Jade's or the zombie's?
        - Which dice count for Jade's doubles?
        - whose dubs are we looking at for jade
      rests-on: [fight.result]
      case:
        set: [jade.at=a1, jade.townsfolk=1]
        query: fight jade 1,1,4 5
        answer: hero-wounded
    still-a-loss:
      says: >-
        When Rebellious spares Jade a wound, she has still lost the fight. The Zombie stays unharmed on her space, and
        other costs of losing, such as a Chainsaw's, still apply.
      sources: ["pack/Jade", "base/Resolving the Fight", "deck/Chainsaw"]
      yes-to:
        - Does Jade still lose the fight when Rebellious prevents the wound?
        - Does the zombie stay in Jade's space when she shrugs off a wound?
        - Does Jade's chainsaw still run out when she loses without being wounded?
        - Is it still a lost fight when Jade escapes the wound?
      no-to:
        - Does Jade win the fight when Rebellious saves her?
        - Does Rebellious kill the zombie when it blocks a wound?
        - Does Rebellious cancel the fight?
        - Does avoiding the wound count as Jade fending off the zombie?
        - jade shrugged off the bite, does that mean she won
        - does the zed get knocked away when jade takes no damage
        - The rebel girl has lost but without wound, so the zombie must go away?
      open:
        - What happens to the zombie when Jade loses but takes no wound?
      rests-on: [fight.result, item.hand-weapons]
      case:
        set: [jade.at=a1, jade.items=chainsaw, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["jade fight z1 rolled 1,2,3 against 6"]
        query: value pieces.jade.items
        answer: []
    ties:
      says: >-
        Jade loses a tied fight like any other Hero. Rebellious then decides whether she is wounded, as for any other
        loss.
      sources: ["pack/Jade", "base/The Fight"]
      yes-to:
        - Do zombies still win ties against Jade?
        - Does Rebellious apply when Jade ties?
        - Does a tie count as a loss for Jade?
        - Is a draw still the zombie's win when it fights Jade?
        - Does Jade check Rebellious after a drawn fight?
      no-to:
        - Does Jade win ties?
        - Does Rebellious let Jade beat a zombie on an equal roll?
        - Does Jade kill the zombie with double 4s against a 4?
        - jade and the zed both got a 5, does she win that
        - In case of equality, the rebel girl gains the combat?
      open:
        - Who wins when Jade and a zombie tie?
        - What happens to Jade on a tied roll?
        - jade drew with the zed, what happens
      rests-on: [fight.result]
      case:
        set: [jade.at=a1]
        query: fight jade 2,4 4
        answer: hero-unhurt
    fights-only:
      says: >-
        Rebellious protects Jade only in a fight whose dice are rolled. An explosion, or a card that wounds without a
        roll of Fight Dice, harms her like any other Hero.
      yes-to:
        - Can Jade be killed by dynamite?
        - Does a gas explosion hurt Jade normally?
        - Can Jade be wounded outside a fight?
        - Does Jade take the wound from Unnecessary Self Sacrifice if she is chosen?
        - jade's standing in the gas when it blows, is she toast
        - card says take a wound, does jade have to take it
        - rebellious is only for fights, right?
        - Can a zombie card injure Jade directly, without any dice?
        - Is Jade's protection limited to hand to hand combat?
        - zombie card says a hero just takes a wound and he picked the punk girl, does it stick
      no-to:
        - Does Rebellious protect Jade from explosions?
        - Does Rebellious stop wounds from zombie cards outside combat?
        - Does Jade get a doubles roll against a gas blast?
        - Does Jade's ability work against every kind of damage?
        - does jade's thing save her from dynamite
        - is jade immune to damage that isn't from a fight
        - Does Jade need to roll doubles to be hurt by a blast?
        - A card deals Jade a wound with no fight. Does Rebellious prevent it?
        - The power of the rebel girl protects her also from the explosion?
        - Does Jade's doubles thing protect her from a gas explosion?
        - Does Jade's Rebellious protect her from a gas explosion?
      open:
        - Which wounds does Rebellious cover?
      rests-on: [gas.markers, card.unnecessary-self-sacrifice]
      case:
        set: [jade.at=a3, hero.at=a1, hero.items=lighter, board.gas=a3, turn.side=heroes, turn.sun=9]
        after: [hero ignite a3 lighter rolled 4]
        query: value heroes_killed
        answer: 1
    every-fight:
      says: >-
        Rebellious works by itself in every fight of Jade's, in either side's turn and against Zombie Heroes too. It
        needs no company, and protects nobody else.
      yes-to:
        - Does Rebellious work during the zombie turn?
        - Does Jade's wound protection apply in every fight?
        - Does Rebellious work against a Zombie Hero?
        - Does Jade's doubles rule apply when she is alone?
        - three zeds on jade, does her no-wound thing work on all of them
        - does rebellious still work when the zeds jump her
        - The protection of Jade functions also when it is the zombies who attack?
      no-to:
        - Is Rebellious once per turn?
        - Does Jade need a Strange hero with her to avoid wounds?
        - Does Rebellious protect other heroes in Jade's space?
        - Do I have to pay anything to use Rebellious?
        - Does Rebellious wear off after Jade's first fight of the turn?
        - can jade's no-wound thing cover her buddy
      open:
        - How often can Jade use Rebellious?
      case:
        set: [jade.at=a1, z1.at=a1, z2.kind=zombie-hero, z2.health=2, z2.at=a1, turn.side=zombies, turn.sun=9]
        after: ["jade fight z1 rolled 1,2 against 6", "jade fight z2 rolled 1,3 against 6"]
        query: value pieces.jade.wounds
        answer: 0
jade.company:
  rule: >-
    Jade rolls one extra Fight Die while another Hero on her space is Strange. More of them add nothing, and neither
    she herself nor a Zombie Hero counts.
  source: pack/Jade; Questions and Clarifications
  says: {adds: Jade's company adds a die.}
  points:
    overview:
      open:
        - How does Jade's extra fight die work?
        - When does Jade get a bonus die?
        - What does Jade gain from being with other heroes?
        - whats the deal with jade's buddy die
        - how does jade get that third die
        - Can someone explain the Strange part of Jade's ability?
        - What is the condition for Jade's additional combat die?
        - what's jade get for hanging with the weirdos
        - When the rebel girl receives her dice supplementary?
    with-strange:
      says: >-
        Jade rolls one extra Fight Die, three in all, while another Hero on her space is Strange, as Victor and Jake are
        assumed to be.
      yes-to:
        - Does Jade get an extra die with a Strange hero in her space?
        - Does Jade get her bonus die with Victor?
        - Does Jade roll three dice when Jake is on her square?
        - Does the drifter give Jade an extra combat die?
        - jade's hanging with victor, extra die?
        - jake's on jade's square, does she chuck three
        - does jade fight better with the convict on her space
        - Does sharing a square with a Strange character improve Jade's roll?
        - A zombie attacks Jade while Victor stands in her space. Does she add a die?
        - jade gets +1 die with a strange hero, right?
        - The rebel girl is on the same case that the prisoner, she launches three dices?
        - punk girl and the jailbird are both on the truck and a zed comes in, extra die for her?
      no-to:
        - Does Jade roll only two dice when a Strange hero is with her?
        - Does Jade get two extra dice from a Strange companion?
        - Does Jade lose a die for sharing a space with Victor?
        - Is Jade stuck at two dice with the drifter in her square?
      open:
        - How many dice does Jade roll with a Strange hero?
        - How many fight dice does Jade have when Victor is in her space?
        - jade plus a weirdo on her square, how many dice
        - What bonus does a Strange companion give Jade?
      case:
        set: [jade.at=a1, victor.at=a1]
        query: fight-dice jade
        answer: 3
    must-be-strange:
      says: >-
        Jade's ability asks for a Strange Hero on her space, so an ordinary one is taken to give no die. The booklet's
        clarification can be read as allowing any Hero, but that is probably a mistranslation.
      open:
        - Does Jade get her extra die with any hero?
        - Does the other hero have to be Strange for Jade's bonus?
        - Does Jade get a bonus die with Sally in her space?
        - What does extraneous hero mean in Jade's clarification?
        - Jade and the Sheriff share a square. Does she roll three dice?
        - Does a normal hero give Jade an extra die?
        - Does Stacy or Mr. Goddard trigger Jade's extra die?
        - Is it any hero or only Strange ones for Jade?
        - does any old buddy give jade the die or just weirdos
        - jade's with becky, bonus die or nah
        - Will Johnny in her square do for Jade's additional die?
        - Does Jade's companion need a particular keyword?
        - Is a teammate without the Strange trait enough for Jade?
        - the rebel girl's standing with the teacher, does he count for her extra die
      disputes: [jade-company]
      case:
        set: [jade.at=a1, sally.at=a1]
        query: fight-dice jade
        answer: 2
    no-stacking:
      says: >-
        Jade gets just one extra Fight Die for her company, however many Strange Heroes are on her space.
      sources: ["pack/Questions and Clarifications"]
      yes-to:
        - Is Jade's bonus capped at one die?
        - Does Jade get just one extra die with both Victor and Jake?
        - Is one Strange hero as good as two for Jade?
        - jade only ever gets the one buddy die, right?
        - Is there a limit to the dice that Jade gains from other heroes?
        - Jake joins Jade and Victor in one square. Does she stay at three dice?
      no-to:
        - Does Jade get a die for each Strange hero in her space?
        - Does Jade's bonus stack with more heroes?
        - Jade is with Victor and Jake. Does she roll four dice?
        - Does Rebellious give +1 per hero?
        - two weirdos with jade, two extra dice?
        - if we all pile on jade's square does she get a die for each of us
        - more strange pals more dice for jade?
        - Is Jade's companion bonus cumulative?
        - Does a second Strange hero give Jade another die?
        - Does Jade add one die for every other hero standing with her?
        - Jade is with two heroes Strange, so two dices supplementary?
        - whole gang's on the truck with jade, convict and drifter included, does she get a die off each
        - Does Jade get an extra die for each Strange hero standing with her?
        - Jade is in a square with both Victor and Jake. Does she get two extra dice?
      open:
        - How many extra dice does Jade get with two Strange heroes?
        - Is Jade's bonus per hero or flat?
        - jade's with both victor and jake, how many does she chuck
        - Jade is in a space with both Victor and Jake. One extra die or two?
      case:
        set: [jade.at=a1, victor.at=a1, jake.at=a1]
        query: fight-dice jade
        answer: 3
    not-herself:
      says: >-
        Jade's extra die needs another living Hero on her space. She does not count herself, and neither a Zombie Hero
        nor a Townsfolk marker is a Hero.
      sources: ["pack/Jade", "base/Zombie Heroes"]
      yes-to:
        - Does Jade need somebody else in her space for the extra die?
        - Does Jade roll the usual two dice when she is alone?
        - Does Jade lose her bonus die when her Strange companion dies?
        - Does Jade's bonus need a second, living hero?
      no-to:
        - Does Jade count herself as a Strange hero for her bonus?
        - Does Jade get the extra die on her own?
        - Does a zombified Victor give Jade her extra die?
        - Does a Zombie Hero count as company for Jade?
        - Does a Townsfolk marker count as a hero for Rebellious?
        - jade's strange herself so does she always get the die
        - jade's all by her lonesome, still three dice?
        - Can Jade trigger her own Strange bonus?
        - does undead jake still count as jade's buddy
        - jade's alone apart from two rescued people, do they count as her strange company
      open:
        - How many dice does Jade roll alone?
      rests-on: [zombie-hero.powers]
      case:
        set: [jade.at=a1, victor.kind=zombie-hero, victor.at=a1]
        query: fight-dice jade
        answer: 2
    same-space:
      says: >-
        For Jade's extra die, the other Hero must be on her very space when she fights. An adjacent space, or another
        part of the building, is not enough.
      yes-to:
        - Does the Strange hero have to be in the same space as Jade?
        - Does Jade lose the bonus die once Victor walks away?
        - Must Jade share a square to get her extra die?
        - does jade's buddy need to be right on top of her
      no-to:
        - Does Jade get her extra die from an adjacent Strange hero?
        - Is being in the same building enough for Jade's bonus?
        - Victor left Jade's space earlier this turn. Does she keep the die?
        - Does Jade get the bonus just for having Victor on the team?
        - victor's one square over, does jade get the die
        - Is a Strange hero nearby good enough for Jade's bonus?
        - The prisoner is on the case beside, the rebel girl has anyway her dice in plus?
      open:
        - How close must a Strange hero be for Jade's extra die?
      case:
        set: [jade.at=a1, victor.at=a2]
        query: fight-dice jade
        answer: 2
    only-hers:
      says: >-
        Jade's extra die is for her own fights only. The Strange Hero on her space gains nothing from it, and it does
        not help her shooting.
      sources: ["pack/Jade"]
      yes-to:
        - Is Jade the only one who gets the extra die?
        - Is Jade's bonus die just for hand to hand fights?
        - Does Jake roll his normal dice when he is with Jade?
      no-to:
        - Does Victor get an extra die for being with Jade?
        - Do both heroes get the bonus die from Rebellious?
        - Does Jade's extra die apply to ranged attacks?
        - Can Jade lend her bonus die to another hero?
        - does victor get anything out of hanging with jade
        - Does Jade's companion also roll an additional die?
        - does jade's buddy die help her shoot
        - The prisoner also gains a dice because the rebel girl is with him?
      open:
        - Who gets the extra die, Jade or the Strange hero?
      case:
        set: [jade.at=a1, jake.at=a1]
        query: fight-dice jake
        answer: 2
    adds-up:
      says: >-
        Jade's extra die for a Strange Hero applies in each of her fights, in either side's turn, and adds to any dice
        from weapons, Events or Townsfolk.
      sources: ["pack/Jade"]
      yes-to:
        - Does Jade's extra die stack with a baseball bat?
        - Does Jade get her bonus die in the zombie turn?
        - Can Jade have both the Townsfolk die and her own extra die?
        - Does Jade get the extra die against every zombie she fights?
        - Does Faith add to Jade's bonus die?
        - jade's got a bat and victor with her, do both dice count
        - Is Jade's companion die cumulative with a chainsaw?
        - Does Jade keep her Strange bonus when the zombies attack her?
        - jade has the convict with her and a rescued guy in tow, is that four dice
      no-to:
        - Is Jade's extra die for only one fight a turn?
        - Must Jade choose between her bonus die and a weapon's?
        - Is Jade limited to three fight dice?
        - does jade's buddy die get used up after one zed
      open:
        - How many dice does Jade roll with Victor and a Townsfolk?
        - How does Jade's bonus die combine with a weapon's?
      rests-on: [hunt.townsfolk-die]
      case:
        set: [jade.at=a1, jade.townsfolk=1, victor.at=a1, turn.side=zombies]
        query: fight-dice jade
        answer: 4
    who-is-strange:
      says: >-
        Strange is a keyword on a Hero's sheet, and does nothing by itself. Jade, Victor and Jake are assumed to have it
        and the others not, so check the sheets.
      sources: ["pack/Jade"]
      yes-to:
        - Is Victor a Strange hero?
        - Is Jade Strange?
        - Does Jake have the Strange keyword?
        - is the convict one of the strange ones
      no-to:
        - Is Stacy a Strange hero?
        - Is Mr. Goddard Strange?
        - Does the Strange keyword do anything by itself?
        - Does the reporter have the Strange trait?
      open:
        - Which heroes are Strange?
        - What does the Strange trait mean?
        - Who counts as Strange for Jade?
        - who counts as a weirdo for jade
        - Where do I see whether a character is Strange?
        - Which personages have the word Strange on their card?
      case:
        set: [jade.at=a1, jake.at=a1]
        query: fight-dice jade
        answer: 3
jade.youth:
  rule: >-
    Youth: instead of her Move Action, Jade may heal all her wounds, wherever she is. The other Students are assumed to
    have it too.
  source: pack/Jade
  says:
    no-youth: "{0} does not have Youth."
    heals: "{0} heals fully."
  points:
    overview:
      open:
        - How does Youth work?
        - What does Jade's Youth ability do?
        - How do the students heal themselves?
        - whats youth do
        - how do the kids patch themselves up
        - Can someone explain the Youth ability on Jade's sheet?
        - How does Jade recover from her injuries?
        - jade's hurt, how's her heal thing work
        - What are the rules for healing with Youth?
        - How does the young girl for cure herself?
        - Can the teenagers skip moving to get their health back?
    heals-fully:
      says: >-
        Youth removes all of the Hero's own wounds at once, with no roll and no card. It cannot heal anyone else.
      sources: ["pack/Jade", "base/Wounding and Healing Heroes"]
      yes-to:
        - Does Youth heal all wounds?
        - Does Jade heal fully with Youth?
        - Is healing with Youth automatic, with no roll?
        - does youth put jade back to full
        - Does resting with Youth clear every wound marker?
        - When the rebel girl reposes, all her blessures go away?
      no-to:
        - Is Youth limited to one wound at a time?
        - Do I have to roll to heal with Youth?
        - Does Jade need a first aid kit to use Youth?
        - Can Jade heal another hero with Youth?
        - can jade use youth to patch up her buddy
        - Does Youth cost a card or need a die roll?
        - For cure with Youth I must launch a dice?
      open:
        - How many wounds does Youth heal?
        - Who can be healed by Youth?
        - youth heals one wound or the lot
      case:
        set: [hero.at=a1, hero.abilities=youth, hero.health=3, hero.wounds=2, turn.side=heroes, turn.sun=9]
        after: [hero heal]
        query: value pieces.hero.wounds
        answer: 0
    takes-the-move:
      says: >-
        Youth takes the Hero's whole Move Action, so in that go she cannot also move, Search or reveal a Number Token.
      sources: ["pack/Jade; Number Tokens", "base/Move Action"]
      yes-to:
        - Does Youth use up my move action?
        - Does Jade have to give up moving to heal?
        - Must a student choose between healing and searching?
        - jade has to stand still to heal, right?
        - Is Jade's healing done instead of her movement?
        - Do I skip my search if I recover with Youth?
        - For cure the young girl I must renounce to move?
      no-to:
        - Can Jade move and heal in the same turn?
        - Can I search and use Youth in one turn?
        - Is Youth a free action?
        - Can Jade heal and flip a number token in the same go?
        - Can Billy heal with Youth and then run?
        - can jade patch herself up and then leg it
        - jade already walked, can she still heal
        - can jade loot and heal same go
        - does jade just heal for free each round
        - Can Jade use Youth without giving up her move?
        - Jade searched the school this turn. May she use Youth as well?
        - Can I move one space and still use Youth?
        - Jade can cure herself and also walk in the same turn?
        - two turns left and the punk girl's hurt, can she patch up and still run for the truck this go
        - Can the teenagers heal and move in the same turn?
        - Can the high school kids heal and move in the same turn?
      open:
        - What does it cost to use Youth?
        - What does Jade give up in order to heal?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, jade.at=a1, jade.wounds=1, z1.at=a1,
           turn.side=heroes, turn.sun=9]
        after: [jade heal]
        check: jade search
        answer: false
    anywhere:
      says: >-
        Youth works on any space, indoors or out. It is not a Search, so a Taken Over building or Lights Out does not
        prevent it.
      yes-to:
        - Can Jade heal outdoors?
        - Can I use Youth in the middle of the street?
        - Can a student heal inside a Taken Over building?
        - Does Youth work under Lights Out?
        - can jade rest up out in the cornfield
        - Can Youth be used on any square of the board?
        - can the rebel girl get her health back while she waits on the truck
      no-to:
        - Do I have to be in a building to use Youth?
        - Does Jade need to go to the hospital to heal?
        - Does Youth count as a search?
        - does the kid need to be indoors to heal
      open:
        - Where can Youth be used?
      case:
        set: [jade.at=f6, jade.wounds=1, turn.side=heroes, turn.sun=9]
        check: jade heal
        answer: true
    with-zombies:
      says: >-
        A Hero may use Youth with Zombies on her space. She heals first, and must still fight them all at the end of her
        go.
      sources: ["pack/Jade", "base/Who has to Fight?"]
      yes-to:
        - Can Jade heal with a zombie in her space?
        - Can I use Youth while zombies are adjacent?
        - Do I still have to fight after healing with Youth?
        - Johnny is wounded and has two zombies on him. Can he use Youth before fighting?
        - zed's right on top of jade, can she still heal up
        - healed with youth, do i still gotta fight the zed on me
        - Jade has a zombie on her case, she can anyway cure herself?
        - Can I heal with Youth while there's a zombie in my space?
      no-to:
        - Does a zombie in my square prevent Youth?
        - Does using Youth let me skip the fight?
        - Must Jade be clear of zombies to heal?
        - Does my space have to be empty of zombies for Youth?
      open:
        - What happens if I use Youth on a space with a zombie?
      rests-on: [fight.hero-turn]
      case:
        set: [jade.at=a1, jade.wounds=1, z1.at=a1, turn.side=heroes, turn.sun=9]
        check: jade heal
        answer: true
    rest-of-the-go:
      says: >-
        Youth replaces only the Move Action. The Hero may still exchange Items and make a ranged attack afterwards, in
        the same go.
      sources: ["pack/Jade", "base/The Hero Turn"]
      yes-to:
        - Can Jade shoot after healing?
        - Can I trade items on the turn I use Youth?
        - Do I get the rest of my turn after using Youth?
        - Can a student heal and fire a gun in the same turn?
        - jade rested up, can she still pop off a shot
        - After that Jade is cured, she can still use her pistol?
        - Can Billy use Youth and still shoot that turn?
      no-to:
        - Does Youth take my whole turn?
        - Do I lose my ranged attack when I heal with Youth?
        - Does Jade's turn end when she heals?
        - Does healing with Youth stop me from passing a weapon?
        - is that my whole go if i use youth
      open:
        - What else can I do in the turn that I use Youth?
      rests-on: [turn.steps]
      case:
        set: [jade.at=a1, jade.wounds=1, jade.items=revolver, z1.at=a3, turn.side=heroes, turn.sun=9]
        after: [jade heal]
        check: jade shoot z1 revolver
        answer: true
    own-go-only:
      says: >-
        Youth is used only as the Move Action of the Hero's own go. It cannot be used in a fight, after one or in the
        Zombie Turn, so it never saves her from a killing wound.
      sources: ["pack/Jade", "base/The Hero Turn"]
      yes-to:
        - Do I have to wait for my own turn to use Youth?
        - Must Jade heal before she fights in her turn?
        - Does Jade die from her last wound even though she has Youth?
      no-to:
        - Can Jade heal during the zombie turn?
        - Can I use Youth in the middle of a fight?
        - Can Youth save me from a fatal wound?
        - I stood still, fought and got hurt. Can I use Youth now?
        - jade's about to die, can she youth out of it
        - Can I use Youth between two fights?
        - can the kid heal on the zeds' go
        - The zombie gives the last wound to Jade, she can cure quickly before to die?
      open:
        - When can Youth be used?
      rests-on: [turn.steps]
      case:
        set: [jade.at=a1, jade.wounds=1, z1.at=a1, z2.at=a1, turn.side=heroes, turn.sun=9]
        after: ["jade fight z1 rolled 2,5 against 1"]
        check: jade heal
        answer: false
    no-limit:
      says: >-
        Youth has no limit in a game. A Hero who has it may heal in any go, as often as she gives up her Move Action.
      yes-to:
        - Can Jade use Youth more than once per game?
        - Can I heal with Youth every turn?
        - Can a student heal two turns in a row?
        - Is Youth unlimited?
        - can jade just spam heal every round
        - used youth already, can i do it again later
        - The young girl can cure herself how many times she wants in the game?
      no-to:
        - Is Youth once per game?
        - Does Youth have a cooldown?
        - Does Jade's healing run out?
        - Is there a limit on how many times Jade can heal?
      open:
        - How often can I use Youth?
      case:
        set:
          [scenario=hunt-for-survivors, board.pits=l12, jade.at=a1, jade.wounds=1, z1.at=a1, turn.side=heroes,
           turn.sun=9]
        after:
          [jade heal, "jade fight z1 rolled 2,5 against 1", "jade fight z1 rolled 2,2 against 6",
           zombies spawn rolled 1]
        check: jade heal
        answer: true
    who-has-it:
      says: >-
        Jade has Youth, Johnny and Billy are reported to, and the other Students, Sally and Jenny, are assumed to.
        Stacy, Victor and Mr. Goddard do not, and the other adults are taken not to.
      sources: ["pack/Jade", "sheet/Johnny; Billy"]
      yes-to:
        - Does Jade have Youth?
        - Does Billy have Youth?
        - Can Johnny heal instead of moving?
        - Do all the students have Youth?
        - Can Billy rest to heal the way Jade does?
        - can jade heal herself like the other teens
        - Can Jade heal?
        - Can Jade heal herself?
        - Can Jade heal her own wounds?
      no-to:
        - Can Victor heal by giving up his move?
        - Does Stacy have Youth?
        - Can Mr. Goddard rest to heal?
        - Can any hero skip moving to heal?
        - Is Jade the only hero with Youth?
        - can the convict take a breather and heal like jade
        - The professor also can repose for cure himself like Jade?
      open:
        - Which heroes have Youth?
        - Which heroes are Students?
        - who else gets the youth heal
      case:
        set: [victor.at=a1, victor.wounds=1, turn.side=heroes, turn.sun=9]
        check: victor heal
        answer: false
goddard.fire:
  rule: >-
    While he lives, Mr. Goddard has Fire. He ignores Lights Out, can throw it at a Gas Marker without losing it, and
    satisfies any scenario's need for a Fire item. It is not a card and takes no slot.
  source: pack/Mr. Goddard; Questions and Clarifications
  says: {not-a-card: "His Fire cannot be found, passed or discarded."}
  points:
    overview:
      open:
        - How does Mr. Goddard's Fire ability work?
        - What does the chemistry teacher's Fire do?
        - What does it mean that Goddard always has fire?
        - whats the teacher's fire thing do
        - goddard always has fire, meaning what exactly
        - Can someone explain the Fire ability on Mr. Goddard's sheet?
        - What is the chemistry teacher's flame good for?
        - what can i do with goddard's fire
        - How do we play Goddard's built-in lighter?
        - whats the chem teacher's deal
        - The professor of chemistry has always the fire, what it signifies?
        - what's the science guy's burner for
    always-has-it:
      says: >-
        Mr. Goddard always counts as holding a Fire item, from the moment he enters play. He needs no card for it, and
        nothing uses it up or makes him discard it.
      yes-to:
        - Does Mr. Goddard start the game with fire?
        - Does Goddard count as having a Fire item?
        - Does the teacher have fire even with no items at all?
        - so goddard's just always got a light on him
        - Does Mr. Goddard have a source of fire without searching for one?
        - Is Goddard's Fire permanent?
      no-to:
        - Does Goddard need to find a lighter to have fire?
        - Do I take a Lighter card from the deck for Mr. Goddard?
        - Can a zombie card make Goddard discard his fire?
        - Can Goddard's fire run out?
        - do i gotta dig out a lighter card for the teacher
        - can the zeds make the teacher drop his fire
        - Does the teacher's flame ever get used up?
        - The professor must find a briquet in the deck for have his fire?
      open:
        - Which card represents Mr. Goddard's fire?
      case:
        set: [goddard.at=a1]
        query: has-fire goddard
        answer: true
    lights-out:
      says: >-
        Mr. Goddard ignores Lights Out and moves through a dark building at full speed. The marker stays, and other
        Heroes gain nothing from being with him.
      sources: ["pack/Mr. Goddard"]
      yes-to:
        - Does Mr. Goddard ignore Lights Out?
        - Can Goddard move normally in a dark building?
        - Is the chemistry teacher immune to Light Out?
        - Are the heroes with Goddard still slowed by Lights Out?
        - can goddard just stroll through the dark building
        - blackout does nothing to goddard, right?
        - The zombies cut the power in the school. Does Goddard still get his full movement roll?
        - Can Goddard cross a Lights Out building without a flashlight?
        - Can the chemistry guy run at his normal speed where the lights are off?
        - Can Mr. Goddard move at full speed through a building with the power cut?
      no-to:
        - Does Lights Out stop Mr. Goddard's move?
        - Does Goddard light the way for other heroes?
        - Does Goddard remove the Lights Out marker when he enters?
        - Does Goddard need a torch in the dark?
        - lights are out, does the teacher have to crawl like everyone else
        - i'm with the teacher in the dark, do i get to move normal too
        - does the teacher turn the lights back on
        - Is Mr. Goddard slowed to one space in an unlit building?
        - Does the card that makes a building dark affect the chemistry teacher?
        - Is Mr Goddard slowed down by Lights Out?
        - does a blackout make the science teacher any slower
        - lights out on the school, does mr. goddard only get one square
        - The professor is made slow in the house without light?
        - does lights out affect the chem teacher
      open:
        - How does Lights Out affect Mr. Goddard?
        - What happens when Goddard walks into a darkened building?
        - how fast does mr goddard go in a lights out building
      rests-on: [card.lights-out]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, board.buildings.bank.lights_out=true,
           goddard.at=c2, turn.side=heroes, turn.sun=9]
        check: goddard move b2 a2 a1 rolled 3
        answer: true
    throw-at-gas:
      says: >-
        Mr. Goddard may throw his Fire at a Gas Marker like any Fire item: as his ranged attack, at up to 2 spaces,
        lighting it on a 3 or more.
      sources: ["pack/Questions and Clarifications", "base/Gas Markers"]
      yes-to:
        - Can Mr. Goddard ignite a gas marker with his fire?
        - Can Goddard throw his fire at a Flammable token?
        - Does Goddard still have to roll to light the gasoline?
        - Does throwing his fire use Goddard's ranged attack?
        - can the teacher lob his fire at the gas puddle
        - Can Goddard set spilled gasoline alight without a Lighter card?
        - Gasoline lies two spaces from Mr. Goddard. May he throw his Fire at it?
        - The professor can launch his fire on the gasoline on the floor?
      no-to:
        - Does Goddard light a gas marker automatically?
        - Can Goddard ignite gas from three spaces away with his fire?
        - Can Goddard throw his fire and shoot a gun in the same turn?
        - does the gas just go boom for goddard with no roll
      open:
        - What is the range of Goddard's fire?
        - What does Goddard need to roll to set off a gas marker?
        - how far can goddard chuck his flame
      rests-on: [gas.markers]
      case:
        set: [goddard.at=a1, board.gas=a3, turn.side=heroes, turn.sun=9]
        check: goddard ignite a3 fire
        answer: true
    kept-when-thrown:
      says: >-
        Mr. Goddard keeps his Fire when he throws it, hit or miss, so he can throw it again in a later go and still
        ignores Lights Out.
      sources: ["pack/Questions and Clarifications"]
      yes-to:
        - Does Goddard keep his fire after throwing it?
        - Can Mr. Goddard throw his fire again next turn?
        - Does Goddard still ignore Lights Out after he has thrown his fire?
        - Goddard threw his fire and missed. Does he still have it?
        - does goddard get his flame back after chucking it
        - can the teacher keep torching gas turn after turn
        - Goddard blew up a gas marker last round. Does he still count as having Fire?
        - Is Goddard's Fire reusable after a throw?
        - science guy torched the puddle last go, has he still got his flame for the next one
      no-to:
        - Does Goddard lose his fire when he throws it?
        - Is Goddard's fire discarded like a lighter when it ignites gas?
        - Is throwing Goddard's fire once per game?
        - teacher lobbed his fire at the gas, is it gone now
        - is goddard's fire a one and done
        - Does Mr. Goddard have to fetch his Fire after tossing it?
        - Is the teacher's Fire spent once it has lit gasoline?
        - After that the professor has launched his fire, he is without for the rest of the game?
        - Goddard threw his built-in fire at a gas marker. Has he lost it for the rest of the game?
        - If Mr. Goddard throws his built-in fire at a gas marker, is it gone for the rest of the game?
        - Does Mr. Goddard lose his fire for good after throwing it at gas?
      open:
        - How many times can Mr. Goddard throw his fire?
        - What happens to Goddard's fire after it is thrown?
        - Does Goddard keep or lose his Fire when he throws it?
      case:
        set: [goddard.at=a1, board.gas=a3, turn.side=heroes, turn.sun=9]
        after: [goddard ignite a3 fire rolled 5]
        query: has-fire goddard
        answer: true
    dynamite:
      says: >-
        Mr. Goddard's Fire lights any Dynamite that he throws himself, with no other Item. It is no help to another
        Hero's Dynamite, even on his space.
      sources: ["pack/Mr. Goddard", "deck/Dynamite"]
      yes-to:
        - Can Mr. Goddard use dynamite without a lighter?
        - Does Goddard's fire light dynamite?
        - Is dynamite all that the teacher needs to blow up zombies?
        - Does another hero need her own Fire item for dynamite even when Goddard is with her?
        - teacher found dynamite, can he just light it and chuck it
        - Does Goddard's ability supply the flame that Dynamite requires?
        - Can Mr. Goddard light the fuse on his own stick of dynamite?
        - The professor finds the dynamite, he can light it without other object?
        - Can Mr. Goddard light dynamite without finding a lighter?
        - Can the chemistry teacher light Dynamite without a Lighter?
        - The science teacher always has fire on him. Can he light dynamite without a lighter?
      no-to:
        - Does Goddard need a Fire card to throw dynamite?
        - Can Goddard light another hero's dynamite?
        - Sally has dynamite and stands with Goddard. Can she use his fire?
        - does goddard need a lighter for the tnt
        - can the teacher give my dynamite a light
        - Johnny holds Dynamite in the teacher's square. Does Goddard's Fire let him throw it?
        - Does Mr. Goddard need a lighter to throw dynamite?
      open:
        - What does Mr. Goddard need to throw dynamite?
      rests-on: [item.dynamite]
      case:
        set: [goddard.at=a1, goddard.items=dynamite, z1.at=a3, turn.side=heroes, turn.sun=9]
        check: goddard use dynamite a3 rolled 4
        answer: true
    no-slot:
      says: >-
        Mr. Goddard's Fire is an ability and not a card, so it is taken to fill no slot. He may carry four Items
        besides, two of them weapons.
      sources: ["pack/Mr. Goddard", "base/Items"]
      yes-to:
        - Can Goddard carry four items as well as his fire?
        - Can Mr. Goddard still hold two weapons?
        - Is Goddard's fire free of the carrying limit?
        - can goddard lug four things plus his fire
        - goddard's fire doesn't count against his limit, right?
      no-to:
        - Does Goddard's fire count towards the four item limit?
        - Does Mr. Goddard's fire take up an inventory slot?
        - Does his fire count as one of Goddard's two weapons?
        - Is Goddard limited to three item cards?
        - does the teacher's flame hog a slot
        - Does Goddard's Fire reduce how much he can carry?
        - The fire of the professor occupies one of his four places?
        - Does the teacher's fire count as one of his four items?
      open:
        - How many items can Mr. Goddard carry?
      rests-on: [item.limits]
      case:
        set: [goddard.at=a1, "goddard.items=revolver,crowbar,ammo,first-aid-kit"]
        query: can-carry goddard
        answer: true
    cannot-pass:
      says: >-
        Mr. Goddard's Fire is his alone. It cannot be given, lent or dropped, and it is gone when he dies or turns into
        a Zombie Hero.
      yes-to:
        - Is Goddard's fire lost when he dies?
        - Is Mr. Goddard the only one who can use his fire?
        - Does the fire always stay with Goddard?
        - Does the teacher's flame vanish when he is killed?
      no-to:
        - Can Goddard give his fire to another hero?
        - Can I trade for the teacher's fire?
        - Can another hero pick up Goddard's fire after he is killed?
        - Does zombie Goddard still have fire?
        - Can I borrow Goddard's lighter?
        - can the teacher toss his lighter to sally
        - goddard croaked, can we loot his fire
        - Can Goddard's Fire be exchanged like an ordinary item?
        - The professor can lend his fire to my personage?
      open:
        - What happens to Mr. Goddard's fire when he dies?
      case:
        set: [goddard.at=a1, hero.at=a1, turn.side=heroes, turn.sun=9]
        check: goddard give hero fire
        answer: false
    scenario:
      says: >-
        Mr. Goddard's Fire meets a scenario's need for a Fire item, but only while he is alive and able to use it.
      sources: ["pack/Questions and Clarifications"]
      yes-to:
        - Does Goddard's fire count for a scenario that needs a Fire item?
        - Can Mr. Goddard satisfy a find-fire objective?
        - Do we need another Fire item for the objective if Goddard dies?
        - Does the teacher's fire count as a scenario search item?
        - mission needs a fire item, does the teacher cover it
        - Is a living Mr. Goddard enough when the scenario tells us to find Fire?
        - Can Goddard's ability stand in for the Fire item in a scenario goal?
        - The scenario demands an object of fire, the one of the living professor is valid?
      no-to:
        - Do we still have to find a lighter for a Fire objective when Goddard is alive and able to use his own?
        - Does Goddard's fire still count for the scenario after he dies?
        - Does a scenario's Fire item have to be an actual card?
        - teacher's dead, does his fire still tick the objective
      open:
        - How does Goddard's fire work with scenario objectives?
      case:
        set: [goddard.at=a1]
        query: has-fire goddard
        answer: true
    not-a-weapon:
      says: >-
        Mr. Goddard's Fire is neither a weapon nor a Torch card. It cannot attack a Zombie, does nothing in a fight, and
        does not make a Pitchfork sturdier.
      sources: ["pack/Mr. Goddard"]
      yes-to:
        - Does Goddard fight with the normal two dice despite his fire?
        - Does Goddard need gas or dynamite to hurt zombies with his fire?
        - Does Goddard need a real Torch for the pitchfork bonus?
      no-to:
        - Can Goddard throw his fire at a zombie?
        - Does Goddard's fire give him a combat bonus?
        - Does Mr. Goddard's fire count as a Torch?
        - Can Goddard use his fire to make a zombie reroll?
        - Is Goddard's fire a weapon?
        - can the teacher just set a zed on fire
        - Does Goddard's Fire add a fight die?
        - can goddard whack zeds with his flame
        - The professor can burn directly a zombie with his fire?
      open:
        - What does Goddard's fire do in a fight?
      rests-on: [item.torch, item.pitchfork]
      case:
        set: [goddard.at=a1, goddard.items=pitchfork]
        query: breaks goddard pitchfork 2
        answer: true
goddard.quick-thinking:
  rule: >-
    Quick Thinking: whenever he likes, Mr. Goddard may discard two Items to draw a Hero card, or to take any Event from
    the discards, even a Play Immediately or Townsfolk one.
  source: pack/Mr. Goddard
  says:
    no-ability: "{0} does not have Quick Thinking."
    lacks: "{0} cannot pay with {1}."
    excluded: By the English card, that kind of Event is excepted from the following.
    trades: "{0} discards {1} and {2} for Quick Thinking."
    draws: &draws "{0} draws {1:Hero card/Hero cards}."
  points:
    overview:
      open:
        - How does Quick Thinking work?
        - What does Mr. Goddard's Quick Thinking do?
        - What can the teacher get for discarding two items?
        - whats quick thinking do
        - how's the teacher's two-for-one thing work
        - Can someone explain Goddard's item recycling ability?
        - What are the steps for using Quick Thinking?
        - goddard's got a pile of junk, what can he do with it
        - How does the chemistry teacher turn items into cards?
        - The power of the professor where he throws two objects, how it functions?
        - science guy's trade-in thing, what do i get
    one-card:
      says: >-
        For two Items, Quick Thinking gives Mr. Goddard one card: either the top card of the Hero deck, or an Event of
        his choice from the Hero discards.
      yes-to:
        - Can Goddard discard two items to draw a hero card?
        - Can Quick Thinking take an event from the discard pile?
        - Do I get to choose which discarded event Goddard takes?
        - Can Goddard get back a used Just a Scratch?
        - can the teacher bin two bits of junk for a fresh card
        - can goddard dig through the discards for the event he wants
        - Can Mr. Goddard swap a crowbar and a bat for the top hero card?
        - Is the reward for Quick Thinking just a single card?
        - Can Goddard recover Faith from the discards by giving up two items?
        - can the science guy scrap two things to get a used event back
      no-to:
        - Does Quick Thinking give both a draw and an event?
        - Do I draw two cards with Quick Thinking?
        - Can Goddard search the deck for a card with Quick Thinking?
        - Does Goddard have to take the top card of the discard pile?
        - ditch two items, get two cards with goddard?
        - Do I get the deck card and the discarded Event together from Quick Thinking?
        - May Goddard choose any card he likes from the draw deck?
        - The professor throws two objects and he fishes two cards?
      open:
        - How many cards does Quick Thinking give?
        - Does Quick Thinking draw from the deck or the discards?
        - quick thinking, top of the deck or pick from the pile
        - What can Goddard get by throwing away two items?
      case:
        set: [goddard.at=a1, "goddard.items=torch,crowbar", turn.side=heroes, turn.sun=9]
        after: [goddard think torch crowbar]
        query: value pieces.goddard.draws
        answer: 1
    events-only:
      says: >-
        From the discards, Quick Thinking takes only an Event, and only from the Hero pile. It never fetches an Item, a
        weapon or a Zombie card.
      yes-to:
        - Is Quick Thinking limited to events when taking from the discard pile?
        - Does the card Goddard recovers have to be an event?
        - Does Goddard's event have to come from the hero discards?
        - goddard can only pull events from the pile, right?
      no-to:
        - Can Goddard take a weapon from the discard pile with Quick Thinking?
        - Can Quick Thinking get back a discarded item?
        - Can Goddard trade two items for the shotgun in the discards?
        - Can Goddard take back one of the items he just discarded?
        - Can Quick Thinking take a card from the zombie discard pile?
        - can the teacher fish the chainsaw out of the discards
        - quick thinking to get my busted bat back?
        - Can Goddard retrieve a used First Aid Kit with Quick Thinking?
        - Does Quick Thinking let me take any card at all from the discard pile?
        - With two objects the professor can recuperate a pistol from the discarded cards?
        - can quick thinking grab a shotgun out the discards
        - Can Goddard trade two items for any card in the discards?
      case:
        set:
          [goddard.at=a1, "goddard.items=torch,crowbar", "discards.heroes=revolver,faith", turn.side=heroes, turn.sun=9]
        check: goddard think torch crowbar event found revolver
        answer: false
    which-events:
      says: >-
        By the booklet, Quick Thinking may take any discarded Event, even a Play Immediately or Townsfolk one. Players
        report that the English card excludes those two kinds, so check your sheet.
      open:
        - Can Goddard take a Townsfolk card with Quick Thinking?
        - Can Quick Thinking retrieve a Play Immediately event?
        - Can Mr. Goddard get Just What I Needed back from the discards?
        - Can Goddard recover Doc Brody or Principal Gomez?
        - Which events can Quick Thinking take?
        - Are Townsfolk events excluded from Quick Thinking?
        - Can Goddard fish Townsfolk out of the discard pile in Save the Townsfolk?
        - Does Quick Thinking include or exclude Play Immediately cards?
        - Can Goddard take any event at all from the discards?
        - can the teacher fish jeb back out
        - quick thinking on a play immediately card, ok or nah
        - any events goddard isn't allowed to grab
        - can goddard keep recycling townsfolk cards
        - Are there restrictions on the kind of Event that Goddard recovers?
        - Farmer Sty is in the discard pile. May Mr. Goddard take him with Quick Thinking?
        - Does Quick Thinking work on Townsfolk events?
        - What kinds of Event are off limits for Quick Thinking?
        - The professor can recuperate whichever event, also the ones of play immediately?
        - >-
          Our Goddard player keeps trading two junk items for Doc Brody out of the discard pile. Is that really allowed?
      disputes: [quick-thinking]
      case:
        set: [goddard.at=a1, "goddard.items=torch,crowbar", turn.side=heroes, turn.sun=9]
        check: goddard think torch crowbar townsfolk-event
        answer: true
    any-time:
      says: >-
        Mr. Goddard may use Quick Thinking at any time: in another Hero's go, in the Zombie Turn, or even in the middle
        of a fight.
      yes-to:
        - Can Goddard use Quick Thinking during the zombie turn?
        - Can I use Quick Thinking in the middle of a fight?
        - Can Mr. Goddard use Quick Thinking on another hero's turn?
        - Goddard is losing a fight. Can he discard two items to grab an event?
        - Can Quick Thinking be used after Goddard has moved?
        - teacher's about to get bit, can he quick think right now
        - can goddard do his swap on the zeds' go
        - Can Quick Thinking be used after the fight dice are rolled?
        - quick thinking whenever i want?
        - The professor can exchange his two objects for a card also when the zombies are playing?
      no-to:
        - Is Quick Thinking only for Goddard's own turn?
        - Do I have to wait until the fight is over to use Quick Thinking?
        - Must Quick Thinking be used at the start of the turn?
        - do i gotta wait for the teacher's go to cash in two items
        - Is Quick Thinking restricted to the Hero Turn?
      open:
        - When can Mr. Goddard use Quick Thinking?
        - At what moment may Goddard trade in his two items?
      case:
        set: [goddard.at=a1, "goddard.items=torch,ammo", z1.at=a1, turn.side=zombies, turn.sun=9]
        after: ["goddard engage z1 rolled 1,2 against 5"]
        check: goddard think torch ammo
        answer: true
    no-action:
      says: >-
        Quick Thinking is neither a Move Action nor a Search. Mr. Goddard may use it anywhere, even where he cannot
        Search, and still move or Search in the same go.
      yes-to:
        - Can Goddard use Quick Thinking and still move?
        - Can Mr. Goddard search and use Quick Thinking in the same turn?
        - Does Quick Thinking work outdoors?
        - Is Quick Thinking a free action?
        - Can Goddard use Quick Thinking in a Taken Over building?
        - can goddard cash in his junk out in the street
        - can the science guy do his two for one and still flip the counter that go
      no-to:
        - Does Quick Thinking use Goddard's move action?
        - Does Goddard have to be in a building for Quick Thinking?
        - Does Quick Thinking count as searching?
        - does quick thinking eat the teacher's move
        - Does using Quick Thinking cost Goddard his search?
      open:
        - Where can Goddard use Quick Thinking?
      case:
        set: [goddard.at=a1, "goddard.items=torch,crowbar", turn.side=heroes, turn.sun=9]
        after: [goddard think torch crowbar found revolver]
        check: goddard move a3 rolled 2
        answer: true
    any-two-items:
      says: >-
        Quick Thinking costs any two Item cards that Mr. Goddard holds himself, weapons included. One Item is not
        enough, and Events or another Hero's Items cannot pay.
      yes-to:
        - Can Goddard discard weapons for Quick Thinking?
        - Can I pay for Quick Thinking with two copies of the same item?
        - Do both items have to be Goddard's own?
        - Can Goddard pay with items that another hero gave him?
        - can the teacher bin a gun and a bat for quick thinking
        - Will any pair of Goddard's item cards pay for Quick Thinking?
      no-to:
        - Can Goddard discard events for Quick Thinking?
        - Can I use Quick Thinking with just one item?
        - Can another hero in Goddard's space discard items for Quick Thinking?
        - Do the two items for Quick Thinking have to match?
        - only got one thing on goddard, enough for quick thinking?
        - can i pitch event cards from my hand for the teacher's swap
        - Can Sally contribute one of the two items for Quick Thinking?
        - The professor has one only object, it is sufficient for Quick Thinking?
      open:
        - What can Goddard discard to pay for Quick Thinking?
        - How many items does Quick Thinking cost?
        - What is the price of Quick Thinking?
      case:
        set: [goddard.at=a1, goddard.items=crowbar, hero.at=a1, hero.items=torch, turn.side=heroes, turn.sun=9]
        check: goddard think crowbar torch
        answer: false
    not-his-fire:
      says: >-
        Mr. Goddard's own Fire is not a card, so it is taken not to count as one of the two Items for Quick Thinking.
        The same goes for a Townsfolk marker or the Keys marker.
      yes-to:
        - Does Goddard need two real item cards besides his fire for Quick Thinking?
        - Does Quick Thinking have to be paid in cards rather than markers?
        - Does Goddard keep his fire when he uses Quick Thinking?
        - goddard can't pay with his fire, right?
        - Must both Quick Thinking discards be actual cards?
      no-to:
        - Can Goddard discard his fire for Quick Thinking?
        - Does his fire count as one of the two items?
        - Goddard has one item plus his fire. Can he use Quick Thinking?
        - Can I discard a Townsfolk marker to pay for Quick Thinking?
        - Can the truck keys token pay for Quick Thinking?
        - can the teacher bin his own flame as one of the two
        - fire plus a crowbar, is that two items for quick thinking
        - can goddard cash in a survivor chit for quick thinking
        - Is Mr. Goddard's built-in Fire an item that he can spend on Quick Thinking?
        - Can the teacher discard his permanent lighter to draw a card?
        - teacher's holding a bat and the truck keys counter, can he scrap those two for a card
        - I only have one real item on Mr. Goddard. Can I discard his fire as the second one for Quick Thinking?
        - Can Goddard count his fire as one of the two items for Quick Thinking?
      rests-on: [goddard.fire]
      case:
        set: [goddard.at=a1, goddard.items=crowbar, turn.side=heroes, turn.sun=9]
        check: goddard think crowbar fire
        answer: false
    no-limit:
      says: >-
        Quick Thinking has no limit in a turn or a game. Mr. Goddard may use it again whenever he has two more Items,
        even one that it has just drawn.
      yes-to:
        - Can Goddard use Quick Thinking twice in a turn?
        - Can I discard four items for two cards with Goddard?
        - Can an item drawn with Quick Thinking pay for another use?
        - Can Goddard keep using Quick Thinking as long as he has items?
        - can the teacher spam quick thinking
        - got four bits of junk on goddard, can i go twice
        - The professor has four objects, he can make Quick Thinking two times of suite?
      no-to:
        - Is Quick Thinking once per turn?
        - Is Quick Thinking once per game?
        - Does Goddard have to wait a round between uses of Quick Thinking?
        - Is there a cap on uses of Quick Thinking?
      open:
        - How often can Mr. Goddard use Quick Thinking?
      case:
        set: [goddard.at=a1, "goddard.items=torch,crowbar,ammo", turn.side=heroes, turn.sun=9]
        after: [goddard think torch crowbar found revolver]
        check: goddard think ammo revolver
        answer: true
    over-the-limit:
      says: >-
        Since Quick Thinking works at any time, Mr. Goddard is taken to be able to use it on gaining a fifth Item,
        spending two instead of simply discarding one.
      sources: ["pack/Mr. Goddard", "base/Items"]
      yes-to:
        - Can Goddard use Quick Thinking when he draws a fifth item?
        - Can Quick Thinking get Goddard back under the item limit?
        - Goddard is full and finds another item. Can he trade two in for a card?
        - Can Goddard spend a third weapon on Quick Thinking instead of dropping it?
        - teacher's maxed out and drew a fifth thing, quick think instead of binning?
        - May Goddard spend an excess item on Quick Thinking before he has to drop it?
        - The professor finds a fifth object, he can pay two for a card instead to throw one?
      no-to:
        - Must Goddard discard down to four items before using Quick Thinking?
        - Does Quick Thinking let Goddard keep five items?
        - Is a fifth item lost before Goddard can spend it on Quick Thinking?
      open:
        - How does Quick Thinking work with the carrying limit?
      rests-on: [item.limits]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, goddard.at=a1,
           "goddard.items=torch,crowbar,ammo,lighter", turn.side=heroes, turn.sun=9]
        after: [goddard search found first-aid-kit]
        check: goddard think torch first-aid-kit
        answer: true
stacy.daring:
  rule: "Daring: Stacy may enter a Taken Over building, and Search it, though not both in one go."
  source: pack/Stacy
  says: {no-stacy: "Only Stacy could go in, and she cannot get there."}
  points:
    overview:
      open:
        - How does Stacy's Daring ability work?
        - What does Daring do?
        - What can the reporter do about Taken Over buildings?
        - whats stacy's daring thing
        - what's daring mean on the reporter's sheet
        - Can someone explain Daring to me?
        - How does Stacy interact with buildings that the zombies have taken?
        - how's the journalist's taken over power work
        - What is the benefit of Stacy being Daring?
        - The journalist woman, what she can do with the houses conquered by zombies?
    may-enter:
      says: >-
        Daring lets Stacy move into, through and out of a Taken Over building as if it had no marker, with no roll or
        cost.
      yes-to:
        - Can Stacy enter a Taken Over building?
        - Can the reporter cut through an overrun building?
        - Can Stacy leave a Taken Over building and go back in?
        - Does Stacy ignore the Taken Over marker when she moves?
        - zeds took the diner, can stacy just waltz in
        - can stacy shortcut through the taken over gym
        - Is Stacy allowed inside a building that the zombies have captured?
        - The hospital has a Taken Over marker. May Stacy walk in through the door?
        - Can Stacy go into an overrun building without the card being cancelled?
        - The journalist has the right to enter in a house that the zombies control?
        - horde's seized the church and none of us can get in, can the news lady
        - Can Stacy go into a building the zombies have overrun?
        - Can the reporter lady go into a building the zombies have taken?
      no-to:
        - Does Taken Over keep Stacy out?
        - Does Stacy have to roll to get into a Taken Over building?
        - Does Stacy have to be inside already to use Daring?
        - Is Daring once per game?
        - is the reporter locked out of an overrun place like the rest of us
        - does it cost stacy anything extra to barge into a taken over place
        - Does the Taken Over token block the journalist's movement?
      open:
        - Which hero can go into a Taken Over building?
        - who can get into a building the zeds took
      rests-on: [card.taken-over]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, board.buildings.bank.taken_over=true,
           stacy.at=c2, turn.side=heroes, turn.sun=9]
        check: stacy move b2 a2 rolled 2
        answer: true
    may-search:
      says: >-
        Daring lets Stacy Search a Taken Over building as usual. A Pick Up is a Search, so she may use that too.
      sources: ["pack/Stacy", "base/Pick Up:"]
      yes-to:
        - Can Stacy search in a Taken Over building?
        - Can Stacy use the Pick Up of a Taken Over building?
        - The police station is Taken Over. Can Stacy get a discarded shotgun there?
        - Can the journalist search an overrun building every turn?
        - can stacy loot a place the zeds took over
        - reporter's in the overrun gun shop, can she grab the pick up
        - stacy can rummage in taken over buildings, right?
        - May Stacy draw a card by searching a captured building?
        - The barn was Taken Over with Stacy inside. Can she keep searching it?
        - The journalist can look for objects in the house conquered by the zombies?
        - The gun shop got Taken Over and I'm playing the reporter. Can Stacy still go in there and search?
      no-to:
        - Does Taken Over stop Stacy from searching?
        - Is Daring only for movement?
        - Must Taken Over be cancelled before Stacy can search there?
        - taken over means no looting even for stacy?
        - Does Stacy lose her search when her building is overrun?
      open:
        - Who can search a Taken Over building?
      rests-on: [card.taken-over, town.pick-up]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, board.buildings.bank.taken_over=true,
           stacy.at=a1, turn.side=heroes, turn.sun=9]
        check: stacy search
        answer: true
    not-both:
      says: >-
        Daring gives Stacy no extra action. Moving and Searching each take her Move Action, so she enters a Taken Over
        building in one go and Searches it in a later one.
      sources: ["pack/Stacy", "base/Move Action"]
      yes-to:
        - Does Stacy still have to choose between moving and searching?
        - Must Stacy wait a turn after entering a Taken Over building to search it?
        - Does Stacy's search still use her move action?
        - stacy still only gets move or search, right?
        - Can Stacy walk into a building the zombies have taken over and search it next turn?
      no-to:
        - Can Stacy move and search in the same turn?
        - Does Daring let Stacy enter a Taken Over building and search it in one turn?
        - Does Daring give Stacy a free search?
        - Stacy's sheet says move and search. Does she get both at once?
        - stacy runs into the overrun diner, can she loot it same go
        - Does Daring give Stacy both a move and a search each turn?
        - The journalist enters in the conquered house and searches immediately in the same turn?
      open:
        - What does move and search mean in Stacy's Daring?
      rests-on: [hero.search]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, board.buildings.bank.taken_over=true,
           stacy.at=c2, z1.at=b2, turn.side=heroes, turn.sun=9]
        after: [stacy move b2 rolled 1]
        check: stacy search
        answer: false
    only-her:
      says: >-
        Daring is for Stacy alone. Her going in does not remove the Taken Over marker, and other Heroes still cannot
        enter or Search, even with her.
      sources: ["pack/Stacy", "deck/My God, They've Taken the... (Taken Over)"]
      yes-to:
        - Does the building stay Taken Over after Stacy goes in?
        - Are the other heroes still shut out while Stacy is inside?
        - Does Daring apply only to Stacy herself?
        - is the place still taken over once the reporter's been in
      no-to:
        - Can other heroes follow Stacy into a Taken Over building?
        - Does Stacy remove the Taken Over marker?
        - Can a hero in Stacy's space search a Taken Over building too?
        - Can Stacy free a building by killing the zombies in it?
        - Can Stacy bring a friend along with Daring?
        - can i tag along with stacy into the overrun place
        - Does Stacy's entering open a Taken Over building to the team?
        - If the news lady goes in first, the others can enter behind her in the conquered house?
      rests-on: [card.taken-over]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, board.buildings.bank.taken_over=true,
           stacy.at=b2, hero.at=c2, turn.side=heroes, turn.sun=9]
        check: hero move b2 rolled 1
        answer: false
    nothing-else:
      says: >-
        Daring beats only the Taken Over marker. Zombies in the building still stop Stacy and must be fought, and walls,
        Locked Door and Lights Out hinder her as usual.
      yes-to:
        - Does Stacy have to fight the zombies in a Taken Over building?
        - Do zombies still stop Stacy's move inside an overrun building?
        - Does Locked Door work on Stacy?
        - Does Lights Out affect Stacy?
        - Must Stacy stop when she meets a zombie in a Taken Over building?
        - In the conquered house, the journalist must anyway combat the zombies on her case?
      no-to:
        - Can Stacy walk through zombies with Daring?
        - Does Daring let Stacy ignore Lights Out?
        - Can Stacy ignore a locked door?
        - Is Stacy safe from attack in a Taken Over building?
        - Can Stacy enter a Taken Over building through a wall?
        - do the zeds in there just ignore stacy
        - does daring get stacy past a locked door
      rests-on: [move.zombies, card.lights-out, card.locked-door]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, board.buildings.bank.taken_over=true,
           stacy.at=c2, z1.at=b2, turn.side=heroes, turn.sun=9]
        check: stacy move b2 a2 rolled 4
        answer: false
    tokens:
      says: >-
        Stacy may go into a Taken Over building and, in a later go, reveal its Number Token as usual.
      sources: ["pack/Stacy; Number Tokens"]
      yes-to:
        - Can Stacy reveal a number token in a Taken Over building?
        - The last token is in an overrun building. Can Stacy go and flip it?
        - Does Daring let Stacy get at a token that the others can't reach?
        - Can the reporter look for survivors in a Taken Over building?
        - chit's stuck in an overrun building, can stacy flip it
        - Is Stacy able to uncover a numbered counter in a captured building?
        - five discs done and the sixth's in a place the horde seized, can the news lady go and turn it
      no-to:
        - Does Taken Over stop Stacy from flipping a token?
        - Must we cancel Taken Over before Stacy reveals the token there?
        - Can Stacy enter a Taken Over building and flip its token in the same turn?
        - Is a token in a Taken Over building out of reach even for Stacy?
      open:
        - How does Daring work with number tokens?
      rests-on: [token.reveal]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, scenario=hunt-for-survivors,
           board.buildings.bank.token=hidden, board.buildings.bank.taken_over=true, stacy.at=a1, turn.side=heroes,
           turn.sun=9]
        check: stacy reveal
        answer: true
stacy.reckless:
  rule: >-
    Reckless: Stacy draws one extra Hero card a turn for stopping on a Spawning Pit, even if she stood still or
    Searched. Running across one earns nothing.
  source: pack/Stacy; Questions and Clarifications
  says: {draws: "{0} draws a Hero card for Reckless."}
  points:
    overview:
      open:
        - How does Stacy's Reckless ability work?
        - What does Reckless do?
        - What does the reporter get from spawning pits?
        - whats reckless do
        - why would stacy wanna stand on a pit
        - Can someone explain Stacy's spawning pit ability?
        - how's the reporter's free card thing work
        - What are the rules for Reckless on Stacy's sheet?
        - How does the journalist earn extra cards?
        - whats stacy's deal with the red x's
        - Why the journalist receives cards on the place where the zombies are born?
        - Why would Stacy ever want to stand on a spawn point?
    stop-on-it:
      says: >-
        Reckless gives Stacy a Hero card only for stopping on the Spawning Pit's own space. Running across it, or
        stopping beside it, earns nothing.
      sources: ["pack/Stacy"]
      yes-to:
        - Does Stacy draw a card for ending her move on a spawning pit?
        - Does Stacy have to stop on the pit for Reckless?
        - Must Stacy be on the exact spawn point space to get her card?
        - stacy parks on the red x, free card?
        - just passing over a pit gets stacy nothing, right?
        - does stacy gotta actually finish on the spawn for her card
        - Does Stacy earn a hero card by landing on a zombie spawn point?
        - news lady ends her run on the hole the zeds crawl out of, does she get a card
      no-to:
        - Does Stacy get a card for moving through a spawn pit?
        - Does Reckless work next to a spawning pit?
        - Stacy starts on a pit and walks away. Does she draw?
        - Is being in the same building as a pit enough for Reckless?
        - Does Stacy draw for each red X that she passes?
        - stacy ran across a pit, card or no card
        - stacy legged it over the spawn and kept going, does she draw
        - reporter's one square off the pit, close enough for a card
        - Is touching a spawning pit during her move enough for Stacy to draw?
        - Stacy crosses two pits and stops in the street. Does she get any cards?
        - Can Stacy use Reckless without stopping on the pit?
        - Does the journalist draw for halting adjacent to a spawn point?
        - The journalist only passes on the red cross without to stop, she fishes a card?
        - stacy ran over a pit but didnt stop on it, free card?
        - Does Stacy get a Reckless card for running over a pit without stopping?
      open:
        - Where must Stacy be to draw for Reckless?
        - Does Reckless trigger on passing a pit or on stopping there?
      case:
        set: [board.pits=a2, stacy.at=a1, hero.at=l12, turn.side=heroes, turn.sun=9]
        after: [stacy move a2 a3 rolled 2]
        query: value pieces.stacy.draws
        answer: 0
    standing-still:
      says: >-
        Stacy need not move to use Reckless. She draws her card in every go that she spends on a Spawning Pit, even the
        same one turn after turn.
      sources: ["pack/Questions and Clarifications"]
      yes-to:
        - Does Stacy get her Reckless card if she doesn't move?
        - Can Stacy camp on a spawning pit and draw every turn?
        - Stacy starts her turn on a spawn point and stays. Does she draw?
        - Can Stacy use the same pit more than once?
        - can stacy just sit on the pit and farm cards
        - stacy didn't budge off the spawn, card again?
        - Does Reckless trigger when Stacy skips her move on a pit?
        - Stacy has been on the same pit for three rounds. Does she draw each time?
        - The journalist rests on the red cross without moving, she takes a card at each turn?
      no-to:
        - Does Stacy have to move onto the pit that turn to use Reckless?
        - Must Stacy leave the pit and come back to draw again?
        - Does each spawning pit give Stacy only one card per game?
        - does the reporter gotta hop off and back on for another card
        - Is movement required for Stacy's Reckless draw?
      open:
        - What happens if Stacy stands still on a spawning pit?
      case:
        set: [board.pits=a1, stacy.at=a1, hero.at=l12, turn.side=heroes, turn.sun=9]
        after: [stacy move a1 rolled 3]
        query: value pieces.stacy.draws
        answer: 1
    with-a-search:
      says: >-
        Reckless is extra to a Search. If Stacy Searches on a Spawning Pit inside a building, she draws two cards in
        that go, one for each.
      sources: ["pack/Questions and Clarifications"]
      yes-to:
        - Can Stacy search and use Reckless in the same turn?
        - Does Stacy get two cards for searching on a spawning pit?
        - Does Reckless stack with a search?
        - Stacy is on a pit inside a building and searches. Does she get the extra card too?
        - stacy loots while sat on a pit, two cards?
        - can the reporter double dip, search plus pit card
        - Does Reckless still trigger if Stacy searches instead of moving?
        - Stacy begins on an indoor spawning pit and searches. Is the Reckless card on top of that?
        - Can Stacy combine a normal search with her spawning pit draw?
        - The journalist searches in the house and she is on the red cross, it makes two cards?
        - Stacy stayed put on a spawning pit and searched. Does she get her bonus card as well?
        - >-
          Stacy began her turn on a spawning pit inside a building and searched without moving. Does she get the
          Reckless card on top of the search?
        - Stacy starts her turn on a spawning pit inside a building and searches. Does she get two cards?
      no-to:
        - Does Reckless replace Stacy's search?
        - Must Stacy choose between searching and Reckless?
        - Does searching cost Stacy her Reckless card?
        - stacy searched on the spawn, is that just the one card
        - does looting mean stacy misses her pit card
        - Is Stacy limited to one draw when she searches on a spawn point?
      open:
        - How many cards does Stacy draw if she searches on a spawn point?
        - stacy's rummaging on a pit, one card or two
      rests-on: [hero.search]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, board.pits=a1, stacy.at=a1, hero.at=l12,
           turn.side=heroes, turn.sun=9]
        after: [stacy search]
        query: value pieces.stacy.draws
        answer: 2
    once-a-turn:
      says: >-
        Reckless gives Stacy one card a round at most, in her own go. She draws nothing for it in the Zombie Turn, or
        when Zombies spawn on her.
      yes-to:
        - Is Reckless limited to one card per turn?
        - Does Reckless work only in Stacy's own turn?
        - Is it a single card that Stacy draws on a pit?
        - Is one card a round the most that Reckless gives?
      no-to:
        - Does Stacy draw once after moving and again at the end of her turn?
        - Does Stacy get a Reckless card in the zombie turn?
        - Does Stacy draw when zombies spawn on her space?
        - Can Reckless trigger twice in a round?
        - stacy's still on the pit on the zeds' go, another card?
        - can stacy get two pit cards in a go
        - The journalist is on the red cross when the zombies are born, she fishes again?
      open:
        - How many cards can Reckless give in a turn?
      case:
        set: [board.pits=a2, stacy.at=a1, hero.at=l12, z1.at=a2, turn.side=heroes, turn.sun=9]
        after: [stacy move a2 rolled 1, "stacy fight z1 rolled 2,5 against 1"]
        query: value pieces.stacy.draws
        answer: 1
    timing:
      says: >-
        Stacy is taken to draw for Reckless straight after her Move Action, in time to use the card in that go's shot or
        fights. The booklet's clarification can be read as putting it at the end of her go.
      open:
        - When does Stacy draw her Reckless card?
        - Does Stacy draw before or after fighting the zombies on the pit?
        - Can Stacy use a weapon from Reckless in the same turn?
        - Is Reckless at the end of her move or the end of her turn?
        - Stacy drew a revolver on the pit. Can she shoot it right away?
        - Does Stacy have to survive the fight to get her Reckless card?
        - Can Stacy hand her Reckless card to another hero that turn?
        - Does Stacy get the card immediately when she lands on a spawn point?
        - stacy lands on a pit with a zed, card first or fight first
        - At what step of her turn does Stacy take the pit card?
        - can stacy swing the bat she just got off the pit
        - The journalist takes her card of the red cross before or after the combat?
      disputes: [reckless-timing]
      case:
        set: [board.pits=a2, stacy.at=a1, z1.at=a2, turn.side=heroes, turn.sun=9]
        after: [stacy move a2 rolled 1]
        query: value pieces.stacy.draws
        answer: 1
    any-pit:
      says: >-
        Reckless works on any Spawning Pit, printed or added by a card, indoors or out. It is not a Search, so Stacy
        needs no building for it.
      sources: ["pack/Stacy"]
      yes-to:
        - Does Reckless work on a New Spawning Pit marker?
        - Does Reckless work on an outdoor pit?
        - Can Stacy draw on a pit inside a Taken Over building?
        - Can Stacy use Reckless while a card forbids her to search?
        - zed player added a new pit, does stacy get cards off that one too
        - does any old pit work for stacy
        - does the news lady's free card work on the extra zombie hole that a card made
      no-to:
        - Does Reckless count as a search?
        - Does the pit have to be in a building for Reckless?
        - Is Reckless only for the pits printed on the board?
        - Can Stacy take a Pick Up item instead of her Reckless card?
        - Must the spawn point be indoors for Stacy to draw?
      open:
        - Which spawning pits count for Reckless?
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, board.pits=l12, stacy.at=a1,
           turn.side=zombies, turn.sun=9]
        after: [zombies play new-spawning-pit bank at a1]
        query: reckless stacy
        answer: 1
    with-zombies:
      says: >-
        Zombies on the Spawning Pit do not prevent Reckless, and none need be there. Stacy must fight any that are, and
        does not stop more from spawning on her.
      sources: ["pack/Stacy", "base/Who has to Fight?"]
      yes-to:
        - Does Reckless work if there are zombies on the pit?
        - Does Stacy get her card on an empty spawning pit?
        - Can zombies still spawn on the pit that Stacy is standing on?
        - Does Stacy still have to fight the zombies on the pit?
        - pit's got two zeds on it, stacy still gets her card?
        - There is zombies on the red cross, the journalist has anyway her card?
      no-to:
        - Does the pit have to be clear of zombies for Reckless?
        - Does there need to be a zombie on the pit for Stacy to draw?
        - Does Stacy block a spawn point by standing on it?
        - Does Reckless protect Stacy from zombies on the pit?
        - can stacy plug the pit so nothing spawns
        - Does a zombie on the spawn point deny Stacy her draw?
      rests-on: [fight.hero-turn, spawn.placing]
      case:
        set: [board.pits=a1, stacy.at=a1, z1.at=a1]
        query: reckless stacy
        answer: 1
    optional:
      says: >-
        The Reckless card is optional, and is an ordinary draw from the top of the Hero deck. Only Stacy gets one, and
        not other Heroes on the pit.
      sources: ["pack/Stacy"]
      yes-to:
        - Is Reckless optional?
        - Can Stacy skip her Reckless card to save the hero deck?
        - Does the Reckless card come from the top of the hero deck?
        - May Stacy decline the Reckless draw?
      no-to:
        - Does Stacy have to draw when she stops on a pit?
        - Do other heroes get a card for standing on a spawning pit?
        - Can Stacy take her Reckless card from the discard pile?
        - Does a hero on the pit with Stacy draw too?
        - does stacy gotta take the pit card
        - i'm johnny on a pit, do i get a card like stacy
        - The other personages also fish a card on the red cross like the journalist?
      open:
        - Which deck does Stacy draw from for Reckless?
      case:
        set: [board.pits=a1, stacy.at=a1, hero.at=a1]
        query: reckless hero
        answer: 0
victor.convict:
  rule: >-
    Convict: Victor begins with I Don't Trust 'Em on him. By players' reports of that card, he can neither give nor
    receive Items until it is cancelled.
  source: pack/Victor
  points:
    overview:
      open:
        - How does Victor's Convict ability work?
        - What does Convict do?
        - What is the escaped prisoner's drawback?
        - whats victor's downside
        - what's the convict thing on vic's sheet mean
        - Can someone explain Victor's Convict trait?
        - What is the catch with playing Victor?
        - how does the jailbird's trust thing work
        - What penalty does the escaped convict have?
        - The evaded prisoner, what is his defect?
        - Why does Victor start the game with a zombie card on him?
    starts-with-it:
      says: >-
        Victor enters play with the Zombie card I Don't Trust 'Em already on him, even if he joins later in the game.
        The Zombie player does not have to draw or play it.
      sources: ["pack/Victor", "base/Placing New Heroes During the Game"]
      yes-to:
        - Does Victor start with I Don't Trust 'Em?
        - Does Victor get I Don't Trust 'Em when he comes in as a replacement?
        - Is I Don't Trust 'Em in effect on Victor from the first turn?
        - Does a Victor found under a token have his Convict card?
        - does vic really begin with a zombie card stuck on him
        - victor showed up mid game, does he still get the don't trust em card
        - Do I put I Don't Trust 'Em on Victor during setup?
        - Is the convict under a zombie card from the moment he enters play?
        - The prisoner begins the game already with a bad card of the zombies on him?
      no-to:
        - Does the zombie player have to play I Don't Trust 'Em on Victor first?
        - Is Convict optional?
        - Does Victor hold I Don't Trust 'Em in his hand to play later?
        - can we just skip victor's trust card at setup
        - Does the zombie player need to draw the distrust card before it affects Victor?
      open:
        - Which zombie card does Victor start with?
        - Why does Victor begin with a zombie card?
        - what's the bad card victor kicks off with
        - What card is placed on the convict at the beginning?
        - why's the guy in the prison jumpsuit got a zombie card on him before we've even started
      rests-on: [card.distrust]
      case:
        set: [scenario=hunt-for-survivors, board.truck=f6, turn.step=setup]
        after: [heroes choose victor]
        query: value pieces.victor.distrust
        answer: true
    no-trading:
      says: >-
        As the card is reported, Victor can neither give nor receive Items, in anyone's go, while I Don't Trust 'Em is
        on him.
      sources: ["deck/I Don't Trust 'Em", "pack/Victor"]
      yes-to:
        - Is Victor barred from trading at the start of the game?
        - Does Victor have to find his own weapons?
        - Does Convict stop exchanges in both directions?
        - nobody can swap stuff with the convict while that card's on him, right?
        - Does I Don't Trust 'Em stop Victor from accepting items?
        - Is the convict unable to share equipment until his card is cancelled?
        - game's only just begun, so nobody can hand vic a weapon yet, right?
      no-to:
        - Can Victor trade items?
        - Can I give Victor a weapon?
        - Can Victor hand an item to another hero?
        - Can another hero take an item from Victor on her own turn?
        - Sally moves onto the convict's square with a spare bat. Can she pass it to him?
        - Can Victor swap items with Jade, since both are Strange?
        - can i slip victor my spare bat
        - vic's got a gun he doesn't need, can he hand it over
        - can we load victor up with our melee weapons
        - trading with the jailbird, allowed?
        - Can Victor receive gear from a teammate while I Don't Trust 'Em is on him?
        - Johnny and Victor share a square on turn one. May they exchange weapons?
        - Is Victor allowed to give things away even though he cannot take them?
        - round one, can i give vic my pistol
        - On the opening turn, can Sally hand Victor her shotgun?
        - we've just started and we're all on the truck, can jake pass vic a gun
        - first go of the game, can the sheriff lend victor his revolver
        - can stacy hand vic the crowbar she drew as her starting card
        - At the beginning I can give my revolver to the prisoner?
        - turn 1, can vic hand his revolver to jade
        - >-
          Victor found a first aid kit and Becky is bleeding out in the same square. Can he give it to her while he has
          I Don't Trust 'Em?
      open:
        - Who can exchange items with Victor?
      rests-on: [card.distrust, item.exchange]
      case:
        set: [victor.at=a1, hero.at=a1, hero.items=crowbar, turn.side=heroes, turn.sun=9]
        check: hero give victor crowbar
        answer: false
    can-be-cancelled:
      says: >-
        Victor's I Don't Trust 'Em can be cancelled like any Zombie card that Remains in Play, as by At Last... He then
        trades freely, and Convict does not bring the card back.
      sources: ["base/FAQ", "deck/At Last...", "pack/Victor"]
      yes-to:
        - Can Victor get rid of I Don't Trust 'Em?
        - Can At Last cancel Victor's starting card?
        - Can Victor trade once his Convict card is cancelled?
        - Can Father Joseph try to cancel the card on Victor?
        - any way to ditch vic's trust issues card
        - we cancelled victor's card, can he swap stuff now
        - got rid of the trust card with at last, can i hand vic my gun now
      no-to:
        - Is Victor stuck with I Don't Trust 'Em for the whole game?
        - Does I Don't Trust 'Em come back on Victor by itself after it is cancelled?
        - Does Victor's card wear off after the first turn?
        - Can Victor just discard his Convict card?
        - is the convict's card on him forever
        - Is Victor's starting zombie card immune to cancelling?
      open:
        - How do we remove I Don't Trust 'Em from Victor?
        - How long does Convict last?
        - how do we get that card off victor
        - How we can take away the card of mistrust from the prisoner?
      rests-on: [card.distrust, card.at-last]
      case:
        set: [victor.at=a1, hero.at=a1, hero.items=crowbar, turn.side=heroes, turn.sun=9]
        after: [heroes play at-last distrust victor]
        check: hero give victor crowbar
        answer: true
    only-exchanges:
      says: >-
        As reported, Victor's I Don't Trust 'Em stops only his own exchanges of Items. He may Search, use what he finds,
        share a space and be helped by Events, and the other Heroes trade as usual.
      sources: ["deck/I Don't Trust 'Em", "pack/Victor"]
      yes-to:
        - Can Victor search for items?
        - Can events be played on Victor?
        - Can the other heroes still trade with each other while Victor is in play?
        - Can Victor share a space with other heroes?
        - Can Victor be healed with Recovery?
        - can vic still loot with the trust card on him
        - can i still play a helpful event on the convict
        - The prisoner with his card of mistrust can use the objects that he finds alone?
      no-to:
        - Does Convict stop the whole team from trading?
        - Does Victor's card keep him from using items?
        - Does Victor block trades between other heroes in his space?
        - Does Convict cost Victor a fight die?
        - Does I Don't Trust 'Em keep Victor from standing with the others?
      rests-on: [card.distrust]
      case:
        set: [victor.at=a1, hero.at=a1, hero.items=crowbar, sally.at=a1, turn.side=heroes, turn.sun=9]
        check: hero give sally crowbar
        answer: true
    markers:
      says: >-
        The Keys and Townsfolk markers are taken not to be Items, so Victor may pass and receive them despite I Don't
        Trust 'Em. The books do not say, and by another reading he cannot.
      sources: ["pack/Victor; Setup and Rules", "deck/I Don't Trust 'Em"]
      open:
        - Can Victor pass the truck keys to another hero?
        - Can Victor be given Townsfolk markers?
        - Does I Don't Trust 'Em stop Victor from handing over survivors?
        - Can I give the Keys marker to Victor in Hunt for Survivors?
        - Do the Keys and Townsfolk tokens count as items for Convict?
        - Victor found a survivor. Can he hand her to Stacy?
        - Is Victor stuck with the Keys token if he starts with it?
        - Can the convict trade scenario markers?
        - can vic take the survivor chit off me
        - May the convict be handed the truck keys marker despite his card?
        - does victor's no trading thing cover the keys token
        - the jailbird found two people and can't trade, can he still hand them to jade
      rests-on: [hunt.passing, card.distrust]
      disputes: [victor-markers]
      case:
        set: [victor.at=a1, victor.keys=true, hero.at=a1, turn.side=heroes, turn.sun=9]
        check: victor give hero keys
        answer: true
    which-copy:
      says: >-
        Victor's I Don't Trust 'Em is taken to be the Zombie deck's own copy, an Advanced card. The booklet does not say
        what to do if that copy is unavailable, or if you play with the basic decks.
      open:
        - Where does Victor's I Don't Trust 'Em card come from?
        - Do I take Victor's card out of the zombie deck?
        - What if I Don't Trust 'Em is already in play when Victor arrives?
        - How does Convict work in the basic game, without the advanced cards?
        - What if the zombie player is holding I Don't Trust 'Em when Victor comes in?
        - Which deck has the card that Victor starts with?
        - I can't find Victor's starting card. Where is it?
        - Does Victor use the deck's copy of I Don't Trust 'Em or one of his own?
        - where do i get vic's trust card from
        - Do we search the zombie deck for Victor's card at setup?
        - The card of mistrust for the prisoner, from which deck we take it?
      rests-on: [card.distrust]
      case:
        set: [scenario=hunt-for-survivors, board.truck=f6, rules.decks=advanced, turn.step=setup]
        after: [heroes choose victor]
        query: deck zombies
        answer: 59
victor.lock-pick:
  rule: "Lock Pick: Locked Door does not stop Victor. It is no help against Taken Over or anything else."
  source: pack/Victor
  points:
    overview:
      open:
        - How does Victor's Lock Pick work?
        - What does Lock Pick do?
        - What can the convict do about doors?
        - whats vic's lockpick good for
        - Can someone explain the convict's lock picking?
        - how does picking locks work with victor
        - What is the use of Lock Pick on Victor's sheet?
        - What the prisoner can do with the closed doors?
    ignores-it:
      says: >-
        Victor ignores Locked Door every time, going in or coming out. He needs no roll, Item or action, and carries on
        with his move.
      yes-to:
        - Can Victor go through a locked door?
        - Is Victor immune to the Locked Door card?
        - Can Victor keep moving after picking a lock?
        - Does Lock Pick work when leaving a building?
        - does the convict just breeze through locked doors
        - Can Victor open a locked door without spending an action?
        - locked door is wasted on victor, right?
        - The zombies close the door with key, the prisoner passes anyway?
      no-to:
        - Does Locked Door stop Victor?
        - Does Victor have to roll to pick a lock?
        - Does Victor need keys for a locked door?
        - Is Lock Pick once per turn?
        - Does picking a lock cost Victor movement?
        - zed player slapped locked door on vic, is he stuck
        - do i roll anything for vic to jimmy the door
        - Does Victor's move end at a door that the zombies have locked?
        - does the jammed door card do anything to the jailbird
      open:
        - What happens if Locked Door is played on Victor?
      rests-on: [card.locked-door]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, board.buildings.bank.locked=b2/c2,
           victor.at=c2, turn.side=heroes, turn.sun=9]
        check: victor move b2 a2 rolled 2
        answer: true
    nothing-else:
      says: >-
        Lock Pick beats Locked Door and nothing else. Taken Over, Lights Out and walls stop Victor like any Hero, and it
        does not count as having Keys.
      yes-to:
        - Does Taken Over keep Victor out?
        - Does Lights Out affect Victor?
        - Does Victor still need the keys for the truck?
        - lock pick is only for the locked door card, right?
        - Is Victor shut out of a captured building like everyone else?
      no-to:
        - Can Victor pick the lock of a Taken Over building?
        - Can Victor go through walls with Lock Pick?
        - Can Victor hotwire the truck with Lock Pick?
        - Does Lock Pick count as the Keys?
        - Can Victor move diagonally through a door?
        - Can Victor lock a door against zombies?
        - can vic jimmy his way into an overrun building
        - can the convict start the truck without keys
        - does lock pick help victor in the dark
        - Does Lock Pick let Victor ignore a Taken Over marker?
        - Can Victor break in where there is no door?
        - The zombies have taken the gun shop. Can Victor use Lock Pick to get inside?
        - keys are lost across town, can the jailbird just hotwire the pickup so we win
        - The prisoner can force the door of a house conquered by the zombies?
        - Does Victor's Lock Pick get him into a Taken Over building?
        - Can Victor use Lock Pick to get into a Taken Over building?
      rests-on: [card.taken-over, card.lights-out]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, board.buildings.bank.taken_over=true,
           victor.at=c2, turn.side=heroes, turn.sun=9]
        check: victor move b2 rolled 1
        answer: false
    only-him:
      says: >-
        Lock Pick is for Victor alone. Locked Door still stops another Hero, even one on his space or following him
        through the same door.
      yes-to:
        - Can Locked Door be played on a hero who follows Victor?
        - Does Lock Pick apply only to Victor?
        - Is a hero in Victor's space still stopped by a locked door?
        - i'm right behind the convict, can locked door still get me
      no-to:
        - Can Victor unlock a door for other heroes?
        - Does the door stay unlocked after Victor goes through?
        - Do heroes with Victor ignore Locked Door too?
        - Can Victor cancel a Locked Door played on a teammate?
        - can vic hold the door for the rest of us
        - Does Victor's Lock Pick help the hero travelling with him?
        - The prisoner opens the closed door also for his companions?
      open:
        - Who benefits from Lock Pick?
      rests-on: [card.locked-door]
      case:
        set:
          [board.buildings.bank.at=a1-b3, board.buildings.bank.doors=b2/c2, board.buildings.bank.locked=b2/c2,
           victor.at=c2, hero.at=c2, turn.side=heroes, turn.sun=9]
        check: hero move b2 rolled 1
        answer: false
victor.rage:
  rule: >-
    Rage: Victor rolls an extra Fight Die for each hand weapon that he holds, whether he uses it or not. Guns do not
    count.
  source: pack/Victor; Questions and Clarifications
  says: {adds: "Rage adds {0:die/dice}."}
  points:
    overview:
      open:
        - How does Victor's Rage work?
        - What does the convict's Rage ability do?
        - How does Victor get extra fight dice?
        - whats rage do
        - how does vic's angry thing work
        - Can someone explain Rage on Victor's sheet?
        - What makes the convict so strong in melee?
        - what's victor's deal in a brawl
        - How do I work out Victor's Rage bonus?
        - rage, how's it go
        - The anger of the prisoner, how it functions?
    each-weapon:
      says: >-
        Rage gives Victor one extra Fight Die for each hand weapon that he holds, so he rolls two dice with none, three
        with one and four with two, even two alike.
      yes-to:
        - Does Victor get two extra dice with two hand weapons?
        - Does Rage stack?
        - Does Victor roll three dice with a crowbar?
        - Do two copies of the same melee weapon each give Victor a die?
        - vic's packing a crowbar and a cleaver, four dice?
        - is it a die per melee weapon for the convict
        - two crowbars on victor, both count?
        - Does a second hand weapon give Victor another die?
        - Does each close combat weapon add to Victor's roll?
        - Does Victor fight with only two dice when he has no weapon?
        - The prisoner has two white weapons, so he launches four dices?
        - >-
          We added the little box with four extra characters. Does the convict get a bonus die for every melee weapon
          he's holding?
      no-to:
        - Is Rage limited to one extra die?
        - Does Victor get a Rage die when he is unarmed?
        - Does Victor get extra dice for being wounded?
        - vic's empty handed, does he still get a rage die
        - does vic only get the one bonus die with two melee weapons
        - Do Victor's two hand weapons have to be different for both to add a die?
        - Is Rage a flat bonus, however many hand weapons Victor has?
      open:
        - How many dice does Victor roll with two hand weapons?
        - How many fight dice does Victor get?
        - How many dice does Victor roll with no weapon?
        - victor's dual wielding, how many dice does he chuck
        - Victor holds a pitchfork and nothing else. How many dice does he throw?
        - Is Rage one die in total or one for each weapon?
        - jailbird's got an axe and a cleaver and a zed's on him, how many does he throw
        - victor w bat + crowbar how many dice
      case:
        set: [victor.at=a1, "victor.items=crowbar,pitchfork"]
        query: fight-dice victor
        answer: 4
    need-not-use:
      says: >-
        Victor gets a Rage die just for holding a hand weapon. He need not use its Combat Bonus, and Rage alone never
        calls for a break roll.
      sources: ["pack/Questions and Clarifications"]
      yes-to:
        - Does Victor get the Rage die without using the weapon?
        - Is carrying a hand weapon enough for Rage?
        - Can Victor take the extra die and avoid the break roll?
        - can victor just hold the crowbar and still get the die
        - vic just needs to have it on him for rage, right?
        - Does an unused hand weapon still give Victor its Rage die?
        - Victor keeps his bat in reserve so that it cannot break. Does he still add a die?
        - It is sufficient that the prisoner possesses the weapon for have the dice in plus?
        - I don't want to risk breaking Victor's bat. Does he get his Rage die just for holding it?
        - Victor is carrying a bat and a crowbar. Does he get four dice without risking either of them breaking?
      no-to:
        - Does Victor have to use his weapon to get the extra die?
        - Do I roll for breakage when I only use Rage?
        - Can Victor's bat break just from giving its Rage die?
        - Does Rage count as using the weapon's combat bonus?
        - does vic gotta actually swing the bat to get the rage die
        - only took the rage die, do i check if the bat snaps
        - does rage wear out vic's weapons
        - Must Victor activate the combat bonus to benefit from Rage?
        - Does Victor risk losing a weapon merely by counting it for Rage?
        - does the jailbird's bat risk snapping if he only takes the angry die
        - Does Victor risk breaking his weapons to get his Rage dice?
      open:
        - When does Victor have to roll to see if his weapon breaks?
        - Does Rage need the weapon to be used or only carried?
      rests-on: [fight.combat-bonus]
      case:
        set: [victor.at=a1, victor.items=baseball-bat, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["victor fight z1 rolled 1,2,5 against 3"]
        query: value pieces.victor.items
        answer: [baseball-bat]
    plus-the-bonus:
      says: >-
        Rage is on top of a hand weapon's own Combat Bonus and of any other extra dice. Victor rolls three dice for
        holding a Baseball Bat, and a fourth if he uses it.
      sources: ["pack/Victor; Questions and Clarifications", "deck/Baseball Bat"]
      yes-to:
        - Does Rage stack with the baseball bat's extra die?
        - Can Victor use a weapon's ability and still get its Rage die?
        - Does Victor get both the chainsaw's die and a Rage die?
        - Does Rage add to the Townsfolk die?
        - Does Faith stack with Rage?
        - vic swings the bat, does he get the bat die and the rage die
        - Is Rage cumulative with dice from event cards?
        - jailbird has a crowbar and a rescued bloke with him, do both of those add a die
      no-to:
        - Does Rage replace the weapon's combat bonus?
        - Must Victor choose between Rage and the weapon's effect?
        - Is Victor capped at four fight dice in all?
        - Does using a weapon's effect cost Victor its Rage die?
      open:
        - How many dice does Victor roll when he uses a baseball bat?
        - victor using a chainsaw, how many dice all in
      rests-on: [item.hand-weapons]
      case:
        set: [victor.at=a1, victor.items=baseball-bat, z1.at=a1, turn.side=heroes, turn.sun=9]
        check: victor fight z1 rolled 1,2,3,5 against 4 swings 4
        answer: true
    hand-weapons-only:
      says: >-
        Only cards marked Hand Weapon count for Rage, such as the Chainsaw or the Welding Torch. Guns, the Signal Flare,
        Dynamite and gear such as the plain Torch add no die.
      sources: ["pack/Victor"]
      yes-to:
        - Does the chainsaw count for Rage?
        - Does the welding torch give Victor a Rage die?
        - Is Rage only for melee weapons?
        - Does a meat cleaver count for Rage?
        - guns do nothing for rage, right?
        - does the chainsaw fuel vic's rage
        - Must a card say Hand Weapon to give Victor a die?
      no-to:
        - Do guns count for Rage?
        - Does Victor get an extra die for a revolver?
        - Is a handgun a hand weapon for Rage?
        - Does dynamite give Victor a Rage die?
        - Does Victor get a die for every item he carries?
        - Does a shotgun give Victor an extra fight die?
        - vic's packing a pistol, rage die?
        - does the boomstick count for victor's rage
        - vic's got a first aid kit and a lighter, any rage dice
        - Do ranged weapons add to Victor's fight dice?
        - Does any weapon at all trigger Rage?
        - Victor carries a flare gun. Does that raise his Rage bonus?
        - The pistol gives also a dice of anger to the prisoner?
        - jailbird's only got a shooter, any extra dice in a punch-up
        - Does a revolver give the convict an extra die for Rage?
        - Does a Revolver give Victor a Rage die?
      open:
        - Which weapons count for Victor's Rage?
        - victor has a revolver and a crowbar, how many rage dice
        - What counts as a hand weapon for the convict's ability?
      rests-on: [item.hand-weapons]
      case:
        set: [victor.at=a1, "victor.items=revolver,torch,dynamite"]
        query: fight-dice victor
        answer: 2
    two-at-most:
      says: >-
        Victor has the usual limit of two weapons, and Rage counts only those that he holds himself, so it adds two dice
        at most.
      sources: ["pack/Victor", "base/Items"]
      yes-to:
        - Is Victor still limited to two weapons?
        - Is two extra dice the most that Rage can give?
        - Do the weapons have to be Victor's own to count for Rage?
        - Is there a cap on Victor's Rage dice?
      no-to:
        - Can Victor carry three hand weapons?
        - Can Victor get four extra dice with four melee weapons?
        - Do other heroes' weapons in his space count for Rage?
        - Does Rage raise Victor's weapon limit?
        - can vic hoard four melee weapons for a fistful of dice
        - does my buddy's bat count for vic's rage
        - The prisoner can take three white weapons for have three dices more?
      open:
        - What is the maximum number of Rage dice?
        - How many hand weapons can Victor hold?
        - whats the most dice rage can get me
      rests-on: [item.limits]
      case:
        set: [victor.at=a1, "victor.items=crowbar,pitchfork,meat-cleaver"]
        query: can-carry victor
        answer: false
    every-fight:
      says: >-
        Rage adds its dice to every fight of Victor's, in either side's turn, and they count for his best die and for
        doubles. It does nothing for ranged attacks.
      sources: ["pack/Victor"]
      yes-to:
        - Does Rage work in the zombie turn?
        - Does Victor get his Rage dice against each zombie?
        - Do Rage dice count for doubles?
        - Does Rage work when Victor is the one attacked?
        - three zeds on vic, rage dice against all of em?
        - can a rage die make dubs
        - The dices of anger of the prisoner count also when the zombies attack him?
      no-to:
        - Is Rage once per turn?
        - Does Rage add dice when Victor shoots?
        - Does Victor have to start the fight to use Rage?
        - Does Rage let Victor kill without doubles?
        - Does Rage improve Victor's aim with a gun?
      open:
        - When does Victor's Rage apply?
      rests-on: [fight.result]
      case:
        set: [victor.at=a1, victor.items=pitchfork, z1.at=a1, z2.at=a1, turn.side=zombies, turn.sun=9]
        after: ["victor fight z1 rolled 1,2,5 against 3"]
        check: victor fight z2 rolled 1,2,5 against 3
        answer: true
    broken-weapon:
      says: >-
        A hand weapon that Victor has lost gives no Rage die in his later fights. If it breaks in the middle of a fight,
        the dice already rolled are taken to stand.
      sources: ["pack/Victor"]
      yes-to:
        - Does Victor lose the Rage die for later fights when his weapon breaks?
        - Does Victor keep the dice he already rolled if his weapon breaks mid-fight?
        - Victor's only bat broke on the first zombie. Is he down to two dice for the second?
        - Does Victor's Rage bonus drop for the next zombie once a weapon is lost?
      no-to:
        - Does a broken weapon still count for Rage in the next fight?
        - Do I remove a Rage die that is already rolled when the weapon breaks?
        - Does Victor keep his Rage bonus after discarding the weapon?
        - vic's bat snapped, does he keep the rage die next fight
        - The bat of the prisoner is broken, he conserves the dice of anger for the next combat?
      open:
        - What happens to Rage when Victor's weapon breaks?
        - How many dice does Victor roll after his last hand weapon breaks?
        - vic's crowbar broke mid brawl, what happens to the rage die
      rests-on: [item.hand-weapons]
      case:
        set: [victor.at=a1, victor.items=baseball-bat, z1.at=a1, z2.at=a1, turn.side=heroes, turn.sun=9]
        after: ["victor fight z1 rolled 1,2,3,5 against 4 swings 1"]
        query: fight-dice victor
        answer: 2
