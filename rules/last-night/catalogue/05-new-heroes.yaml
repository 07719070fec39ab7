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
      no-to:
        - Is Jade invincible?
        - Is Jade immune to all wounds in fights?
        - Does Rebellious block every wound?
        - Is Jade completely safe in a space full of zombies?
      case:
        set: [jade.at=a1]
        odds: fight jade
        answer: {hero-wounded: 7/72}
    winning:
      says: >-
        Rebellious matters only when Jade loses. If she wins a fight she takes no wound, and doubles wound the Zombie
        just as they do for any Hero.
      yes-to:
        - Does Jade still kill a zombie when she wins with doubles?
        - Jade rolled double 5s against a 3. Does the zombie die?
        - Is Jade unharmed when she wins with a pair?
        - Does Jade kill zombies the normal way?
      no-to:
        - Is Jade wounded when she rolls doubles and wins?
        - Do doubles always hurt Jade?
        - Does Rebellious stop Jade from killing zombies?
        - Does Jade take a wound on double sixes against a 4?
      open:
        - What happens when Jade wins a fight with doubles?
      rests-on: [fight.result]
      case:
        set: [jade.at=a1]
        query: fight jade 5,5 3
        answer: zombie-wounded
    whose-dice:
      says: >-
        Rebellious looks at all of Jade's own Fight Dice, extra ones included, as they stand when the fight is resolved.
        Any two that match are doubles, and the Zombie's dice never count.
      yes-to:
        - Do any two matching dice count as doubles for Rebellious?
        - Jade rolled 1, 1 and 4. Is that doubles for her ability?
        - Do extra fight dice count towards Jade's doubles?
        - Can a reroll change whether Jade has doubles?
        - Does three of a kind count as doubles for Jade?
      no-to:
        - Do the zombie's doubles count for Rebellious?
        - Does Jade's die matching the zombie's die count as doubles?
        - Does Jade's pair have to be her highest dice to count for Rebellious?
        - Does Rebellious only look at Jade's first roll, before rerolls?
      open:
        - Whose doubles matter for Rebellious, Jade's or the zombie's?
        - Which dice count for Jade's doubles?
      rests-on: [fight.result]
      case:
        set: [jade.at=a1, jade.townsfolk=1]
        query: fight jade 1,1,4 5
        answer: hero-wounded
    still-a-loss:
      says: >-
        When Rebellious spares Jade a wound, she has still lost the fight. The Zombie stays unharmed on her space, and
        other costs of losing, such as a Chainsaw's, still apply.
      yes-to:
        - Does Jade still lose the fight when Rebellious prevents the wound?
        - Does the zombie stay in Jade's space when she shrugs off a wound?
        - Does Jade's chainsaw still run out when she loses without being wounded?
      no-to:
        - Does Jade win the fight when Rebellious saves her?
        - Does Rebellious kill the zombie when it blocks a wound?
        - Does Rebellious cancel the fight?
        - Does avoiding the wound count as Jade fending off the zombie?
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
      yes-to:
        - Do zombies still win ties against Jade?
        - Does Rebellious apply when Jade ties?
        - Does a tie count as a loss for Jade?
      no-to:
        - Does Jade win ties?
        - Does Rebellious let Jade beat a zombie on an equal roll?
        - Does Jade kill the zombie with double 4s against a 4?
      open:
        - Who wins when Jade and a zombie tie?
        - What happens to Jade on a tied roll?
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
      no-to:
        - Does Rebellious protect Jade from explosions?
        - Does Rebellious stop wounds from zombie cards outside combat?
        - Does Jade get a doubles roll against a gas blast?
        - Does Jade's ability work against every kind of damage?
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
      no-to:
        - Is Rebellious once per turn?
        - Does Jade need a Strange hero with her to avoid wounds?
        - Does Rebellious protect other heroes in Jade's space?
        - Do I have to pay anything to use Rebellious?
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
    with-strange:
      says: >-
        Jade rolls one extra Fight Die, three in all, while another Hero on her space is Strange, as Victor and Jake are
        assumed to be.
      yes-to:
        - Does Jade get an extra die with a Strange hero in her space?
        - Does Jade get her bonus die with Victor?
        - Does Jade roll three dice when Jake is on her square?
        - Does the drifter give Jade an extra combat die?
      no-to:
        - Does Jade roll only two dice when a Strange hero is with her?
        - Does Jade get two extra dice from a Strange companion?
        - Does Jade lose a die for sharing a space with Victor?
      open:
        - How many dice does Jade roll with a Strange hero?
        - How many fight dice does Jade have when Victor is in her space?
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
      disputes: [jade-company]
      case:
        set: [jade.at=a1, sally.at=a1]
        query: fight-dice jade
        answer: 2
    no-stacking:
      says: >-
        Jade gets just one extra Fight Die for her company, however many Strange Heroes are on her space.
      yes-to:
        - Is Jade's bonus capped at one die?
        - Does Jade get just one extra die with both Victor and Jake?
        - Is one Strange hero as good as two for Jade?
      no-to:
        - Does Jade get a die for each Strange hero in her space?
        - Does Jade's bonus stack with more heroes?
        - Jade is with Victor and Jake. Does she roll four dice?
        - Does Rebellious give +1 per hero?
      open:
        - How many extra dice does Jade get with two Strange heroes?
        - Is Jade's bonus per hero or flat?
      case:
        set: [jade.at=a1, victor.at=a1, jake.at=a1]
        query: fight-dice jade
        answer: 3
    not-herself:
      says: >-
        Jade's extra die needs another living Hero on her space. She does not count herself, and neither a Zombie Hero
        nor a Townsfolk marker is a Hero.
      yes-to:
        - Does Jade need somebody else in her space for the extra die?
        - Does Jade roll the usual two dice when she is alone?
        - Does Jade lose her bonus die when her Strange companion dies?
      no-to:
        - Does Jade count herself as a Strange hero for her bonus?
        - Does Jade get the extra die on her own?
        - Does a zombified Victor give Jade her extra die?
        - Does a Zombie Hero count as company for Jade?
        - Does a Townsfolk marker count as a hero for Rebellious?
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
      no-to:
        - Does Jade get her extra die from an adjacent Strange hero?
        - Is being in the same building enough for Jade's bonus?
        - Victor left Jade's space earlier this turn. Does she keep the die?
        - Does Jade get the bonus just for having Victor on the team?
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
      yes-to:
        - Is Jade the only one who gets the extra die?
        - Is Jade's bonus die just for hand to hand fights?
        - Does Jake roll his normal dice when he is with Jade?
      no-to:
        - Does Victor get an extra die for being with Jade?
        - Do both heroes get the bonus die from Rebellious?
        - Does Jade's extra die apply to ranged attacks?
        - Can Jade lend her bonus die to another hero?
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
      yes-to:
        - Does Jade's extra die stack with a baseball bat?
        - Does Jade get her bonus die in the zombie turn?
        - Can Jade have both the Townsfolk die and her own extra die?
        - Does Jade get the extra die against every zombie she fights?
        - Does Faith add to Jade's bonus die?
      no-to:
        - Is Jade's extra die for only one fight a turn?
        - Must Jade choose between her bonus die and a weapon's?
        - Is Jade limited to three fight dice?
      open:
        - How many dice does Jade roll with Victor and a Townsfolk?
      rests-on: [hunt.townsfolk-die]
      case:
        set: [jade.at=a1, jade.townsfolk=1, victor.at=a1, turn.side=zombies]
        query: fight-dice jade
        answer: 4
    who-is-strange:
      says: >-
        Strange is a keyword on a Hero's sheet, and does nothing by itself. Jade, Victor and Jake are assumed to have it
        and the others not, so check the sheets.
      yes-to:
        - Is Victor a Strange hero?
        - Is Jade Strange?
        - Does Jake have the Strange keyword?
      no-to:
        - Is Stacy a Strange hero?
        - Is Mr. Goddard Strange?
        - Does the Strange keyword do anything by itself?
      open:
        - Which heroes are Strange?
        - What does the Strange trait mean?
        - Who counts as Strange for Jade?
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
    heals-fully:
      says: >-
        Youth removes all of the Hero's own wounds at once, with no roll and no card. It cannot heal anyone else.
      yes-to:
        - Does Youth heal all wounds?
        - Does Jade heal fully with Youth?
        - Is healing with Youth automatic, with no roll?
      no-to:
        - Is Youth limited to one wound at a time?
        - Do I have to roll to heal with Youth?
        - Does Jade need a first aid kit to use Youth?
        - Can Jade heal another hero with Youth?
      open:
        - How many wounds does Youth heal?
        - Who can be healed by Youth?
      case:
        set: [hero.at=a1, hero.abilities=youth, hero.health=3, hero.wounds=2, turn.side=heroes, turn.sun=9]
        after: [hero heal]
        query: value pieces.hero.wounds
        answer: 0
    takes-the-move:
      says: >-
        Youth takes the Hero's whole Move Action, so in that go she cannot also move, Search or reveal a Number Token.
      yes-to:
        - Does Youth use up my move action?
        - Does Jade have to give up moving to heal?
        - Must a student choose between healing and searching?
      no-to:
        - Can Jade move and heal in the same turn?
        - Can I search and use Youth in one turn?
        - Is Youth a free action?
        - Can Jade heal and flip a number token in the same go?
        - Can Billy heal with Youth and then run?
      open:
        - What does it cost to use Youth?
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
      no-to:
        - Do I have to be in a building to use Youth?
        - Does Jade need to go to the hospital to heal?
        - Does Youth count as a search?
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
      yes-to:
        - Can Jade heal with a zombie in her space?
        - Can I use Youth while zombies are adjacent?
        - Do I still have to fight after healing with Youth?
        - Johnny is wounded and has two zombies on him. Can he use Youth before fighting?
      no-to:
        - Does a zombie in my square prevent Youth?
        - Does using Youth let me skip the fight?
        - Must Jade be clear of zombies to heal?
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
      yes-to:
        - Can Jade shoot after healing?
        - Can I trade items on the turn I use Youth?
        - Do I get the rest of my turn after using Youth?
        - Can a student heal and fire a gun in the same turn?
      no-to:
        - Does Youth take my whole turn?
        - Do I lose my ranged attack when I heal with Youth?
        - Does Jade's turn end when she heals?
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
      yes-to:
        - Do I have to wait for my own turn to use Youth?
        - Must Jade heal before she fights in her turn?
        - Does Jade die from her last wound even though she has Youth?
      no-to:
        - Can Jade heal during the zombie turn?
        - Can I use Youth in the middle of a fight?
        - Can Youth save me from a fatal wound?
        - I stood still, fought and got hurt. Can I use Youth now?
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
      no-to:
        - Is Youth once per game?
        - Does Youth have a cooldown?
        - Does Jade's healing run out?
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
      yes-to:
        - Does Jade have Youth?
        - Does Billy have Youth?
        - Can Johnny heal instead of moving?
        - Do all the students have Youth?
      no-to:
        - Can Victor heal by giving up his move?
        - Does Stacy have Youth?
        - Can Mr. Goddard rest to heal?
        - Can any hero skip moving to heal?
        - Is Jade the only hero with Youth?
      open:
        - Which heroes have Youth?
        - Which heroes are Students?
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
    always-has-it:
      says: >-
        Mr. Goddard always counts as holding a Fire item, from the moment he enters play. He needs no card for it, and
        nothing uses it up or makes him discard it.
      yes-to:
        - Does Mr. Goddard start the game with fire?
        - Does Goddard count as having a Fire item?
        - Does the teacher have fire even with no items at all?
      no-to:
        - Does Goddard need to find a lighter to have fire?
        - Do I take a Lighter card from the deck for Mr. Goddard?
        - Can a zombie card make Goddard discard his fire?
        - Can Goddard's fire run out?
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
      yes-to:
        - Does Mr. Goddard ignore Lights Out?
        - Can Goddard move normally in a dark building?
        - Is the chemistry teacher immune to Light Out?
        - Are the heroes with Goddard still slowed by Lights Out?
      no-to:
        - Does Lights Out stop Mr. Goddard's move?
        - Does Goddard light the way for other heroes?
        - Does Goddard remove the Lights Out marker when he enters?
        - Does Goddard need a torch in the dark?
      open:
        - How does Lights Out affect Mr. Goddard?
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
      yes-to:
        - Can Mr. Goddard ignite a gas marker with his fire?
        - Can Goddard throw his fire at a Flammable token?
        - Does Goddard still have to roll to light the gasoline?
        - Does throwing his fire use Goddard's ranged attack?
      no-to:
        - Does Goddard light a gas marker automatically?
        - Can Goddard ignite gas from three spaces away with his fire?
        - Can Goddard throw his fire and shoot a gun in the same turn?
      open:
        - What is the range of Goddard's fire?
        - What does Goddard need to roll to set off a gas marker?
      rests-on: [gas.markers]
      case:
        set: [goddard.at=a1, board.gas=a3, turn.side=heroes, turn.sun=9]
        check: goddard ignite a3 fire
        answer: true
    kept-when-thrown:
      says: >-
        Mr. Goddard keeps his Fire when he throws it, hit or miss, so he can throw it again in a later go and still
        ignores Lights Out.
      yes-to:
        - Does Goddard keep his fire after throwing it?
        - Can Mr. Goddard throw his fire again next turn?
        - Does Goddard still ignore Lights Out after he has thrown his fire?
        - Goddard threw his fire and missed. Does he still have it?
      no-to:
        - Does Goddard lose his fire when he throws it?
        - Is Goddard's fire discarded like a lighter when it ignites gas?
        - Is throwing Goddard's fire once per game?
      open:
        - How many times can Mr. Goddard throw his fire?
        - What happens to Goddard's fire after it is thrown?
      case:
        set: [goddard.at=a1, board.gas=a3, turn.side=heroes, turn.sun=9]
        after: [goddard ignite a3 fire rolled 5]
        query: has-fire goddard
        answer: true
    dynamite:
      says: >-
        Mr. Goddard's Fire lights any Dynamite that he throws himself, with no other Item. It is no help to another
        Hero's Dynamite, even on his space.
      yes-to:
        - Can Mr. Goddard use dynamite without a lighter?
        - Does Goddard's fire light dynamite?
        - Is dynamite all that the teacher needs to blow up zombies?
        - Does another hero need her own Fire item for dynamite even when Goddard is with her?
      no-to:
        - Does Goddard need a Fire card to throw dynamite?
        - Can Goddard light another hero's dynamite?
        - Sally has dynamite and stands with Goddard. Can she use his fire?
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
      yes-to:
        - Can Goddard carry four items as well as his fire?
        - Can Mr. Goddard still hold two weapons?
        - Is Goddard's fire free of the carrying limit?
      no-to:
        - Does Goddard's fire count towards the four item limit?
        - Does Mr. Goddard's fire take up an inventory slot?
        - Does his fire count as one of Goddard's two weapons?
        - Is Goddard limited to three item cards?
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
      no-to:
        - Can Goddard give his fire to another hero?
        - Can I trade for the teacher's fire?
        - Can another hero pick up Goddard's fire after he is killed?
        - Does zombie Goddard still have fire?
        - Can I borrow Goddard's lighter?
      open:
        - What happens to Mr. Goddard's fire when he dies?
      case:
        set: [goddard.at=a1, hero.at=a1, turn.side=heroes, turn.sun=9]
        check: goddard give hero fire
        answer: false
    scenario:
      says: >-
        Mr. Goddard's Fire meets a scenario's need for a Fire item, but only while he is alive and able to use it.
      yes-to:
        - Does Goddard's fire count for a scenario that needs a Fire item?
        - Can Mr. Goddard satisfy a find-fire objective?
        - Do we need another Fire item for the objective if Goddard dies?
        - Does the teacher's fire count as a scenario search item?
      no-to:
        - Do we still have to find a lighter for a Fire objective when Goddard is alive and able to use his own?
        - Does Goddard's fire still count for the scenario after he dies?
        - Does a scenario's Fire item have to be an actual card?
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
    one-card:
      says: >-
        For two Items, Quick Thinking gives Mr. Goddard one card: either the top card of the Hero deck, or an Event of
        his choice from the Hero discards.
      yes-to:
        - Can Goddard discard two items to draw a hero card?
        - Can Quick Thinking take an event from the discard pile?
        - Do I get to choose which discarded event Goddard takes?
        - Can Goddard get back a used Just a Scratch?
      no-to:
        - Does Quick Thinking give both a draw and an event?
        - Do I draw two cards with Quick Thinking?
        - Can Goddard search the deck for a card with Quick Thinking?
        - Does Goddard have to take the top card of the discard pile?
      open:
        - How many cards does Quick Thinking give?
        - Does Quick Thinking draw from the deck or the discards?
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
      no-to:
        - Can Goddard take a weapon from the discard pile with Quick Thinking?
        - Can Quick Thinking get back a discarded item?
        - Can Goddard trade two items for the shotgun in the discards?
        - Can Goddard take back one of the items he just discarded?
        - Can Quick Thinking take a card from the zombie discard pile?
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
      no-to:
        - Is Quick Thinking only for Goddard's own turn?
        - Do I have to wait until the fight is over to use Quick Thinking?
        - Must Quick Thinking be used at the start of the turn?
      open:
        - When can Mr. Goddard use Quick Thinking?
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
      no-to:
        - Does Quick Thinking use Goddard's move action?
        - Does Goddard have to be in a building for Quick Thinking?
        - Does Quick Thinking count as searching?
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
      no-to:
        - Can Goddard discard events for Quick Thinking?
        - Can I use Quick Thinking with just one item?
        - Can another hero in Goddard's space discard items for Quick Thinking?
        - Do the two items for Quick Thinking have to match?
      open:
        - What can Goddard discard to pay for Quick Thinking?
        - How many items does Quick Thinking cost?
      case:
        set: [goddard.at=a1, goddard.items=crowbar, hero.at=a1, hero.items=torch, turn.side=heroes, turn.sun=9]
        check: goddard think crowbar torch
        answer: false
    not-his-fire:
      says: >-
        Mr. Goddard's own Fire is not a card, so it cannot be one of the two Items for Quick Thinking. Nor can a
        Townsfolk marker or the Keys marker.
      yes-to:
        - Does Goddard need two real item cards besides his fire for Quick Thinking?
        - Does Quick Thinking have to be paid in cards rather than markers?
        - Does Goddard keep his fire when he uses Quick Thinking?
      no-to:
        - Can Goddard discard his fire for Quick Thinking?
        - Does his fire count as one of the two items?
        - Goddard has one item plus his fire. Can he use Quick Thinking?
        - Can I discard a Townsfolk marker to pay for Quick Thinking?
        - Can the truck keys token pay for Quick Thinking?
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
      no-to:
        - Is Quick Thinking once per turn?
        - Is Quick Thinking once per game?
        - Does Goddard have to wait a round between uses of Quick Thinking?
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
      yes-to:
        - Can Goddard use Quick Thinking when he draws a fifth item?
        - Can Quick Thinking get Goddard back under the item limit?
        - Goddard is full and finds another item. Can he trade two in for a card?
        - Can Goddard spend a third weapon on Quick Thinking instead of dropping it?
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
    may-enter:
      says: >-
        Daring lets Stacy move into, through and out of a Taken Over building as if it had no marker, with no roll or
        cost.
      yes-to:
        - Can Stacy enter a Taken Over building?
        - Can the reporter cut through an overrun building?
        - Can Stacy leave a Taken Over building and go back in?
        - Does Stacy ignore the Taken Over marker when she moves?
      no-to:
        - Does Taken Over keep Stacy out?
        - Does Stacy have to roll to get into a Taken Over building?
        - Does Stacy have to be inside already to use Daring?
        - Is Daring once per game?
      open:
        - Which hero can go into a Taken Over building?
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
      yes-to:
        - Can Stacy search in a Taken Over building?
        - Can Stacy use the Pick Up of a Taken Over building?
        - The police station is Taken Over. Can Stacy get a discarded shotgun there?
        - Can the journalist search an overrun building every turn?
      no-to:
        - Does Taken Over stop Stacy from searching?
        - Is Daring only for movement?
        - Must Taken Over be cancelled before Stacy can search there?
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
      yes-to:
        - Does Stacy still have to choose between moving and searching?
        - Must Stacy wait a turn after entering a Taken Over building to search it?
        - Does Stacy's search still use her move action?
      no-to:
        - Can Stacy move and search in the same turn?
        - Does Daring let Stacy enter a Taken Over building and search it in one turn?
        - Does Daring give Stacy a free search?
        - Stacy's sheet says move and search. Does she get both at once?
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
      yes-to:
        - Does the building stay Taken Over after Stacy goes in?
        - Are the other heroes still shut out while Stacy is inside?
        - Does Daring apply only to Stacy herself?
      no-to:
        - Can other heroes follow Stacy into a Taken Over building?
        - Does Stacy remove the Taken Over marker?
        - Can a hero in Stacy's space search a Taken Over building too?
        - Can Stacy free a building by killing the zombies in it?
        - Can Stacy bring a friend along with Daring?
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
      no-to:
        - Can Stacy walk through zombies with Daring?
        - Does Daring let Stacy ignore Lights Out?
        - Can Stacy ignore a locked door?
        - Is Stacy safe from attack in a Taken Over building?
        - Can Stacy enter a Taken Over building through a wall?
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
      yes-to:
        - Can Stacy reveal a number token in a Taken Over building?
        - The last token is in an overrun building. Can Stacy go and flip it?
        - Does Daring let Stacy get at a token that the others can't reach?
        - Can the reporter look for survivors in a Taken Over building?
      no-to:
        - Does Taken Over stop Stacy from flipping a token?
        - Must we cancel Taken Over before Stacy reveals the token there?
        - Can Stacy enter a Taken Over building and flip its token in the same turn?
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
    stop-on-it:
      says: >-
        Reckless gives Stacy a Hero card only for stopping on the Spawning Pit's own space. Running across it, or
        stopping beside it, earns nothing.
      yes-to:
        - Does Stacy draw a card for ending her move on a spawning pit?
        - Does Stacy have to stop on the pit for Reckless?
        - Must Stacy be on the exact spawn point space to get her card?
      no-to:
        - Does Stacy get a card for moving through a spawn pit?
        - Does Reckless work next to a spawning pit?
        - Stacy starts on a pit and walks away. Does she draw?
        - Is being in the same building as a pit enough for Reckless?
        - Does Stacy draw for each red X that she passes?
      open:
        - Where must Stacy be to draw for Reckless?
      case:
        set: [board.pits=a2, stacy.at=a1, hero.at=l12, turn.side=heroes, turn.sun=9]
        after: [stacy move a2 a3 rolled 2]
        query: value pieces.stacy.draws
        answer: 0
    standing-still:
      says: >-
        Stacy need not move to use Reckless. She draws her card in every go that she spends on a Spawning Pit, even the
        same one turn after turn.
      yes-to:
        - Does Stacy get her Reckless card if she doesn't move?
        - Can Stacy camp on a spawning pit and draw every turn?
        - Stacy starts her turn on a spawn point and stays. Does she draw?
        - Can Stacy use the same pit more than once?
      no-to:
        - Does Stacy have to move onto the pit that turn to use Reckless?
        - Must Stacy leave the pit and come back to draw again?
        - Does each spawning pit give Stacy only one card per game?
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
      yes-to:
        - Can Stacy search and use Reckless in the same turn?
        - Does Stacy get two cards for searching on a spawning pit?
        - Does Reckless stack with a search?
        - Stacy is on a pit inside a building and searches. Does she get the extra card too?
      no-to:
        - Does Reckless replace Stacy's search?
        - Must Stacy choose between searching and Reckless?
        - Does searching cost Stacy her Reckless card?
      open:
        - How many cards does Stacy draw if she searches on a spawn point?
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
      no-to:
        - Does Stacy draw once after moving and again at the end of her turn?
        - Does Stacy get a Reckless card in the zombie turn?
        - Does Stacy draw when zombies spawn on her space?
        - Can Reckless trigger twice in a round?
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
      yes-to:
        - Does Reckless work on a New Spawning Pit marker?
        - Does Reckless work on an outdoor pit?
        - Can Stacy draw on a pit inside a Taken Over building?
        - Can Stacy use Reckless while a card forbids her to search?
      no-to:
        - Does Reckless count as a search?
        - Does the pit have to be in a building for Reckless?
        - Is Reckless only for the pits printed on the board?
        - Can Stacy take a Pick Up item instead of her Reckless card?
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
      yes-to:
        - Does Reckless work if there are zombies on the pit?
        - Does Stacy get her card on an empty spawning pit?
        - Can zombies still spawn on the pit that Stacy is standing on?
        - Does Stacy still have to fight the zombies on the pit?
      no-to:
        - Does the pit have to be clear of zombies for Reckless?
        - Does there need to be a zombie on the pit for Stacy to draw?
        - Does Stacy block a spawn point by standing on it?
        - Does Reckless protect Stacy from zombies on the pit?
      rests-on: [fight.hero-turn, spawn.placing]
      case:
        set: [board.pits=a1, stacy.at=a1, z1.at=a1]
        query: reckless stacy
        answer: 1
    optional:
      says: >-
        The Reckless card is optional, and is an ordinary draw from the top of the Hero deck. Only Stacy gets one, and
        not other Heroes on the pit.
      yes-to:
        - Is Reckless optional?
        - Can Stacy skip her Reckless card to save the hero deck?
        - Does the Reckless card come from the top of the hero deck?
      no-to:
        - Does Stacy have to draw when she stops on a pit?
        - Do other heroes get a card for standing on a spawning pit?
        - Can Stacy take her Reckless card from the discard pile?
        - Does a hero on the pit with Stacy draw too?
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
    starts-with-it:
      says: >-
        Victor enters play with the Zombie card I Don't Trust 'Em already on him, even if he joins later in the game.
        The Zombie player does not have to draw or play it.
      yes-to:
        - Does Victor start with I Don't Trust 'Em?
        - Does Victor get I Don't Trust 'Em when he comes in as a replacement?
        - Is I Don't Trust 'Em in effect on Victor from the first turn?
        - Does a Victor found under a token have his Convict card?
      no-to:
        - Does the zombie player have to play I Don't Trust 'Em on Victor first?
        - Is Convict optional?
        - Does Victor hold I Don't Trust 'Em in his hand to play later?
      open:
        - Which zombie card does Victor start with?
        - Why does Victor begin with a zombie card?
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
      yes-to:
        - Is Victor barred from trading at the start of the game?
        - Does Victor have to find his own weapons?
        - Does Convict stop exchanges in both directions?
      no-to:
        - Can Victor trade items?
        - Can I give Victor a weapon?
        - Can Victor hand an item to another hero?
        - Can another hero take an item from Victor on her own turn?
        - Sally moves onto the convict's square with a spare bat. Can she pass it to him?
        - Can Victor swap items with Jade, since both are Strange?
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
      yes-to:
        - Can Victor get rid of I Don't Trust 'Em?
        - Can At Last cancel Victor's starting card?
        - Can Victor trade once his Convict card is cancelled?
        - Can Father Joseph try to cancel the card on Victor?
      no-to:
        - Is Victor stuck with I Don't Trust 'Em for the whole game?
        - Does I Don't Trust 'Em come back on Victor by itself after it is cancelled?
        - Does Victor's card wear off after the first turn?
        - Can Victor just discard his Convict card?
      open:
        - How do we remove I Don't Trust 'Em from Victor?
        - How long does Convict last?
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
      yes-to:
        - Can Victor search for items?
        - Can events be played on Victor?
        - Can the other heroes still trade with each other while Victor is in play?
        - Can Victor share a space with other heroes?
        - Can Victor be healed with Recovery?
      no-to:
        - Does Convict stop the whole team from trading?
        - Does Victor's card keep him from using items?
        - Does Victor block trades between other heroes in his space?
        - Does Convict cost Victor a fight die?
      rests-on: [card.distrust]
      case:
        set: [victor.at=a1, hero.at=a1, hero.items=crowbar, sally.at=a1, turn.side=heroes, turn.sun=9]
        check: hero give sally crowbar
        answer: true
    markers:
      says: >-
        The Keys and Townsfolk markers are taken not to be Items, so Victor may pass and receive them despite I Don't
        Trust 'Em. The books do not say, and by another reading he cannot.
      open:
        - Can Victor pass the truck keys to another hero?
        - Can Victor be given Townsfolk markers?
        - Does I Don't Trust 'Em stop Victor from handing over survivors?
        - Can I give the Keys marker to Victor in Hunt for Survivors?
        - Do the Keys and Townsfolk tokens count as items for Convict?
        - Victor found a survivor. Can he hand her to Stacy?
        - Is Victor stuck with the Keys token if he starts with it?
        - Can the convict trade scenario markers?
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
    ignores-it:
      says: >-
        Victor ignores Locked Door every time, going in or coming out. He needs no roll, Item or action, and carries on
        with his move.
      yes-to:
        - Can Victor go through a locked door?
        - Is Victor immune to the Locked Door card?
        - Can Victor keep moving after picking a lock?
        - Does Lock Pick work when leaving a building?
      no-to:
        - Does Locked Door stop Victor?
        - Does Victor have to roll to pick a lock?
        - Does Victor need keys for a locked door?
        - Is Lock Pick once per turn?
        - Does picking a lock cost Victor movement?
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
      no-to:
        - Can Victor pick the lock of a Taken Over building?
        - Can Victor go through walls with Lock Pick?
        - Can Victor hotwire the truck with Lock Pick?
        - Does Lock Pick count as the Keys?
        - Can Victor move diagonally through a door?
        - Can Victor lock a door against zombies?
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
      no-to:
        - Can Victor unlock a door for other heroes?
        - Does the door stay unlocked after Victor goes through?
        - Do heroes with Victor ignore Locked Door too?
        - Can Victor cancel a Locked Door played on a teammate?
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
    each-weapon:
      says: >-
        Rage gives Victor one extra Fight Die for each hand weapon that he holds, so he rolls two dice with none, three
        with one and four with two, even two alike.
      yes-to:
        - Does Victor get two extra dice with two hand weapons?
        - Does Rage stack?
        - Does Victor roll three dice with a crowbar?
        - Do two copies of the same melee weapon each give Victor a die?
      no-to:
        - Is Rage limited to one extra die?
        - Does Victor get a Rage die when he is unarmed?
        - Does Victor get extra dice for being wounded?
      open:
        - How many dice does Victor roll with two hand weapons?
        - How many fight dice does Victor get?
        - How many dice does Victor roll with no weapon?
      case:
        set: [victor.at=a1, "victor.items=crowbar,pitchfork"]
        query: fight-dice victor
        answer: 4
    need-not-use:
      says: >-
        Victor gets a Rage die just for holding a hand weapon. He need not use its Combat Bonus, and Rage alone never
        calls for a break roll.
      yes-to:
        - Does Victor get the Rage die without using the weapon?
        - Is carrying a hand weapon enough for Rage?
        - Can Victor take the extra die and avoid the break roll?
      no-to:
        - Does Victor have to use his weapon to get the extra die?
        - Do I roll for breakage when I only use Rage?
        - Can Victor's bat break just from giving its Rage die?
        - Does Rage count as using the weapon's combat bonus?
      open:
        - When does Victor have to roll to see if his weapon breaks?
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
      yes-to:
        - Does Rage stack with the baseball bat's extra die?
        - Can Victor use a weapon's ability and still get its Rage die?
        - Does Victor get both the chainsaw's die and a Rage die?
        - Does Rage add to the Townsfolk die?
        - Does Faith stack with Rage?
      no-to:
        - Does Rage replace the weapon's combat bonus?
        - Must Victor choose between Rage and the weapon's effect?
        - Is Victor capped at four fight dice in all?
      open:
        - How many dice does Victor roll when he uses a baseball bat?
      rests-on: [item.hand-weapons]
      case:
        set: [victor.at=a1, victor.items=baseball-bat, z1.at=a1, turn.side=heroes, turn.sun=9]
        check: victor fight z1 rolled 1,2,3,5 against 4 swings 4
        answer: true
    hand-weapons-only:
      says: >-
        Only cards marked Hand Weapon count for Rage, such as the Chainsaw or the Welding Torch. Guns, the Signal Flare,
        Dynamite and gear such as the plain Torch add no die.
      yes-to:
        - Does the chainsaw count for Rage?
        - Does the welding torch give Victor a Rage die?
        - Is Rage only for melee weapons?
        - Does a meat cleaver count for Rage?
      no-to:
        - Do guns count for Rage?
        - Does Victor get an extra die for a revolver?
        - Is a handgun a hand weapon for Rage?
        - Does dynamite give Victor a Rage die?
        - Does Victor get a die for every item he carries?
        - Does a shotgun give Victor an extra fight die?
      open:
        - Which weapons count for Victor's Rage?
      rests-on: [item.hand-weapons]
      case:
        set: [victor.at=a1, "victor.items=revolver,torch,dynamite"]
        query: fight-dice victor
        answer: 2
    two-at-most:
      says: >-
        Victor has the usual limit of two weapons, and Rage counts only those that he holds himself, so it adds two dice
        at most.
      yes-to:
        - Is Victor still limited to two weapons?
        - Is two extra dice the most that Rage can give?
        - Do the weapons have to be Victor's own to count for Rage?
      no-to:
        - Can Victor carry three hand weapons?
        - Can Victor get four extra dice with four melee weapons?
        - Do other heroes' weapons in his space count for Rage?
        - Does Rage raise Victor's weapon limit?
      open:
        - What is the maximum number of Rage dice?
        - How many hand weapons can Victor hold?
      rests-on: [item.limits]
      case:
        set: [victor.at=a1, "victor.items=crowbar,pitchfork,meat-cleaver"]
        query: can-carry victor
        answer: false
    every-fight:
      says: >-
        Rage adds its dice to every fight of Victor's, in either side's turn, and they count for his best die and for
        doubles. It does nothing for ranged attacks.
      yes-to:
        - Does Rage work in the zombie turn?
        - Does Victor get his Rage dice against each zombie?
        - Do Rage dice count for doubles?
        - Does Rage work when Victor is the one attacked?
      no-to:
        - Is Rage once per turn?
        - Does Rage add dice when Victor shoots?
        - Does Victor have to start the fight to use Rage?
        - Does Rage let Victor kill without doubles?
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
      yes-to:
        - Does Victor lose the Rage die for later fights when his weapon breaks?
        - Does Victor keep the dice he already rolled if his weapon breaks mid-fight?
        - Victor's only bat broke on the first zombie. Is he down to two dice for the second?
      no-to:
        - Does a broken weapon still count for Rage in the next fight?
        - Do I remove a Rage die that is already rolled when the weapon breaks?
        - Does Victor keep his Rage bonus after discarding the weapon?
      open:
        - What happens to Rage when Victor's weapon breaks?
        - How many dice does Victor roll after his last hand weapon breaks?
      rests-on: [item.hand-weapons]
      case:
        set: [victor.at=a1, victor.items=baseball-bat, z1.at=a1, z2.at=a1, turn.side=heroes, turn.sun=9]
        after: ["victor fight z1 rolled 1,2,3,5 against 4 swings 1"]
        query: fight-dice victor
        answer: 2
