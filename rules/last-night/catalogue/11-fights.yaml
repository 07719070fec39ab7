fight.hero-turn:
  rule: At the end of her go, a Hero must fight every Zombie on her space, once each.
  source: base/Who has to Fight?
  says:
    must-fight: "{0} has yet to fight {1}."
    apart: "{0} and {1} are on different spaces."
    fought: "{0} has fought already."
  points:
    overview:
      open:
        - Who has to fight in the Hero Turn?
        - When does a hero fight on her own turn?
        - How does the Fight Zombies step work?
        - What happens when a hero ends her turn with zombies?
    compulsory:
      says: >-
        A Hero who ends her go on a space with a Zombie must fight it, whether she moved there, Searched, healed or
        stood still. Only a card can spare her the fight.
      yes-to:
        - Do I have to fight a zombie in my space?
        - Is combat mandatory?
        - If I stay put with a zombie on my square, must I fight it?
        - I used my turn to heal and there's a zombie on me. Do I still have to fight?
        - Does an unarmed hero have to fight?
      no-to:
        - Can I choose not to fight a zombie in my square?
        - Is melee optional for heroes?
        - Can I end my turn on a zombie and skip the fight?
        - Can I just ignore the zombie in my space and pass?
      open:
        - What happens if I end my move on a zombie?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        check: hero end
        answer: false
    every-zombie:
      says: >-
        In her own go a Hero must fight every Zombie on her space, one after another, however many there are and however
        the earlier fights went, unless she dies first.
      yes-to:
        - Do I have to fight all the zombies in my space on my turn?
        - I walked into a square with three zombies. Do I fight all three?
        - After I take a wound from the first zombie, do I still have to fight the second?
        - Can a hero kill more than one zombie in melee in a turn?
        - Do I keep fighting the others after I kill one zombie?
      no-to:
        - Can I pick just one zombie in my space to attack?
        - Is a hero limited to one fight per turn?
        - Can I stop after beating the first of several zombies?
        - Does losing a fight get me out of the rest of my fights?
      open:
        - How many zombies do I have to fight on my own turn?
        - What happens if I move into a group of zombies?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, z2.at=a1]
        after: ["hero fight z1 rolled 5,5 against 2"]
        check: hero end
        answer: false
    no-sharing:
      says: >-
        Zombies are not shared out in the Hero Turn. Each Hero who ends her go on the space fights all that are still
        there, even those that another Hero has just fended off.
      yes-to:
        - In the hero turn, does each hero in the space have to fight every zombie?
        - My friend already fended off this zombie this turn. Do I have to fight it too when I move in?
        - Can two heroes each fight the same zombie in one hero turn?
        - Can a zombie be fought several times in the heroes' turn by different heroes?
        - If I move in to help a teammate, do I fight all the zombies there myself?
      no-to:
        - Can we split the zombies between us on the hero turn?
        - Do heroes pair off with zombies in their own turn?
        - Can another hero in my space take one of my fights during my turn?
        - Does a zombie that one hero has fought this turn leave the next hero alone?
      open:
        - Two heroes end their turns in a space with two zombies. How many does each fight?
      rests-on: [fight.pairing]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, sally.at=a1]
        after: ["sally fight z1 rolled 2,5 against 3"]
        check: hero end
        answer: false
    once-each:
      says: >-
        A fight is a single roll-off, and a Hero fights each Zombie on her space only once in her go. If both survive,
        they do not fight again in that turn.
      yes-to:
        - Is a fight just one round of dice?
        - Do I fight each zombie only once on my turn?
        - Is the combat over after one roll even if both of us are still alive?
      no-to:
        - Do we keep rolling until someone dies?
        - Can I attack the same zombie again after fending it off?
        - Is a fight to the death?
        - I lost the fight. Can I try again against that zombie this turn?
        - Do I get a second attack on a zombie if I have two weapons?
      open:
        - How many rounds does a fight last?
        - How many times can I attack one zombie in my turn?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, z2.at=a1]
        after: ["hero fight z1 rolled 2,5 against 3"]
        check: hero fight z1 rolled 5,5 against 3
        answer: false
    both-turns:
      says: >-
        Fights happen in both the Zombie Turn and the Hero Turn, so a Hero who stays on a Zombie's space fights it twice
        a round.
      yes-to:
        - Do fights happen in both turns?
        - Can a hero fight the same zombie twice in one round?
        - I fought this zombie on the zombie turn. Do I fight it again on mine if I stay?
        - If I fend off a zombie on my turn, does it fight me again in the zombie turn?
        - Can a hero have to fight twice before she gets to move again?
      no-to:
        - Is there only one combat phase per round?
        - Do fights only take place in the zombie turn?
        - Is a zombie that I fought on my turn too stunned to attack on its own turn?
      open:
        - In which turns do fights take place?
        - How often do I fight a zombie that stays in my square?
      rests-on: [fight.pairing]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: ["hero fight z1 rolled 2,5 against 3", zombies end]
        query: who-fights
        answer: [hero]
    same-space:
      says: >-
        A fight needs the Hero and the Zombie on the very same space. Neither can attack an adjacent space hand to hand,
        and being in the same building is not enough.
      yes-to:
        - Do I have to be in the same space as a zombie to fight it?
        - Does a zombie need to be on my square to attack me?
        - Is a hero safe from a fight if the zombie ends its move only next to her?
      no-to:
        - Can I fight a zombie in an adjacent space?
        - Can a zombie attack from the next square?
        - Can I melee diagonally?
        - Can a zombie bite me through a wall without moving in?
        - Do I have to fight a zombie that is elsewhere in the same building?
      open:
        - How close do I have to be for hand to hand combat?
        - What is the range of a zombie's attack?
      case:
        set: [hero.at=a1, z1.at=a2, turn.side=heroes]
        check: hero fight z1 rolled 5,5 against 2
        answer: false
    order:
      says: >-
        The Hero players always choose the order of the fights, in the Zombie Turn as well as their own. Each fight is
        finished before the next is rolled.
      yes-to:
        - Can I choose which zombie to fight first?
        - Do the heroes decide the order of fights in the zombie turn?
        - Can I fight the zombie hero before the ordinary zombie in my space?
        - Are fights resolved one at a time?
      no-to:
        - Does the zombie player pick the order of the fights?
        - Do fights have to follow the order in which the zombies moved?
        - Do all the fights on the board happen simultaneously?
      open:
        - Who decides the order of fights?
        - Which combat is resolved first when several heroes are attacked?
        - In what order do I fight multiple zombies?
      rests-on: [fight.pairing]
      case:
        set: [hero.at=a1, z1.at=a1, sally.at=l1, z2.at=l1, turn.side=zombies, turn.step=fight, turn.sun=9]
        check: sally fight z2 rolled 2,5 against 3
        answer: true
fight.pairing:
  rule: In the Zombie Turn, the Zombies on a space are shared evenly among its Heroes, who choose who takes any extra.
  source: base/Who has to Fight?
  says:
    apart: "{0} and {1} are on different spaces."
    fought: "{0} has fought already."
    passed-over: "{0} may have been given to a Hero who has died, so nobody has to fight it."
    others-first: "That would leave too few Zombies for {0}'s share."
    had-her-share: "{0} has no fight left this turn."
  points:
    overview:
      open:
        - How does pairing off work?
        - Who fights whom in the Zombie Turn?
        - How are fights assigned when several heroes and zombies share a space?
        - What happens in the fight step of the zombie turn?
    evenly:
      says: >-
        In the Zombie Turn, the Zombies on a space are split as evenly as possible among the Heroes there. With two of
        each, each Hero fights one, and neither can take both.
      yes-to:
        - With two heroes and two zombies in a space on the zombie turn, does each hero fight one?
        - Do attacking zombies have to be divided evenly among the heroes?
        - Must my wounded hero take her share of the zombies that attack our square?
        - Four zombies attack two heroes. Is it two each?
      no-to:
        - Can the zombie player have all the zombies gang up on one hero when two are in the space?
        - Can one hero take both attacking zombies to protect the other?
        - In the zombie turn, does each hero in a shared space fight every zombie?
        - Can the Sheriff tank all three zombies while Billy in his space fights none?
      open:
        - How do we split four zombies between two heroes?
        - Two zombies move onto two heroes. How many fights are there?
      case:
        set: [hero.at=a1, sally.at=a1, z1.at=a1, z2.at=a1, turn.side=zombies, turn.step=fight, turn.sun=9]
        after: ["hero fight z1 rolled 2,5 against 3"]
        check: hero fight z2 rolled 2,5 against 3
        answer: false
    extra-zombie:
      says: >-
        When the Zombies on a space do not divide evenly in the Zombie Turn, the Hero players choose who fights the
        extra ones. With three against two Heroes, one Hero fights two and the other one.
      yes-to:
        - Do the heroes choose who fights the extra zombie?
        - Three zombies attack two heroes. Can we give the third to the hero with the chainsaw?
        - With an odd number of zombies on two heroes, does one hero fight more than the other?
      no-to:
        - Does the zombie player decide who gets the odd zombie?
        - Does the leftover zombie sit out when three attack two heroes?
        - Do we roll to see who takes the extra zombie?
      open:
        - Who fights the third zombie when there are two heroes?
        - What happens with 3 zombies and 2 heroes in one space?
        - Who decides when the zombies can't be split evenly?
        - How do five zombies attack two survivors?
      case:
        set: [hero.at=a1, sally.at=a1, z1.at=a1, z2.at=a1, z3.at=a1, turn.side=zombies, turn.step=fight, turn.sun=9]
        after: ["hero fight z1 rolled 2,5 against 3"]
        check: hero fight z2 rolled 2,5 against 3
        answer: true
    one-zombie:
      says: >-
        When a Zombie shares a space with several Heroes in the Zombie Turn, it fights just one of them, and the Hero
        players choose which. Any Hero who is left over does not fight.
      yes-to:
        - One zombie moves onto two heroes. Do the heroes choose who fights it?
        - Can a healthy hero take the fight for a wounded one when a single zombie attacks their space?
        - Does a zombie fight only one hero in the zombie turn?
        - If heroes outnumber the attacking zombies, does someone sit out?
      no-to:
        - Does the zombie player choose which hero in the space to attack?
        - Does one zombie attack every hero in its square?
        - Do both heroes have to fight when a lone zombie walks in on them?
        - Can the overlord make his zombie go for the weakest hero in the space?
      open:
        - Who fights when there are two heroes and one zombie in a space?
        - Who picks the target when a zombie enters a square with several heroes?
      case:
        set: [hero.at=a1, sally.at=a1, z1.at=a1, billy.at=l1, z2.at=l1, turn.side=zombies, turn.step=fight, turn.sun=9]
        after: ["sally fight z1 rolled 2,5 against 3"]
        query: who-fights
        answer: [billy]
    alone:
      says: >-
        In the Zombie Turn a Hero who is alone on her space fights every Zombie there, one at a time. There is no limit
        to how many can attack her, and each fight can wound her.
      yes-to:
        - Three zombies move onto my lone hero. Do I have to fight each of them?
        - Can several zombies attack one hero in the same zombie turn?
        - Can a hero take more than one wound in a single zombie turn?
        - Can a mob of zombies kill a healthy hero in one turn?
      no-to:
        - Does only one zombie get to attack a hero each zombie turn?
        - Is there a limit to how many zombies can attack one hero?
        - If I fend off the first attacker, am I safe from the other zombies on me?
      open:
        - What happens when multiple zombies attack a single hero?
        - How many fights does a lone hero have when four zombies pile onto her?
      case:
        set: [hero.at=a1, z1.at=a1, z2.at=a1, z3.at=a1, turn.side=zombies, turn.step=fight, turn.sun=9]
        query: pairing hero
        answer: 3
    which-zombie:
      says: >-
        The book lets the Heroes choose who fights a lone Zombie and who takes any extra. It does not say who matches a
        particular Zombie, such as a Zombie Hero, to a Hero, and that is taken to be their choice too.
      open:
        - Who decides which hero fights the zombie hero?
        - Two heroes face a zombie hero and a normal zombie. Who takes which?
        - Can the zombie player choose which of his zombies fights which hero?
        - Do the heroes pick which particular zombie each of them fights?
        - Who matches green and brown zombies to the heroes in a space?
        - Can we put our best fighter against the zombie hero when pairing off?
        - Who assigns specific zombies to specific heroes?
        - Does the overlord get to send his zombie hero against my weaker hero?
      case:
        set: [hero.at=a1, sally.at=a1, z1.at=a1, z2.at=a1, turn.side=zombies, turn.step=fight, turn.sun=9]
        check: hero fight z2 rolled 2,5 against 3
        answer: true
    before-rolling:
      says: >-
        By the designer's ruling, the Heroes share out the Zombies on a space before any of its fights is rolled in the
        Zombie Turn, so they cannot wait for one result to decide who takes the next.
      yes-to:
        - Do we have to assign all the zombies before rolling any fights?
        - Is the pairing fixed before the first dice are thrown?
        - Must we say who takes the extra zombie up front?
      no-to:
        - Can we see how the first fights go before deciding who takes the third zombie?
        - Can we reassign zombies after one of us is wounded?
        - I killed my zombie. Can I now take over my friend's fight in the zombie turn?
        - Can we change the pairings halfway through?
      open:
        - When do the heroes decide who fights which zombie?
        - Are zombies paired off before or after the dice are rolled?
      untested: >-
        The logic learns the shares from the fights as they are played, so it cannot tell when the players settled them.
    hero-dies:
      says: >-
        By the designer's ruling the Zombies are shared out before any roll, so those given to a Hero who then dies are
        taken to have no fight in that Zombie Turn. They do not pass to another Hero.
      yes-to:
        - If a hero dies before fighting all her zombies, do the rest lose their attack?
        - Am I safe this turn from the zombies that were paired with my dead teammate?
        - Do I only fight my own share if the other hero in my space is killed?
      no-to:
        - Do a dead hero's remaining zombies attack the other hero in the space?
        - Do I have to take over my partner's fights when she dies in the zombie turn?
        - Are the zombies paired off again after a hero is killed?
        - Can the zombie that just killed my friend fight me in the same turn?
      open:
        - What happens to the leftover zombies when the hero they were assigned to dies?
        - Billy was to fight two zombies and died to the first. Who fights the second?
      case:
        set:
          [hero.at=a1, sally.at=a1, sally.wounds=1, z1.at=a1, z2.at=a1, z3.at=a1, z4.at=a1, billy.at=l1, z5.at=l1,
           turn.side=zombies, turn.step=fight, turn.sun=9, rules.replenish=false]
        after:
          ["sally fight z1 rolled 1,2 against 6", "hero fight z2 rolled 2,5 against 3",
           "hero fight z3 rolled 2,5 against 3"]
        query: who-fights
        answer: [billy]
    compulsory:
      says: >-
        In the Zombie Turn a Zombie on a Hero's space has to fight, whether or not it moved. Unless a card stops the
        fight, its player cannot hold it back and the Hero cannot dodge it.
      yes-to:
        - Does a zombie have to attack if it is in a hero's space?
        - Does a zombie that didn't move still fight?
        - Is the fight automatic when a zombie is on a hero in the zombie turn?
        - Must I fight when a zombie moves onto me?
      no-to:
        - Can the zombie player decline to fight?
        - Can I keep my zombie from attacking so the hero can't kill it?
        - Can a hero refuse the fight when a zombie attacks her?
        - Can I dodge out of a fight on the zombies' turn?
      open:
        - What happens in the zombie turn if a zombie is already sharing my square?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=zombies, turn.step=fight, turn.sun=9, turn.spawn_roll=passed]
        check: zombies spawn rolled 2
        answer: false
fight.dice:
  rule: A Hero rolls two Fight Dice and a Zombie one.
  source: base/The Fight
  says: {too-few: "In this position {0} rolls {1} dice, and fewer are given."}
  points:
    overview:
      open:
        - What are Fight Dice?
        - How many dice does each side roll in a fight?
        - What do we roll for hand to hand combat?
    hero-two:
      says: A Hero rolls two Fight Dice in every fight, armed or not, unless a card or an ability adds or removes some.
      yes-to:
        - Do heroes roll two dice in a fight?
        - Can a hero fight without a weapon?
        - Do I still get two dice bare-handed?
        - Do the teenagers start from the same two fight dice as the adults?
      no-to:
        - Does an unarmed hero roll only one die?
        - Do I need a weapon to fight a zombie?
        - Is there a penalty for fighting with my fists?
        - Does a hero roll one die per health box?
      open:
        - How many dice does a hero roll in combat?
        - How many fight dice do I get with no weapon?
      case:
        set: [hero.at=a1]
        query: fight-dice hero
        answer: 2
    zombie-one:
      says: A Zombie rolls one Fight Die in a fight, and gets more only from a card.
      yes-to:
        - Does a zombie roll just one die in a fight?
        - Does the zombie player roll in melee?
        - Does a zombie need a card to roll more than one die?
      no-to:
        - Do zombies roll two dice like the heroes?
        - Do zombies have a fixed combat value instead of rolling?
        - Does a zombie get an extra die on a spawning pit?
        - Do zombies roll more dice indoors?
      open:
        - How many dice does a zombie roll?
        - What does the zombie player roll in combat?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        check: hero fight z1 rolled 2,5 against 3
        answer: true
    no-ganging-up:
      says: >-
        Each Zombie on a space is a separate fight, with fresh dice for both sides. Zombies never pool their dice, and
        get no bonus for outnumbering a Hero.
      yes-to:
        - Do I roll separately against each zombie?
        - Is each zombie in my space its own fight?
        - Do I get my full two dice against every zombie in a group?
        - Do I roll fresh dice for the second zombie?
      no-to:
        - Do three zombies in my space roll three dice together?
        - Do zombies get a bonus for outnumbering a hero?
        - Does one roll of mine count against all the zombies in the square?
        - Do I have to split my dice between two zombies?
        - Can one pair of doubles kill two zombies?
      open:
        - Do multiple zombies attack all together or one by one?
        - How do I roll against a horde?
      rests-on: [fight.hero-turn]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, z2.at=a1, z3.at=a1]
        after: ["hero fight z1 rolled 5,5 against 3"]
        check: hero fight z2 rolled 2,4 against 3
        answer: true
    no-assisting:
      says: >-
        A fight is always one Hero against one Zombie. Another Hero on the space adds no dice and cannot join in, unless
        a card or an ability such as Jade's says so.
      yes-to:
        - Is every fight one on one?
        - Do I roll only my own dice when a friend is in my square?
        - Does each hero fight on her own even when we are together?
      no-to:
        - Can two heroes combine their dice against one zombie?
        - Do I get a bonus die for having another hero in my space?
        - Can a teammate assist me in a fight?
        - Can two heroes' dice make doubles together?
        - Do heroes get a bonus for outnumbering a zombie?
      open:
        - How do two heroes team up in a single fight?
        - What bonus does a second hero in the square give in melee?
      rests-on: [jade.company]
      case:
        set: [hero.at=a1, sally.at=a1, z1.at=a1]
        query: fight-dice hero
        answer: 2
    no-attacker:
      says: >-
        A fight has no attacker or defender, and works the same in either side's turn. The dice are the same, the Hero
        can kill in the Zombie Turn, and she can be wounded in her own.
      yes-to:
        - Can I kill a zombie during the zombie turn?
        - Can a hero be wounded when she attacks on her own turn?
        - Do I fight back when a zombie attacks me?
        - Do doubles kill when I'm defending?
        - Is combat the same whoever starts it?
      no-to:
        - Does the attacker get a bonus?
        - Do I roll fewer dice when defending?
        - Can a hero only fend off on the zombies' turn?
        - Do I get an extra die for charging a zombie?
      open:
        - What is the difference between attacking and defending in a fight?
      rests-on: [fight.result]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=zombies, turn.step=fight, turn.sun=9]
        after: ["hero fight z1 rolled 5,5 against 3"]
        query: value pieces.z1
        answer: null
    extra-dice-stack:
      says: >-
        Extra Fight Dice from different cards and abilities all add up, and the book sets no maximum. However many are
        rolled, only the highest is compared.
      yes-to:
        - Do extra fight dice stack?
        - Can I get bonus dice from an event and an ability in the same fight?
        - Can a hero roll four or more dice in a fight?
        - I have Faith and Jeb on one hero. Do I get both dice?
      no-to:
        - Is there a maximum number of fight dice?
        - Is a hero capped at three dice in combat?
        - Do I have to choose just one source of extra dice?
        - Does a bonus die replace one of my normal two?
      open:
        - How many fight dice can a hero have at most?
        - How do several +1 fight die effects combine?
      rests-on: [fight.result]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        after: [heroes play faith hero, heroes play jeb hero]
        query: fight-dice hero
        answer: 4
    fewest:
      says: >-
        Cards that take Fight Dice from a Hero add up, and the book names no minimum. She is taken always to roll at
        least one, and a single die can never make doubles.
      open:
        - What is the minimum number of fight dice a hero rolls?
        - Can a hero be reduced to zero fight dice?
        - What happens if two cards each take away one of my fight dice?
        - Do I always get at least one die in a fight?
        - What if Teen Angst and This Can't Be Happening are on the same hero?
        - How do I roll doubles with only one fight die?
        - Do I automatically lose a fight when I have no dice left?
        - Do penalties to fight dice stack?
      case:
        set: [sally.at=a1, hero.at=a1, "sally.cards=teen-angst,this-cant-be-happening"]
        query: fight-dice sally
        answer: 1
fight.result:
  rule: >-
    The highest single die wins, and the Zombie wins a tie. A Hero who loses takes a wound. One who wins only fends the
    Zombie off, unless any two of her dice match, which wounds it.
  source: base/Resolving the Fight
  says:
    dice: "The Hero's best die is {0}, against {1}."
    doubles: There are doubles.
    fights: "{0} fights {1}, with {2} against {3}."
    fended-off: "{0} is fended off."
  points:
    overview:
      open:
        - How does a fight work?
        - How is combat resolved?
        - What are the possible results of a fight?
        - How does hand to hand combat work?
        - Explain melee.
    highest-die:
      says: >-
        Each side's single highest Fight Die is compared, and the higher wins. Dice are never added together, and the
        lower ones matter only for a Hero's doubles.
      yes-to:
        - Do I just use my highest die in a fight?
        - Does only the best die count when the zombie rolls several?
        - I rolled 1 and 5 against the zombie's 4. Do I win?
        - Is one die higher than the zombie's enough to win the fight?
      no-to:
        - Do I add my two fight dice together?
        - Do both my dice have to beat the zombie's?
        - I rolled 3 and 4 and the zombie rolled 5. Do I win with a total of 7?
        - Does the zombie sum its dice when it has extra ones?
        - Do we compare dice in pairs, like in Risk?
      open:
        - Who wins a fight?
        - Do I use the sum or the highest die in combat?
        - Which of my dice counts against the zombie's?
      case:
        set: [hero.at=a1]
        query: fight hero 3,4 5
        answer: hero-wounded
    ties:
      says: >-
        The Zombie wins when the highest dice are equal, in either side's turn, so the Hero takes a wound. Only a card
        or an ability that gives her ties changes that.
      yes-to:
        - Do zombies win ties?
        - Do I take a wound on a tie?
        - Does the zombie win a draw even when I attack it on my turn?
        - We both rolled a 6. Does the zombie win?
        - Does a hero have to roll strictly higher than the zombie?
      no-to:
        - Do heroes win ties?
        - Do we re-roll a tied fight?
        - Does my second die break a tie?
        - Is a tie a fend off?
      open:
        - Who wins a tie in a fight?
        - What happens if the hero and the zombie roll the same number?
        - Tie in combat?
      case:
        set: [hero.at=a1]
        query: fight hero 4,3 4
        answer: hero-wounded
    doubles-to-kill:
      says: >-
        To kill a Zombie in a fight, a Hero must both win it and have doubles, that is two of her own Fight Dice alike.
        Any pair will do and she needs no weapon, though some cards let her kill without doubles.
      yes-to:
        - Do I need doubles to kill a zombie in a fight?
        - Can I kill a zombie with my bare hands?
        - I rolled double 4s and the zombie rolled a 2. Is it dead?
        - Do double 2s kill a zombie that rolled a 1?
        - Does any winning pair kill?
      no-to:
        - Does a zombie die whenever I roll higher than it?
        - Do I need double sixes to kill a zombie?
        - Does a single 6 kill a zombie in unarmed combat?
        - Does my die matching the zombie's die count as doubles?
      open:
        - How do I kill a zombie in hand to hand combat?
        - What do doubles do in a fight?
        - What do I need to roll to kill a zombie without a weapon?
      case:
        set: [hero.at=a1]
        query: fight hero 2,2 1
        answer: zombie-wounded
    losing-doubles:
      says: >-
        Doubles count only if the Hero also wins the fight. If her highest die is lower than the Zombie's, or ties it
        when she does not win ties, she takes the wound and the Zombie is unhurt.
      yes-to:
        - Do my doubles also have to beat the zombie's roll?
        - I rolled double 2s and the zombie rolled a 5. Do I take a wound?
        - Does the zombie win with a 6 against my double 6s?
        - Can I roll doubles and still lose the fight?
      no-to:
        - Do doubles always kill a zombie?
        - I rolled two 3s against the zombie's 3. Do I kill it?
        - Do doubles beat a higher single die?
        - If I lose with doubles, do we both take a wound?
        - Do double 1s kill a zombie?
      open:
        - What happens if I roll doubles but the zombie rolls higher?
        - What if my doubles tie with the zombie's die?
      case:
        set: [hero.at=a1]
        query: fight hero 3,3 3
        answer: hero-wounded
    any-pair:
      says: >-
        With three or more Fight Dice, any two that match are doubles. The pair need not be the Hero's highest dice or
        beat the Zombie itself, as long as her highest die wins.
      yes-to:
        - Can the doubles be on any of my dice when I roll three?
        - I rolled 5, 3, 3 against a 4. Do I kill the zombie?
        - Can I win with one die and use a lower pair for the kill?
        - Do extra fight dice count for making doubles?
        - I have 6, 1, 1 and the zombie has a 5. Is it dead?
      no-to:
        - Do the doubles have to be my highest dice?
        - With three dice, does the pair itself have to beat the zombie's roll?
        - Do only my original two dice count for doubles?
        - Do all three of my dice have to match?
      open:
        - How do doubles work with more than two dice?
        - Which dice can form the pair when I have bonus dice?
      case:
        set: [hero.at=a1, hero.cards=faith]
        query: fight hero 5,3,3 4
        answer: zombie-wounded
    fended-off:
      says: >-
        A Hero who wins without doubles only fends the Zombie off. The fight ends with nobody hurt, and both stay on the
        space: the Zombie is not pushed back, stunned or weakened.
      yes-to:
        - Does a fended off zombie stay in my space?
        - I rolled 5 and 2 against a 3. Does the zombie survive?
        - Am I unhurt when I fend a zombie off?
        - Does fending off count as winning the fight?
      no-to:
        - Is a zombie pushed back when I fend it off?
        - Does fending off wound the zombie?
        - Is a fended off zombie stunned or knocked down?
        - Do I get to step away for free after fending off?
        - Does fending a zombie off twice kill it?
      open:
        - What does fended off mean?
        - What happens if I win a fight without doubles?
        - Where does the zombie go after being fended off?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, z2.at=a1]
        after: ["hero fight z1 rolled 5,2 against 3"]
        query: value pieces.z1.at
        answer: a1
    losing:
      says: >-
        A Hero who loses a fight takes one wound, however wide the margin. Unless it kills her, or a card or an ability
        says otherwise, that is all: she keeps her Items, and she and the Zombie stay on the space.
      yes-to:
        - Do I take just one wound when I lose a fight?
        - Does the zombie stay in my square after it wounds me?
        - Do I keep my items after losing a fight that I survive?
      no-to:
        - Do I take damage equal to the difference between the dice?
        - Does a hero die as soon as she loses one fight at full health?
        - Do I have to retreat when I lose a combat?
        - The zombie rolled a 6 against my 1 and 2. Do I take extra wounds?
        - Do I get a saving roll when a zombie beats me?
      open:
        - What happens when a hero loses a fight?
        - How much damage does a zombie do?
        - What happens when the zombie wins?
      rests-on: [hero.wounds]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.health=3]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: health-left hero
        answer: 2
    zombie-doubles:
      says: >-
        Doubles mean nothing for a Zombie. However many dice it rolls, only its highest counts, and a win deals just one
        wound.
      yes-to:
        - Can a zombie wound me without rolling doubles?
        - Is it still one wound if two of the zombie's dice beat mine?
        - Are doubles only for the heroes?
      no-to:
        - Do zombies need doubles to wound a hero?
        - Does a zombie that rolls doubles kill the hero outright?
        - Does each zombie die that beats mine cause a wound?
        - The zombie rolled double 3s against my 5. Does it win?
        - Do a zombie's doubles do double damage?
      open:
        - What happens when a zombie rolls doubles?
        - How many wounds does a zombie deal when it wins with three dice?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.health=3]
        after: [zombies play uuuurrrggghh z1, "hero fight z1 rolled 1,2 against 6,6,5"]
        query: health-left hero
        answer: 2
    triples:
      says: >-
        Three of a kind, or two pairs, count simply as doubles. A won fight deals one wound to that one Zombie, and no
        more.
      yes-to:
        - Do triples count as doubles?
        - I won with three 5s. Does that kill the zombie?
        - Is two pair just the same as one pair in a fight?
      no-to:
        - Do triples do extra damage?
        - Do two pairs deal two wounds to a zombie hero?
        - Can three of a kind kill a second zombie in my space?
        - Is there a bonus for rolling four of a kind?
      open:
        - What happens if I roll triples in a fight?
        - How many wounds do two sets of doubles cause?
      case:
        set: [hero.at=a1, hero.cards=faith, z1.at=a1, z1.kind=zombie-hero, z1.health=3, turn.side=heroes, turn.sun=9]
        after: ["hero fight z1 rolled 5,5,5 against 2"]
        query: health-left z1
        answer: 2
    final-dice:
      says: >-
        A fight is judged on the dice as they stand at its end. A re-rolled die replaces the old one, even if it is
        worse, so a re-roll can make doubles or break them.
      yes-to:
        - Do doubles made with a re-roll count?
        - Do I have to keep the new result when I re-roll a fight die?
        - Can a re-roll take away my doubles?
        - I re-rolled my 2 into a second 5 and I'm winning. Is that a kill?
      no-to:
        - Can I go back to my first roll if the re-roll is worse?
        - Do doubles have to come up on the first throw?
        - Does a die that was re-rolled still count with its old number?
        - Can I pick the better of the two results after a re-roll?
      open:
        - Which result counts after a fight die is re-rolled?
      rests-on: [fight.open]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.items=pitchfork]
        after: ["hero engage z1 rolled 2,5 against 4", hero use pitchfork 2 rolled 5]
        query: standing
        answer: zombie-wounded
    chances:
      says: >-
        With two dice against one and no cards, a Hero kills the Zombie in about 7% of fights (15 in 216), fends it off
        in about 51%, and is wounded in about 42%.
      yes-to:
        - Is it rare to kill a zombie unarmed?
        - Does a hero win a plain fight more often than she loses?
        - Is an unarmed hero more likely to be wounded than to kill?
      no-to:
        - Is a basic fight fifty-fifty?
        - Are zombies favoured to win an ordinary fight?
      open:
        - What are the odds of killing a zombie bare-handed?
        - How likely is a hero to be wounded in a normal fight?
        - What is the chance of fending off a zombie?
        - What is the probability of winning with two dice against one?
      case:
        set: [hero.at=a1]
        odds: fight hero
        answer: {zombie-wounded: 5/72, fended-off: 55/108, hero-wounded: 91/216}
hero.wounds:
  rule: >-
    A wound fills a Health box, and filling the last one kills. A dead Hero's Items are discarded. One wound removes an
    ordinary Zombie.
  source: base/Wounding and Healing Heroes
  says: {wounded: "{0} takes a wound.", badly-wounded: "{0} takes {1} wounds.", killed: "{0} is killed."}
  points:
    overview:
      open:
        - How do wounds work?
        - What are the health boxes for?
        - How does damage work for heroes?
        - What are the red wound markers for?
    last-box:
      says: >-
        A Hero dies the moment her last Health box is filled, and her figure leaves the board. With two boxes the second
        wound kills her, and with three the third.
      yes-to:
        - Does a hero die when her last health box is filled?
        - Does a hero with two health die on the second wound?
        - Is death immediate when I take my final wound?
        - My hero has three boxes and just took a third wound. Is he dead?
      no-to:
        - Can a hero keep going with all her health boxes full?
        - Does it take one more wound than I have boxes to kill me?
        - Is a hero only knocked out at zero health?
        - Does a dying hero get to finish her turn?
      open:
        - When is a hero killed?
        - What happens when all my health boxes are filled?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.health=2, hero.wounds=1, sally.at=l1]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: value heroes_killed
        answer: 1
    how-much-health:
      says: >-
        A Hero's Health is the number of boxes on her sheet. It is assumed to be 2 for the Students (Billy, Johnny,
        Sally, Jenny and Jade) and 3 for the other Heroes, so check the sheet.
      yes-to:
        - Do the students have only two health?
        - Do the adults have more health than the teenagers?
        - Does the Sheriff have three health boxes?
      no-to:
        - Do all heroes have the same health?
        - Can Billy survive two wounds?
        - Does Sally have three hit points?
      open:
        - How much health does a hero have?
        - How many wounds can a hero take?
        - How many hit points does Johnny have?
        - How many wounds does it take to kill Father Joseph?
      case:
        set: [sally.at=a1]
        query: health-left sally
        answer: 2
    no-penalty:
      says: >-
        Wounds do not weaken a Hero. Until the last one kills her, she moves, Searches, shoots and rolls her Fight Dice
        as usual.
      yes-to:
        - Does a wounded hero still roll two fight dice?
        - Can I move at full speed while injured?
        - Can a hero on her last health still search and shoot normally?
      no-to:
        - Do wounds slow a hero down?
        - Do I lose a fight die for each wound?
        - Is there a penalty for being wounded?
        - Do I miss a turn after being hurt?
        - Do injuries make my shots less accurate?
      open:
        - What effect do wounds have on a living hero?
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=2]
        query: fight-dice hero
        answer: 2
    no-infection:
      says: >-
        An ordinary wound carries no infection, and never turns a living Hero into a Zombie. That takes a card such as I
        Feel Kinda Strange, or a death under a rule that makes her rise.
      yes-to:
        - Is a zombie bite just an ordinary wound?
        - Does it take a card to infect a living hero?
        - Is my hero still human after a zombie wounds her once?
      no-to:
        - Do I become a zombie if I get bitten?
        - Do I have to roll for infection after a wound?
        - Does a wound from a zombie get worse over time?
        - Does a bitten hero turn after a few rounds?
      open:
        - How does infection work?
        - What happens when a hero is bitten but survives?
      rests-on: [card.i-feel-kinda-strange, death.black-zone]
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.health=3]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: value pieces.hero
        answer: {kind: hero, wounds: 1}
    healing:
      says: >-
        Wounds stay until a card, an ability or a building's printed rule heals them, as a First Aid Kit or Youth does.
        They never heal by themselves, and there is no general rest action.
      yes-to:
        - Do wounds carry over from turn to turn?
        - Do I need a card or an ability to heal?
        - Is there any way to get rid of wounds?
        - Do wounds stay after the fight is over?
      no-to:
        - Do heroes heal automatically each round?
        - Can any hero skip a turn to recover a wound?
        - Do wounds go away over time?
        - Does killing a zombie heal me?
      open:
        - How do heroes heal?
        - How can I get health back?
      rests-on: [jade.youth, item.first-aid-kit]
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=1, turn.side=heroes]
        check: hero heal
        answer: false
    heal-or-fully-heal:
      says: >-
        Healing a wound takes one Wound marker off a Hero's sheet, and Fully Heal takes them all off. Neither gives her
        more Health than her printed boxes.
      yes-to:
        - Does fully heal remove all my wounds?
        - Does healing a wound remove only one marker?
        - Can a hero be healed back to full health?
      no-to:
        - Can I heal above my starting health?
        - Does healing an unhurt hero give her an extra health box?
        - Does fully heal take off just one wound?
        - Can I bank spare healing for later?
      open:
        - What does Fully Heal mean?
        - What is the difference between heal and fully heal?
      case:
        set: [hero.at=a1, hero.health=3, hero.wounds=2, turn.side=heroes]
        after: [heroes play recovery hero]
        query: health-left hero
        answer: 2
    too-late-to-heal:
      says: >-
        A Hero is dead as soon as her last Health box is filled, so healing cannot save her then or bring her back. The
        wound has to be prevented, or she must be healed before it.
      yes-to:
        - Do I have to heal before the killing wound lands?
        - Is a hero's death permanent?
        - Is it too late to heal once my last box is filled?
      no-to:
        - Can I heal a hero right after she takes her final wound?
        - Can a first aid card bring a dead hero back?
        - Can another hero resurrect me with a healing card?
        - Can I respond to a lethal wound by healing?
      open:
        - How do I bring a dead hero back to life?
        - When is the last moment to heal a hero who is about to die?
      rests-on: [cards.not-in-fight]
      case:
        set:
          [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.health=2, hero.wounds=1, sally.at=l1,
           rules.replenish=false]
        after: ["hero engage z1 rolled 1,2 against 6", hero resolve]
        query: value pieces.hero
        answer: null
    items-are-lost:
      says: >-
        When a Hero dies, all her Item cards go at once to the Hero discard pile. They are not left on her space, and
        cannot be passed to another Hero, even one who is standing there.
      yes-to:
        - Are a dead hero's items discarded?
        - Do my weapons go to the discard pile when I die?
        - Is the shotgun lost if the hero carrying it is killed?
        - Is the Keys card discarded when its holder dies?
      no-to:
        - Can I loot a dead hero's body?
        - Do items stay on the space where a hero died?
        - Can I hand my gear to a friend in my square as I die?
        - Can another hero pick up a fallen hero's weapons from the ground?
      open:
        - What happens to a hero's items when she dies?
        - Where does my equipment go if I am killed?
      case:
        set:
          [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.health=2, hero.wounds=1, hero.items=revolver,
           sally.at=a1, "discards.heroes=[]"]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: value discards.heroes
        answer: [revolver]
    events-are-kept:
      says: >-
        A Hero's death does not touch the Event cards in her player's hand, even those that she found. They can still be
        played on any other Hero.
      yes-to:
        - Do I keep my event cards when my hero dies?
        - Can I still play an event that was found by a hero who is now dead?
        - Can my new hero benefit from the events I was holding?
        - Does my hand survive my character's death?
      no-to:
        - Do I discard my hand when my hero is killed?
        - Are events lost along with a dead hero's items?
        - Does the zombie player get my cards when he kills my hero?
      open:
        - What happens to my event cards when my hero dies?
        - What happens to the cards in my hand if my character is eaten?
      rests-on: [cards.hand]
      case:
        set:
          [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, hero.health=2, hero.wounds=1, sally.at=l1,
           hands.heroes=faith]
        after: ["hero fight z1 rolled 1,2 against 6"]
        query: value hands.heroes
        answer: [faith]
    zombies-take-one:
      says: >-
        One wound kills an ordinary Zombie and takes it off the board, so it never carries Wound markers. Only a Zombie
        Hero has several Health boxes.
      yes-to:
        - Does one wound kill a normal zombie?
        - Do regular zombies have just one hit point?
        - Is wounding an ordinary zombie the same as killing it?
        - Is a zombie removed as soon as it takes a wound?
      no-to:
        - Do I have to track wounds on ordinary zombies?
        - Does a zombie need two hits to die?
        - Do I need a headshot to finish off a wounded zombie?
      open:
        - How much health does a zombie have?
        - How many wounds does it take to kill a regular zombie?
      rests-on: [zombie-hero.powers]
      case:
        set: [hero.at=a1, z1.at=a2]
        query: health-left z1
        answer: 1
