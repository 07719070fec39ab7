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
        - My guy finishes his move on a square with zombies. What now?
        - How do I attack a zombie hand to hand on my go?
        - When do the survivors start a brawl?
        - What are the rules for heroes fighting in their own turn?
        - how do i start a fight as a hero
    compulsory:
      says: >-
        A Hero who ends her go on a space with a Zombie must fight it, whether she moved there, Searched, healed or
        stood still. Only a card can spare her the fight.
      sources: ["base/Who has to Fight?; Fight Zombies"]
      yes-to:
        - Do I have to fight a zombie in my space?
        - Is combat mandatory?
        - If I stay put with a zombie on my square, must I fight it?
        - I used my turn to heal and there's a zombie on me. Do I still have to fight?
        - Does an unarmed hero have to fight?
        - Jake searched with a zombie standing on him. Does he have to brawl with it afterwards?
        - Am I forced into combat if I finish my go on a zombie's tile?
        - I walked onto a zombie. Do I have to roll against it?
        - cant skip the fight if im still on its square, right?
        - Do I still have to fight if I didn't move at all this turn?
        - Becky is on her last health with a zombie on her square. Must she fight if she stays?
        - must i fight
        - fights mandatory?
        - I finish my turn with a zombie on my case, I am obliged to combat?
      no-to:
        - Can I choose not to fight a zombie in my square?
        - Is melee optional for heroes?
        - Can I end my turn on a zombie and skip the fight?
        - Can I just ignore the zombie in my space and pass?
        - Can I stand on a zombie's tile without attacking it?
        - Can I pass on combat because I'm afraid of getting bitten?
        - Does searching get me out of fighting the zombie that's with me?
        - Is it up to me whether to attack the zombie I'm sharing a square with?
        - Can I stand still and do nothing while a zombie is on me?
        - can heroes decline a fight on their own go
        - can i skip fighting
        - I ended up on a zombie's square and don't fancy it. Can I choose not to fight?
        - Can I decline to fight and just hide when it's my own turn?
      open:
        - What happens if I end my move on a zombie?
        - Is fighting on my turn a choice or forced?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        check: hero end
        answer: false
    every-zombie:
      says: >-
        In her own go a Hero must fight every Zombie on her space, one after another, however many there are and however
        the earlier fights went, unless she dies first.
      sources: ["base/Who has to Fight?; Fight Zombies"]
      yes-to:
        - Do I have to fight all the zombies in my space on my turn?
        - I walked into a square with three zombies. Do I fight all three?
        - After I take a wound from the first zombie, do I still have to fight the second?
        - Can a hero kill more than one zombie in melee in a turn?
        - Do I keep fighting the others after I kill one zombie?
        - Jake ends his go on a tile with four zombies. Is that four fights?
        - Do I have to take on the whole pack if I step into their square?
        - 2 zombies on my square on my turn, fight both?
        - I fended off the first one. Do I still have to roll against the rest?
        - Can I get bitten several times on my own go by charging a group?
        - Do I go through them one after another until I've faced them all?
        - fight every zombie?
        - There is three zombies on my case in my turn, I must combat the three?
      no-to:
        - Can I pick just one zombie in my space to attack?
        - Is a hero limited to one fight per turn?
        - Can I stop after beating the first of several zombies?
        - Does losing a fight get me out of the rest of my fights?
        - Can I single out one zombie from the bunch and leave the others?
        - Is there a cap on how many brawls I have in my go?
        - Billy killed one of the two zombies on him. Can he end his turn there without fighting the other?
        - Do I only face one of the horde on the hero turn?
        - Can I call it quits after I get bitten once, with zombies left to fight?
        - Can I run off between fights when several zombies are on my square?
      open:
        - How many zombies do I have to fight on my own turn?
        - What happens if I move into a group of zombies?
        - On my go, do I fight one of the zombies on my tile or all of them?
        - I ran into a pile of three zombies. How many times do I roll?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9, z2.at=a1]
        after: ["hero fight z1 rolled 5,5 against 2"]
        check: hero end
        answer: false
    no-sharing:
      says: >-
        Zombies are not shared out in the Hero Turn. Each Hero who ends her go on the space fights all that are still
        there, even those that another Hero has just fended off.
      sources: ["base/Fight Zombies; Who has to Fight?"]
      yes-to:
        - In the hero turn, does each hero in the space have to fight every zombie?
        - My friend already fended off this zombie this turn. Do I have to fight it too when I move in?
        - Can two heroes each fight the same zombie in one hero turn?
        - Can a zombie be fought several times in the heroes' turn by different heroes?
        - If I move in to help a teammate, do I fight all the zombies there myself?
        - Jake and Sally both stay on a square with one zombie. Do they each have to fight it on their turns?
        - Billy failed to kill it. Can Becky step in and have a crack at the same zombie this turn?
        - Do I have to take on both zombies even though my buddy is on the tile with me on our turn?
        - Can we send heroes in one after another against a single zombie?
        - pairing off is only for the zombie turn, right?
        - >-
          Johnny already fought the two zombies in his square this hero turn and they survived. Now Sally ends her move
          there. Does she have to fight both as well?
        - Sally already fended off the zombie this turn. Does Jake, standing with her, have to fight it too?
      no-to:
        - Can we split the zombies between us on the hero turn?
        - Do heroes pair off with zombies in their own turn?
        - Can another hero in my space take one of my fights during my turn?
        - Does a zombie that one hero has fought this turn leave the next hero alone?
        - On our own turn, can I take one zombie and leave the other for my partner?
        - Am I excused from fighting because my teammate already fought that zombie this turn?
        - Does only one of us need to fight the zombie on our square during the hero turn?
        - Do we divide the zombies up when it's the survivors' go?
        - Two heroes walk into a square with three zombies on the hero turn. Can they split them up?
      open:
        - Two heroes end their turns in a space with two zombies. How many does each fight?
        - On the heroes' turn, do two of us share the zombies or each fight the lot?
        - >-
          Billy ended his move with two zombies and fended both off. Now Sally comes in to help. Does she take just one
          of them or both?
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
      sources: ["base/Who has to Fight?; Fight Zombies"]
      yes-to:
        - Is a fight just one round of dice?
        - Do I fight each zombie only once on my turn?
        - Is the combat over after one roll even if both of us are still alive?
        - Jake beat the zombie but didn't kill it. Is that the end of it for this turn?
        - one roll per zombie and then its over, right?
        - Do I have to wait for a later turn to have another go at the same zombie?
        - one roll per fight?
      no-to:
        - Do we keep rolling until someone dies?
        - Can I attack the same zombie again after fending it off?
        - Is a fight to the death?
        - I lost the fight. Can I try again against that zombie this turn?
        - Do I get a second attack on a zombie if I have two weapons?
        - Do we go round after round until one of us drops?
        - Can I keep punching until I get doubles?
        - After a fend off, do we roll again right away?
        - Does the zombie keep biting in the same fight until I'm dead?
        - Can I choose to continue the combat for another round?
        - fight until someone dies?
        - If I win a fight without killing him, do we keep rolling until somebody gets hurt?
      open:
        - How many rounds does a fight last?
        - How many times can I attack one zombie in my turn?
        - Is combat one exchange or does it continue until a kill?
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
        - The zombie attacked Jake and is still there. If he stays, is there another fight on his go?
        - Is there combat on the survivors' go as well as the zombies'?
        - I charged a zombie and it lived. Does it get to attack me straight after on its turn?
        - so thats two fights a round if nobody moves?
        - Can the same zombie bite me on my turn and again on its own?
        - Can heroes start fights too, instead of waiting to be attacked?
        - fights on both turns?
        - Can the same hero end up fighting the same zombie on the zombie turn and then again on the hero turn?
        - I fought a zombie on its turn and then stayed put on mine. Do I really have to fight the same one again?
        - >-
          I fended a zombie off on the zombie turn and then stayed to search. Do I really have to fight the same one
          again?
        - I already fought this zombie on its turn. Do I seriously have to fight it again on mine if I stay put?
      no-to:
        - Is there only one combat phase per round?
        - Do fights only take place in the zombie turn?
        - Is a zombie that I fought on my turn too stunned to attack on its own turn?
        - Does a zombie skip its attack because we already fought on my go?
        - Am I done with that zombie for the round once it has attacked me, even if I stay?
        - Is fighting something that only happens on the hero turn?
        - Is it one combat per zombie per full round?
      open:
        - In which turns do fights take place?
        - How often do I fight a zombie that stays in my square?
        - Does combat happen on my turn, the zombies' turn or both?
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
        - Do I have to step onto the zombie's tile to punch it?
        - A zombie stopped one square from Sally. Is she safe from being bitten this turn?
        - no fight when we're only side by side, right?
        - Do the two figures need to share a square for combat?
      no-to:
        - Can I fight a zombie in an adjacent space?
        - Can a zombie attack from the next square?
        - Can I melee diagonally?
        - Can a zombie bite me through a wall without moving in?
        - Do I have to fight a zombie that is elsewhere in the same building?
        - Does standing next to a zombie start a fight?
        - Can zombies grab me from a neighbouring tile?
        - Can I punch a zombie that's one square over?
        - Jake and a zombie are both in the barn on different squares. Do they fight?
        - do adjacent zombies attack
        - fight adjacent zombies?
        - melee from next square?
        - Can I punch a zombie in the next square over?
        - Can a zombie attack someone in the neighbouring square without entering?
      open:
        - How close do I have to be for hand to hand combat?
        - What is the range of a zombie's attack?
        - Is melee same square or adjacent?
      case:
        set: [hero.at=a1, z1.at=a2, turn.side=heroes]
        check: hero fight z1 rolled 5,5 against 2
        answer: false
    order:
      says: >-
        The Hero players always choose the order of the fights, in the Zombie Turn as well as their own. Each fight is
        finished before the next is rolled.
      sources: ["base/The Zombie Turn"]
      yes-to:
        - Can I choose which zombie to fight first?
        - Do the heroes decide the order of fights in the zombie turn?
        - Can I fight the zombie hero before the ordinary zombie in my space?
        - Are fights resolved one at a time?
        - Three of our guys are being attacked. Do we pick whose fight goes first?
        - Can I deal with the weak zombie before the tough one?
        - Do I finish one brawl completely before starting the next?
        - heroes pick the sequence of combats even on the zombie turn, right?
      no-to:
        - Does the zombie player pick the order of the fights?
        - Do fights have to follow the order in which the zombies moved?
        - Do all the fights on the board happen simultaneously?
        - Does the person running the zombies say which fight is rolled first?
        - Do we have to go clockwise when there are several combats?
        - Must I face the zombie hero first when it's in the group?
        - >-
          There are fights in three different places this zombie turn. Does the zombie player choose what order we do
          them in?
      open:
        - Who decides the order of fights?
        - Which combat is resolved first when several heroes are attacked?
        - In what order do I fight multiple zombies?
        - There are fights all over the board, so which do we do first?
        - Who picks the sequence of the brawls, us or the zombie player?
        - who picks fight order
        - There are fights in three different spaces this zombie turn. Who picks the order?
        - There are scraps going on in three different places after the zombies move. Who picks the order?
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
        - How do we sort out a pile of survivors and zombies on one tile?
        - Several zombies walked onto a square with two of our guys. How is that handled?
        - multiple heroes and multiple zombies same space, how does it work
        - Can someone explain how zombies get matched up against heroes?
        - What are the rules for group combat when the zombies attack?
        - How are attackers divided up in a crowded square?
    evenly:
      says: >-
        In the Zombie Turn, the Zombies on a space are split as evenly as possible among the Heroes there. With two of
        each, each Hero fights one, and neither can take both.
      sources: ["base/Who has to Fight?; The Zombie Turn"]
      yes-to:
        - With two heroes and two zombies in a space on the zombie turn, does each hero fight one?
        - Do attacking zombies have to be divided evenly among the heroes?
        - Must my wounded hero take her share of the zombies that attack our square?
        - Four zombies attack two heroes. Is it two each?
        - Jake and Sally are jumped by two zombies. Is it one apiece?
        - Do the zombies have to spread out across everyone on the tile?
        - 3 zombies attack 3 heroes, one each, right?
        - Does Becky have to face one of the two attackers even though she's nearly dead?
      no-to:
        - Can the zombie player have all the zombies gang up on one hero when two are in the space?
        - Can one hero take both attacking zombies to protect the other?
        - In the zombie turn, does each hero in a shared space fight every zombie?
        - Can the Sheriff tank all three zombies while Billy in his space fights none?
        - Can I pile both my zombies onto the weaker of two heroes on a square?
        - Can my guy with the chainsaw take on all the attackers so his friend is spared?
        - Can we split four attackers three and one between two of us?
        - When two zombies attack the two of us, do we each fight both?
        - Can the undead all focus on Billy and ignore Jake in the same square?
        - >-
          On the zombie turn, can we put both zombies on the guy with the chainsaw and leave the other hero in the space
          out of it?
        - Can the zombie player pile all four zombies on the wounded hero and ignore the healthy one next to her?
        - Can my tank take on both zombies during their turn so the nurse doesn't have to roll?
      open:
        - How do we split four zombies between two heroes?
        - Two zombies move onto two heroes. How many fights are there?
        - Two on two in the zombie turn, who fights what?
        - How are six attackers shared between three survivors?
        - two heroes, two zombies?
      case:
        set: [hero.at=a1, sally.at=a1, z1.at=a1, z2.at=a1, turn.side=zombies, turn.step=fight, turn.sun=9]
        after: ["hero fight z1 rolled 2,5 against 3"]
        check: hero fight z2 rolled 2,5 against 3
        answer: false
    extra-zombie:
      says: >-
        When the Zombies on a space do not divide evenly in the Zombie Turn, the Hero players choose who fights the
        extra ones. With three against two Heroes, one Hero fights two and the other one.
      sources: ["base/Who has to Fight?; The Zombie Turn"]
      yes-to:
        - Do the heroes choose who fights the extra zombie?
        - Three zombies attack two heroes. Can we give the third to the hero with the chainsaw?
        - With an odd number of zombies on two heroes, does one hero fight more than the other?
        - Three zombies pile onto Jake and Sally. Do we get to say Jake takes two?
        - Is it the survivors' call who faces the spare zombie?
        - 3 zombies 2 heroes, one of us fights twice, right?
        - Can the healthier hero volunteer for the odd one out?
        - Does the leftover zombie still get to attack somebody?
        - With five attackers on two of us, is it three and two, as we choose?
      no-to:
        - Does the zombie player decide who gets the odd zombie?
        - Does the leftover zombie sit out when three attack two heroes?
        - Do we roll to see who takes the extra zombie?
        - Can I, as the zombies, send my third zombie at the wounded hero of the two?
        - Is the spare zombie handed out at random?
        - Do both heroes have to fight the odd zombie?
        - Does the surplus zombie automatically go to whoever has the most health?
        - Does the zombie side choose who gets double teamed?
        - >-
          It's the zombies' go and there's three of them and two of us on a square. Does the zombie player get to send
          them all at the injured one?
      open:
        - Who fights the third zombie when there are two heroes?
        - What happens with 3 zombies and 2 heroes in one space?
        - Who decides when the zombies can't be split evenly?
        - How do five zombies attack two survivors?
        - Three zombies, two survivors, who gets the second fight?
        - Who assigns the odd zombie, the hero players or the zombie player?
        - uneven number of zombies on our square, who takes the spare
        - Jake and Becky are attacked by three zombies. How is that divided?
        - three zombies, two heroes?
        - me and stacy are waiting on the truck and three walkers pile in, who takes the third
        - >-
          On the zombie turn there are two heroes and three zombies in one square. Who picks which hero gets the extra
          one?
        - Three zombies and two heroes in one space on the zombie turn. Who fights what?
      case:
        set: [hero.at=a1, sally.at=a1, z1.at=a1, z2.at=a1, z3.at=a1, turn.side=zombies, turn.step=fight, turn.sun=9]
        after: ["hero fight z1 rolled 2,5 against 3"]
        check: hero fight z2 rolled 2,5 against 3
        answer: true
    one-zombie:
      says: >-
        When a Zombie shares a space with several Heroes in the Zombie Turn, it fights just one of them, and the Hero
        players choose which. Any Hero who is left over does not fight.
      sources: ["base/The Zombie Turn; Who has to Fight?"]
      yes-to:
        - One zombie moves onto two heroes. Do the heroes choose who fights it?
        - Can a healthy hero take the fight for a wounded one when a single zombie attacks their space?
        - Does a zombie fight only one hero in the zombie turn?
        - If heroes outnumber the attacking zombies, does someone sit out?
        - A single zombie shambles onto Jake and Sally. Can Jake step up so she doesn't fight?
        - Do we get to pick which of us faces a lone attacker?
        - 1 zombie attacks 2 heroes, only one fight, right?
        - Can my armed guy shield his friend from the one zombie that attacks them?
        - Two zombies attack three of us. Does one hero get to stay out of it?
      no-to:
        - Does the zombie player choose which hero in the space to attack?
        - Does one zombie attack every hero in its square?
        - Do both heroes have to fight when a lone zombie walks in on them?
        - Can the overlord make his zombie go for the weakest hero in the space?
        - Can I, playing the zombies, pick on the injured one when two heroes share a square?
        - Does a lone zombie get a bite at each of us on its turn?
        - Do we roll off to see who the single zombie goes for?
        - Does the zombie get to choose its victim among the heroes on its tile?
        - Must the lone zombie fight whoever arrived on the square first?
        - One zombie wanders into a space with two heroes. Do both of them have to fight it?
        - One zombie, two heroes in the square, zombie turn. The zombie player gets to pick the victim, right?
        - A lone zombie steps into a space with three of us. Does the zombie player get to pick on the weakest?
      open:
        - Who fights when there are two heroes and one zombie in a space?
        - Who picks the target when a zombie enters a square with several heroes?
        - One zombie walks in on three survivors. Which of them does it attack?
        - Who says which hero defends against a single zombie, us or the zombie player?
        - one zombie, two heroes?
        - On the zombie's turn, one zombie walks onto two of us. Which of us has to fight it?
        - Who picks the victim when a single zombie shambles into a group of survivors?
      case:
        set: [hero.at=a1, sally.at=a1, z1.at=a1, billy.at=l1, z2.at=l1, turn.side=zombies, turn.step=fight, turn.sun=9]
        after: ["sally fight z1 rolled 2,5 against 3"]
        query: who-fights
        answer: [billy]
    alone:
      says: >-
        In the Zombie Turn a Hero who is alone on her space fights every Zombie there, one at a time. There is no limit
        to how many can attack her, and each fight can wound her.
      sources: ["base/Who has to Fight?; The Zombie Turn"]
      yes-to:
        - Three zombies move onto my lone hero. Do I have to fight each of them?
        - Can several zombies attack one hero in the same zombie turn?
        - Can a hero take more than one wound in a single zombie turn?
        - Can a mob of zombies kill a healthy hero in one turn?
        - Billy is by himself and four zombies swarm him. Does every one get an attack?
        - Can I be bitten twice in one zombie turn by two different zombies?
        - on my own with 3 zombies attacking, thats 3 fights?
        - Do the rest of the swarm still attack after the first one wounds me?
        - Can I dogpile a solitary hero with all my zombies?
        - whole mob attacks me?
      no-to:
        - Does only one zombie get to attack a hero each zombie turn?
        - Is there a limit to how many zombies can attack one hero?
        - If I fend off the first attacker, am I safe from the other zombies on me?
        - Can a hero only lose one health per zombie turn?
        - Does just the first zombie of the swarm get to bite?
        - Is there a maximum number of attackers on a survivor who's by herself?
        - Does killing one attacker scare off the others on my square?
      open:
        - What happens when multiple zombies attack a single hero?
        - How many fights does a lone hero have when four zombies pile onto her?
        - My guy is alone and gets swarmed on the zombies' go. How many does he face?
      case:
        set: [hero.at=a1, z1.at=a1, z2.at=a1, z3.at=a1, turn.side=zombies, turn.step=fight, turn.sun=9]
        query: pairing hero
        answer: 3
    which-zombie:
      says: >-
        The book lets the Heroes choose who fights a lone Zombie and who takes any extra. It does not say who matches a
        particular Zombie, such as a Zombie Hero, to a Hero, and that is taken to be their choice too.
      sources: ["base/Who has to Fight?; The Zombie Turn"]
      open:
        - Who decides which hero fights the zombie hero?
        - Two heroes face a zombie hero and a normal zombie. Who takes which?
        - Can the zombie player choose which of his zombies fights which hero?
        - Do the heroes pick which particular zombie each of them fights?
        - Who matches green and brown zombies to the heroes in a space?
        - Can we put our best fighter against the zombie hero when pairing off?
        - Who assigns specific zombies to specific heroes?
        - Does the overlord get to send his zombie hero against my weaker hero?
        - A turned hero and a regular zombie attack two of us. Who says who gets the tough one?
        - Can I aim the zombie with my card on it at a particular survivor in the square?
        - Can Jake volunteer for the zombie hero and leave Sally the plain zombie?
        - who picks the matchups when the zombies are different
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
        - Do we need to settle who has the spare zombie before anyone rolls?
      no-to:
        - Can we see how the first fights go before deciding who takes the third zombie?
        - Can we reassign zombies after one of us is wounded?
        - I killed my zombie. Can I now take over my friend's fight in the zombie turn?
        - Can we change the pairings halfway through?
        - Can we each fight one and then see who's fit to take the last?
        - Jake got bitten in his first fight. Can we switch his second zombie to Sally?
        - Can we watch how the first fight goes before deciding who takes the odd zombie?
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
        - Sally died to the first of her two zombies. Does the other one go without a fight?
      no-to:
        - Do a dead hero's remaining zombies attack the other hero in the space?
        - Do I have to take over my partner's fights when she dies in the zombie turn?
        - Are the zombies paired off again after a hero is killed?
        - Can the zombie that just killed my friend fight me in the same turn?
        - Do I inherit my buddy's attackers when he goes down?
        - Can my spare zombies turn on the other survivor once their victim is dead?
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
      sources: ["base/Who has to Fight?; The Zombie Turn"]
      yes-to:
        - Does a zombie have to attack if it is in a hero's space?
        - Does a zombie that didn't move still fight?
        - Is the fight automatic when a zombie is on a hero in the zombie turn?
        - Must I fight when a zombie moves onto me?
        - Am I forced to attack with my zombie when it's on a hero holding a chainsaw?
        - The zombie has been on Jake's square since last turn. Does it attack again without moving?
      no-to:
        - Can the zombie player decline to fight?
        - Can I keep my zombie from attacking so the hero can't kill it?
        - Can a hero refuse the fight when a zombie attacks her?
        - Can I dodge out of a fight on the zombies' turn?
        - Can my zombie just stand on a hero and not bite?
        - Can I run away when a zombie steps onto me, before it attacks?
        - Is attacking optional for the undead?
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
        - Who rolls what in a brawl?
        - how many dice for hero vs zombie
        - A zombie is on me. Which dice do we each pick up?
        - What does the term fight dice on the cards refer to?
        - How many dice do the survivor and the zombie get in melee?
        - fight dice?
        - how many dice in fights
        - How many dice does each side throw in a fight?
    hero-two:
      says: A Hero rolls two Fight Dice in every fight, armed or not, unless a card or an ability adds or removes some.
      yes-to:
        - Do heroes roll two dice in a fight?
        - Can a hero fight without a weapon?
        - Do I still get two dice bare-handed?
        - Do the teenagers start from the same two fight dice as the adults?
        - Can my guy punch a zombie with empty hands?
        - Jake hasn't found anything yet. Does he still throw two dice in a brawl?
        - heroes roll 2d6 in melee, right?
        - Can I defend myself when I have no gear at all?
        - can i fight unarmed
        - Can I attack a zombie bare handed?
      no-to:
        - Does an unarmed hero roll only one die?
        - Do I need a weapon to fight a zombie?
        - Is there a penalty for fighting with my fists?
        - Does a hero roll one die per health box?
        - Do I automatically lose if a zombie catches me unarmed?
        - Do I throw just a single die when I have no weapon?
        - Do survivors roll three dice by default?
        - Do I have to find something to hit with before I can attack?
      open:
        - How many dice does a hero roll in combat?
        - How many fight dice do I get with no weapon?
        - How many dice does my guy throw when punching?
        - What do I roll in a fight if I'm empty-handed?
        - hero fight dice?
        - How much dices launches the hero in the combat?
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
        - Is it a single die for the zombie unless I play something?
        - zombies only get 1d6, right?
        - Does the person playing the undead throw a die in each brawl?
        - zombies roll one die?
      no-to:
        - Do zombies roll two dice like the heroes?
        - Do zombies have a fixed combat value instead of rolling?
        - Does a zombie get an extra die on a spawning pit?
        - Do zombies roll more dice indoors?
        - Does a zombie get as many dice as the survivor?
        - Does my zombie start with a pair of dice?
      open:
        - How many dice does a zombie roll?
        - What does the zombie player roll in combat?
        - I'm playing the undead. How many dice do I throw when I attack?
        - zombie fight dice?
        - How many dice does the zombie get when it attacks?
      case:
        set: [hero.at=a1, z1.at=a1, turn.side=heroes, turn.sun=9]
        check: hero fight z1 rolled 2,5 against 3
        answer: true
    no-ganging-up:
      says: >-
        Each Zombie on a space is a separate fight, with fresh dice for both sides. Zombies never pool their dice, and
        get no bonus for outnumbering a Hero.
      sources: ["base/The Fight; Who has to Fight?; The Zombie Turn"]
      yes-to:
        - Do I roll separately against each zombie?
        - Is each zombie in my space its own fight?
        - Do I get my full two dice against every zombie in a group?
        - Do I roll fresh dice for the second zombie?
        - Two zombies are on Jake. Does he throw new dice for each one?
        - Does each zombie still roll just its one die when they swarm?
        - three zombies means three separate rolls, right?
        - Do my doubles only kill the one zombie I'm rolling against?
      no-to:
        - Do three zombies in my space roll three dice together?
        - Do zombies get a bonus for outnumbering a hero?
        - Does one roll of mine count against all the zombies in the square?
        - Do I have to split my dice between two zombies?
        - Can one pair of doubles kill two zombies?
        - Can my zombies combine their dice into one big attack?
        - Does a zombie get plus one for every other zombie on the tile?
        - Do I roll once and compare it with each zombie's die?
        - Is there a swarm bonus?
        - Do I lose a die for being surrounded?
        - Can I throw all the zombies' dice at once and take the best?
        - zombies pool dice?
      open:
        - Do multiple zombies attack all together or one by one?
        - How do I roll against a horde?
        - Is a mob one combined fight or a string of separate ones?
        - Three zombies jumped my hero at once. Is that one big fight with three dice or three separate fights?
        - If three zombies attack me, do they roll together or is it three separate fights?
        - Three zombies jumped one guy. Do they roll all together or is it one at a time?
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
      sources: ["base/The Fight; Who has to Fight?", "pack/Jade"]
      yes-to:
        - Is every fight one on one?
        - Do I roll only my own dice when a friend is in my square?
        - Does each hero fight on her own even when we are together?
        - Does Jake roll just his own two dice even with Sally standing beside him on the tile?
        - We can't gang up in one fight, right?
      no-to:
        - Can two heroes combine their dice against one zombie?
        - Do I get a bonus die for having another hero in my space?
        - Can a teammate assist me in a fight?
        - Can two heroes' dice make doubles together?
        - Do heroes get a bonus for outnumbering a zombie?
        - Can two of us roll four dice together against a zombie?
        - Does having backup on my square make me better in a brawl?
        - Can Becky lend Jake one of her dice?
        - can my buddy jump in and help with my fight
        - Is there a flanking or support bonus for survivors?
        - Can we both roll and use the best die between us?
        - can teammates help fight
        - Can two heroes in the same space pool their dice against a single zombie?
        - can 2 heros gang up on one zombie and pool their dice
        - Can two survivors gang up and pool their dice against one zombie?
        - Does a friend in my square lend me any dice in a brawl?
      open:
        - How do two heroes team up in a single fight?
        - What bonus does a second hero in the square give in melee?
        - How can a friend on my tile help with my combat roll?
      rests-on: [jade.company]
      case:
        set: [hero.at=a1, sally.at=a1, z1.at=a1]
        query: fight-dice hero
        answer: 2
    no-attacker:
      says: >-
        A fight has no attacker or defender, and works the same in either side's turn. The dice are the same, the Hero
        can kill in the Zombie Turn, and she can be wounded in her own.
      sources: ["base/The Fight; Who has to Fight?; Resolving the Fight"]
      yes-to:
        - Can I kill a zombie during the zombie turn?
        - Can a hero be wounded when she attacks on her own turn?
        - Do I fight back when a zombie attacks me?
        - Do doubles kill when I'm defending?
        - Is combat the same whoever starts it?
        - A zombie jumped Jake and he won with a pair. Does it die even though it's the zombies' go?
        - Can I get bitten in a fight that I started?
        - Can my zombie be destroyed while it's the one attacking?
        - Do I roll the same dice on defence as on offence?
        - Does the zombie get to hit back when I charge it?
        - kill while defending?
        - Can I kill a zombie when it's the one attacking me on its own turn?
      no-to:
        - Does the attacker get a bonus?
        - Do I roll fewer dice when defending?
        - Can a hero only fend off on the zombies' turn?
        - Do I get an extra die for charging a zombie?
        - Am I safe from damage when I'm the one attacking?
        - Can I only kill zombies in melee on my own turn?
        - Is there any advantage for striking first?
        - Do I just take the bite without rolling when a zombie attacks?
      open:
        - What is the difference between attacking and defending in a fight?
        - Who rolls first, attacker or defender?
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
      sources: ["base/The Fight; Using Cards and Abilities; Hero Combat Bonus: Cards"]
      yes-to:
        - Do extra fight dice stack?
        - Can I get bonus dice from an event and an ability in the same fight?
        - Can a hero roll four or more dice in a fight?
        - I have Faith and Jeb on one hero. Do I get both dice?
        - Can I pile up bonus dice from several cards in one brawl?
        - Two different things each give me an extra die. Do I roll four?
        - bonus dice stack?
        - Do Cornered and Living Nightmare add up on a Zombie Hero?
        - Can two Faith cards be played on the same hero for two more dice?
      no-to:
        - Is there a maximum number of fight dice?
        - Is a hero capped at three dice in combat?
        - Do I have to choose just one source of extra dice?
        - Does a bonus die replace one of my normal two?
        - Is there a ceiling on how many dice I can throw in melee?
        - Does only one plus-one-die effect apply at a time?
        - Is there a cap on how many dice a hero can roll in one fight?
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
        - Zombie cards have taken both my dice away. What do I roll?
        - Can my guy drop below one die in combat?
        - Can I kill anything when I'm down to a single die?
      case:
        set: [sally.at=a1, hero.at=a1, "sally.cards=teen-angst,this-cant-be-happening"]
        query: fight-dice sally
        answer: 1
    who-rolls-first:
      says: >-
        Neither side has a first strike in a fight. The Hero and the Zombie both roll their Fight Dice, in no set order,
        and the result waits until both rolls are seen and all cards are played.
      yes-to:
        - Can both sides just throw their fight dice at the same time?
      no-to:
        - Does the hero get to strike before the zombie rolls?
        - Is there an initiative roll before a fight?
      open:
        - Who rolls first in combat, the hero or the zombie?
        - In what order do the two players roll for a fight?
      untested: The referee is given both rolls at once.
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
        - How do I work out who won a brawl?
        - combat rules in short?
        - We've both rolled our dice. How do we read the result?
        - I'm new and don't get fighting at all. Can someone break it down?
        - How do you fight a zombie?
        - What decides whether I kill it, hold it off or get bitten?
        - What happens when a survivor and a zombie battle?
        - Can you walk me through a close combat step by step?
        - How does punching a zombie work?
        - What are the outcomes of a melee roll?
        - how do zombies attack heroes
        - What's the difference between winning a fight and killing the zombie?
        - how do i fight
        - combat?
        - How functions the combat body to body?
        - How does a basic fight work?
    highest-die:
      says: >-
        Each side's single highest Fight Die is compared, and the higher wins. Dice are never added together, and the
        lower ones matter only for a Hero's doubles.
      sources: ["base/Resolving the Fight; The Fight"]
      yes-to:
        - Do I just use my highest die in a fight?
        - Does only the best die count when the zombie rolls several?
        - I rolled 1 and 5 against the zombie's 4. Do I win?
        - Is one die higher than the zombie's enough to win the fight?
        - Jake throws 6 and 1, and the zombie throws a 5. Does Jake come out on top?
        - Do I keep only my best number and compare it to the zombie's?
        - its highest single die, not the total, right?
        - My zombie rolled 2, 3 and 6. Do I just use the 6?
        - Do I lose with 4 and 3 against a 5?
        - Do I still win if my lower die is under the zombie's but my higher one is over?
        - highest die wins?
      no-to:
        - Do I add my two fight dice together?
        - Do both my dice have to beat the zombie's?
        - I rolled 3 and 4 and the zombie rolled 5. Do I win with a total of 7?
        - Does the zombie sum its dice when it has extra ones?
        - Do we compare dice in pairs, like in Risk?
        - Do I total up my roll in a brawl?
        - Does a 2 and a 5 beat the zombie's 6?
        - Is the winner whoever has the bigger sum?
        - Does my low die count against me?
        - do u add the dice in combat
        - Do I need to beat every one of the zombie's dice with a separate die?
        - add the dice?
        - In the combat I must make the addition of my two dices?
        - do u add ur 2 fight dice together
        - Do I add my two dice together in a brawl?
      open:
        - Who wins a fight?
        - Do I use the sum or the highest die in combat?
        - Which of my dice counts against the zombie's?
        - Do I add up my dice or take the best one?
        - I threw two different numbers. Which one do I compare?
        - sum or highest?
      case:
        set: [hero.at=a1]
        query: fight hero 3,4 5
        answer: hero-wounded
    ties:
      says: >-
        The Zombie wins when the highest dice are equal, in either side's turn, so the Hero takes a wound. Only a card
        or an ability that gives her ties changes that.
      sources: ["base/Resolving the Fight; The Fight"]
      yes-to:
        - Do zombies win ties?
        - Do I take a wound on a tie?
        - Does the zombie win a draw even when I attack it on my turn?
        - We both rolled a 6. Does the zombie win?
        - Does a hero have to roll strictly higher than the zombie?
        - Jake's best die is a 4 and so is the zombie's. Does Jake get bitten?
        - Do draws go to the undead?
        - equal rolls = hero loses, right?
        - Do I have to beat the zombie's number instead of just matching it?
        - Does a draw count as losing the fight for my guy?
        - Is a zombie's 6 unbeatable on plain dice, since I can only equal it?
        - ties go to zombies?
      no-to:
        - Do heroes win ties?
        - Do we re-roll a tied fight?
        - Does my second die break a tie?
        - Is a tie a fend off?
        - Is matching the zombie's roll good enough?
        - Does nothing happen when the top dice are level?
        - Becky has 5 and 4, the zombie has a 5. Does her 4 settle it in her favour?
        - Does the defender win on a draw when the zombie attacks me?
        - Do we throw again if it's a dead heat?
        - Do both sides get hurt on equal numbers?
        - Am I safe if we roll the same?
        - Do ties go to the hero on the hero's own turn?
        - reroll ties?
        - If the top dice are equal, do you compare the second highest like in Risk?
      open:
        - Who wins a tie in a fight?
        - What happens if the hero and the zombie roll the same number?
        - Tie in combat?
        - We both got a 3 as our best. Who takes it?
        - Do draws favour the survivor or the zombie?
        - same number in a fight, what now
        - who wins ties
        - In case of equality in the combat, who gains?
        - I rolled a 5 and a 2, the zombie rolled a 5. Who wins?
        - We both got a 5 as our best. Who wins?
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
        - Jake throws two 5s and the zombie gets a 3. Does he take it off the board?
        - Do my two dice have to match for the zombie to die?
        - Is it really only a kill when I win with a pair?
        - Can I finish a zombie off with just my fists?
        - need to roll higher AND get doubles to kill, right?
        - Is a low pair fine for a kill as long as it beats the zombie?
        - Just beating its number doesn't kill the zombie, right?
        - Can I destroy a zombie without any weapon if I roll a winning pair?
        - need doubles to kill?
        - kill barehanded?
        - For kill the zombie I must gain and also have two dices equal?
      no-to:
        - Does a zombie die whenever I roll higher than it?
        - Do I need double sixes to kill a zombie?
        - Does a single 6 kill a zombie in unarmed combat?
        - Does my die matching the zombie's die count as doubles?
        - Is beating the zombie's number enough to kill it?
        - Can I kill a zombie unarmed without rolling a pair?
        - Do I need a weapon before my doubles can kill?
        - Does winning by a big margin kill the zombie?
        - Is a natural six an instant kill in melee?
        - Does it have to be a high pair to destroy a zombie?
        - Do I take the zombie off the board every time I win?
      open:
        - How do I kill a zombie in hand to hand combat?
        - What do doubles do in a fight?
        - What do I need to roll to kill a zombie without a weapon?
        - What does it take to actually finish a zombie off in a brawl?
        - What counts as doubles?
        - We keep winning fights but nothing dies. How do zombies get killed in melee?
        - how to kill zombies
        - We keep beating the zombies on the dice and they just stay there. What do you need to actually kill one?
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
        - Sally rolls a pair of 2s and the zombie a 4. Is she the one who gets hurt?
        - Is my pair worthless if the zombie's die is bigger?
        - double 4s vs a 4, i get bitten, right?
        - Does the zombie survive my doubles when it matches my number?
        - Do I have to win the roll for my pair to matter?
      no-to:
        - Do doubles always kill a zombie?
        - I rolled two 3s against the zombie's 3. Do I kill it?
        - Do doubles beat a higher single die?
        - If I lose with doubles, do we both take a wound?
        - Do double 1s kill a zombie?
        - Is any pair an automatic kill, no matter what the zombie got?
        - Jake has two 3s against a 6. Does the zombie die?
        - Do matching dice at least save me from the bite when I roll lower?
        - Does snake eyes take out a zombie?
        - Does having a pair break the tie in my favour?
        - Do double sixes kill when the zombie also rolls a six?
        - Do the zombie and I hurt each other if my pair is too low?
        - doubles always kill?
        - I have two dices equal but the zombie is more high, he dies anyway?
        - I got double 4s and the zombie got a 4. Do I kill it?
      open:
        - What happens if I roll doubles but the zombie rolls higher?
        - What if my doubles tie with the zombie's die?
        - I got a pair but the zombie beat it. Who gets hurt?
        - Which wins, my double 2s or the zombie's 5?
        - doubles but lower?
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
        - Jake has three dice showing 6, 2, 2 and the zombie has a 4. Is that a kill?
        - Can my top die do the winning while two small ones make the match?
        - 5 1 1 vs 3, dead zombie?
        - Does a bonus die that matches one of my others give me doubles?
        - With four dice, will any two the same do?
        - Does a pair of ones count if my third die beats the zombie?
        - any pair counts?
        - >-
          With three fight dice I rolled 6, 2, 2 and the zombie got a 4. Does the pair of twos kill him even though the
          6 is what won?
        - >-
          With the bat I ended up with 6, 2 and 2, and the zombie had a 4. Does that kill it even though the pair isn't
          my high die?
        - "Three dice from Faith: 2, 2 and 6. Zombie has a 4. Is it dead even though the pair isn't my high die?"
        - I had three dice and got 6, 2, 2 against a 4. Does the little pair count for the kill?
      no-to:
        - Do the doubles have to be my highest dice?
        - With three dice, does the pair itself have to beat the zombie's roll?
        - Do only my original two dice count for doubles?
        - Do all three of my dice have to match?
        - Does the winning die have to be part of the pair?
        - Becky rolled 6, 3, 3 against a 5. Is it only a fend off since the threes are lower?
        - Do I need triples when I'm rolling three dice?
        - Must I choose between using my high die and using my pair?
        - Do I have to drop down to two dice before looking for a match?
      open:
        - How do doubles work with more than two dice?
        - Which dice can form the pair when I have bonus dice?
        - I'm throwing three dice, so which two need to match?
        - My pair is lower than the zombie's die but my other die is higher. Kill or fend off?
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
        - Jake won with a 6 and a 3. Is the zombie still standing there?
        - So if I win with no pair, nothing happens to either of us?
        - Do we both stay on the same tile after I hold it off?
        - Do I avoid the bite when I roll higher but my dice don't match?
        - fend off just means no damage to anyone, right?
        - Is the zombie still at full strength after I beat it without doubles?
      no-to:
        - Is a zombie pushed back when I fend it off?
        - Does fending off wound the zombie?
        - Is a fended off zombie stunned or knocked down?
        - Do I get to step away for free after fending off?
        - Does fending a zombie off twice kill it?
        - Do I shove the zombie into the next square when I win?
        - Does the zombie have to back off after losing the roll?
        - Do I lay the zombie on its side when I beat it without a pair?
        - Does a zombie that I held off lose its next turn?
        - Do I get hurt if I win but have no doubles?
        - Does a fended off zombie go back to the spawning pit?
        - Do I put a wound marker on a zombie that I beat without a match?
        - Is it easier to kill a zombie after I've fended it off once?
        - Is the zombie removed when it's fended off?
        - fending pushes zombie back?
        - I got 6 and 3 against the zombie's 2. He's dead, right?
        - When a zombie is fended off, does it get pushed back a square?
        - >-
          I rolled 6 and 3 against the zombie's 2 and my friend says it's still standing. I beat it, so it dies, right?
        - After I fend a zombie off, does it get knocked back a square?
        - Does a fended off zombie get pushed back a space?
        - I rolled 6 and 2 and the zombie got a 3. It's dead, right?
        - Billy beat the zombie but had no pair. Does it get knocked back a square?
      open:
        - What does fended off mean?
        - What happens if I win a fight without doubles?
        - Where does the zombie go after being fended off?
        - I rolled higher but no pair, so what happens to the zombie?
        - What does it mean to fend a zombie off?
        - Does a beaten zombie get knocked back or stay put?
        - Sally got 5 and 3 against a 2. What's the result?
        - fend off meaning?
        - won without doubles?
        - What's the point of winning a fight if nothing happens to the zombie?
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
        - The zombie outrolled Jake by five. Is it still only one damage?
        - Do I put a wound marker on my guy when the zombie beats me?
        - Do I stay on the same square after getting bitten?
        - lose a fight = lose 1 health, right?
        - Do I get hurt if the zombie rolls higher?
      no-to:
        - Do I take damage equal to the difference between the dice?
        - Does a hero die as soon as she loses one fight at full health?
        - Do I have to retreat when I lose a combat?
        - The zombie rolled a 6 against my 1 and 2. Do I take extra wounds?
        - Do I get a saving roll when a zombie beats me?
        - Does my guy get knocked back when he loses a brawl?
        - Do I drop an item when a zombie beats me?
        - Is a zombie's 6 a critical hit for two wounds?
        - Does the zombie roll for damage after it wins?
        - Is my unhurt guy eaten straight away if the zombie outrolls him?
        - Does the zombie leave once it has bitten me?
        - If the zombie beats me by a lot do I take more damage?
        - Does losing by a big margin hurt more than losing by one?
      open:
        - What happens when a hero loses a fight?
        - How much damage does a zombie do?
        - What happens when the zombie wins?
        - The zombie beat my roll. What do I suffer?
        - How much health does a lost brawl cost?
        - lost a fight, now what
        - zombie damage?
        - How many wounds do I take if the zombie beats me by a lot?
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
      sources: ["base/Resolving the Fight; The Fight"]
      yes-to:
        - Can a zombie wound me without rolling doubles?
        - Is it still one wound if two of the zombie's dice beat mine?
        - Are doubles only for the heroes?
        - Does my zombie hurt the hero just by rolling higher, with no pair?
        - The zombie won with two 6s. Is that still a single wound?
        - a pair means nothing for the undead, right?
      no-to:
        - Do zombies need doubles to wound a hero?
        - Does a zombie that rolls doubles kill the hero outright?
        - Does each zombie die that beats mine cause a wound?
        - The zombie rolled double 3s against my 5. Does it win?
        - Do a zombie's doubles do double damage?
        - Does the zombie need matching dice to bite me?
        - Do I get anything special when my zombie throws a pair?
        - Can a hero take two wounds from one zombie that rolled extra dice?
        - Does the doubles rule apply to zombies as well?
        - zombies need doubles?
        - zombie rolled doubles on me, is that 2 wounds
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
        - Do three matching dice still work as a pair?
      no-to:
        - Do triples do extra damage?
        - Do two pairs deal two wounds to a zombie hero?
        - Can three of a kind kill a second zombie in my space?
        - Is there a bonus for rolling four of a kind?
        - Does three of a kind take two health off a zombie hero?
        - Do I get anything extra for all three dice matching?
        - Do triples do anything more than a pair?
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
      sources: ["base/Resolving the Fight; Using Cards and Abilities"]
      yes-to:
        - Do doubles made with a re-roll count?
        - Do I have to keep the new result when I re-roll a fight die?
        - Can a re-roll take away my doubles?
        - I re-rolled my 2 into a second 5 and I'm winning. Is that a kill?
        - Am I stuck with the second roll even if it's lower?
        - A card let me reroll a die and now I have a pair. Does that count?
      no-to:
        - Can I go back to my first roll if the re-roll is worse?
        - Do doubles have to come up on the first throw?
        - Does a die that was re-rolled still count with its old number?
        - Can I pick the better of the two results after a re-roll?
        - Can I keep the old number if I don't like the reroll?
        - Do my doubles still count after I was made to roll one of them again and it changed?
        - If my reroll comes up worse, can I keep the original?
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
      sources: ["base/Resolving the Fight; The Fight"]
      yes-to:
        - Is it rare to kill a zombie unarmed?
        - Does a hero win a plain fight more often than she loses?
        - Is an unarmed hero more likely to be wounded than to kill?
        - Is it supposed to be this hard to kill zombies with fists?
      no-to:
        - Is a basic fight fifty-fifty?
        - Are zombies favoured to win an ordinary fight?
      open:
        - What are the odds of killing a zombie bare-handed?
        - How likely is a hero to be wounded in a normal fight?
        - What is the chance of fending off a zombie?
        - What is the probability of winning with two dice against one?
        - How often does a plain two dice roll actually kill?
        - What percent of brawls does the zombie win?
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
        - How do I keep track of my guy getting hurt?
        - What happens when a survivor takes damage?
        - hit points, how do they work
        - What are the little squares on my character sheet?
        - Where do the blood tokens go?
        - Can someone explain injuries and dying?
    last-box:
      says: >-
        A Hero dies the moment her last Health box is filled, and her figure leaves the board. With two boxes the second
        wound kills her, and with three the third.
      yes-to:
        - Does a hero die when her last health box is filled?
        - Does a hero with two health die on the second wound?
        - Is death immediate when I take my final wound?
        - My hero has three boxes and just took a third wound. Is he dead?
        - Billy has two boxes and both now have markers. Is he out?
        - Is my guy dead as soon as his wounds equal his health?
        - zero health = dead, right?
        - Do I take my figure off the map when the final square is covered?
        - Is my three-health character still alive with two wounds?
      no-to:
        - Can a hero keep going with all her health boxes full?
        - Does it take one more wound than I have boxes to kill me?
        - Is a hero only knocked out at zero health?
        - Does a dying hero get to finish her turn?
        - Do I survive until I take a hit with no empty box left?
        - Does my guy get a last stand when his health runs out?
        - Is there a bleeding out stage before a survivor dies?
        - Can I roll to cling to life when my final box is covered?
        - Jake has three boxes and three wounds. Is he still alive?
      open:
        - When is a hero killed?
        - What happens when all my health boxes are filled?
        - Do I die on filling the last box or on the hit after that?
        - At what point is my character dead?
        - when do i die
        - Does a hero die when the last health box gets filled, or on the wound after that?
        - Billy has two health boxes and just took his second wound. Is he dead now, or does it take one more?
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
        - Do the high school kids die in two bites?
        - Is my health just the number of boxes on the character card?
      no-to:
        - Do all heroes have the same health?
        - Can Billy survive two wounds?
        - Does Sally have three hit points?
        - Does every survivor get three lives?
        - Are the teens as tough as the grown-ups?
      open:
        - How much health does a hero have?
        - How many wounds can a hero take?
        - How many hit points does Johnny have?
        - How many wounds does it take to kill Father Joseph?
        - How many bites can my guy take before he dies?
        - how much hp does Becky have
        - Where do I find my character's hit points?
        - hero health?
        - How many bites can a person take?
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
        - Does my guy fight just as well after being bitten?
        - Jake has two wounds. Does he still roll normally to move?
      no-to:
        - Do wounds slow a hero down?
        - Do I lose a fight die for each wound?
        - Is there a penalty for being wounded?
        - Do I miss a turn after being hurt?
        - Do injuries make my shots less accurate?
        - Does a hurt survivor limp?
        - Do I get weaker as I lose health?
        - Do wounds slow a hero down or cost him fight dice?
        - Do I move slower or roll fewer dice when I'm hurt?
        - Do injuries slow you down or cost you dice?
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
      sources: ["base/Wounding and Healing Heroes; Zombie Heroes", "deck/I Feel Kinda Strange"]
      yes-to:
        - Is a zombie bite just an ordinary wound?
        - Does it take a card to infect a living hero?
        - Is my hero still human after a zombie wounds her once?
        - Jake got bitten once in a normal fight. Is he still on our side?
        - a bite is just damage, right?
      no-to:
        - Do I become a zombie if I get bitten?
        - Do I have to roll for infection after a wound?
        - Does a wound from a zombie get worse over time?
        - Does a bitten hero turn after a few rounds?
        - Am I infected once a zombie wounds me?
        - Does one bite doom my guy to turn, like in the movies?
        - Do I need a cure after losing a fight?
        - do bites infect
        - Does getting bitten once mean I'm infected and will turn?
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
        - Does damage stick around until something heals it?
        - Can my guy ever get lost health back?
      no-to:
        - Do heroes heal automatically each round?
        - Can any hero skip a turn to recover a wound?
        - Do wounds go away over time?
        - Does killing a zombie heal me?
        - Can I rest in a building to patch myself up without a card?
        - Does health regenerate between rounds?
        - Do my wounds reset after the combat?
        - do wounds heal on thier own over time
        - Can any hero rest a turn to get health back?
      open:
        - How do heroes heal?
        - How can I get health back?
        - My guy is hurt. What ways are there to patch him up?
        - how to heal
        - How do I get rid of the red damage tokens?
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
        - Jake has two wounds and is fully healed. Do both come off?
      no-to:
        - Can I heal above my starting health?
        - Does healing an unhurt hero give her an extra health box?
        - Does fully heal take off just one wound?
        - Can I bank spare healing for later?
        - Can healing take me past the boxes on my sheet?
        - Can I overheal a healthy survivor?
        - Can healing take you above your starting health?
      open:
        - What does Fully Heal mean?
        - What is the difference between heal and fully heal?
        - How many markers come off when a card says heal a wound?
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
        - Do I need to patch my guy up before the fatal bite instead of after?
        - Once he's dead no healing helps, right?
      no-to:
        - Can I heal a hero right after she takes her final wound?
        - Can a first aid card bring a dead hero back?
        - Can another hero resurrect me with a healing card?
        - Can I respond to a lethal wound by healing?
        - Billy just lost his last health. Can we heal him quickly before he's removed?
        - Can a teammate revive me?
        - Can I play Recovery at zero health to stay alive?
        - Is there a window to heal between the final wound and dying?
        - Can Doc Brody bring back a hero who just died?
        - Can a first aid kit bring back someone who just died?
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
        - Jake got eaten holding the gas and the keys. Do they go to the discards?
        - Is all my stuff gone when my guy dies?
        - dead hero's gear is discarded, right?
        - Do I lose my equipment even if a teammate is on the square when I'm killed?
        - My personage is dead, his weapons go to the discard?
      no-to:
        - Can I loot a dead hero's body?
        - Do items stay on the space where a hero died?
        - Can I hand my gear to a friend in my square as I die?
        - Can another hero pick up a fallen hero's weapons from the ground?
        - Does a survivor drop his things where he falls?
        - Can I take the chainsaw off my buddy's corpse?
        - Does my replacement character inherit the dead one's gear?
        - Sally died on Billy's square. Does he get her revolver?
        - Can I pass my items on with my dying breath?
        - Do I keep my weapons after my character is killed?
        - loot dead heroes?
        - Jenny died holding the shotgun while Johnny was in the same square. Can he take it off her body?
        - My friend died on my square. Can I take his shotgun?
        - Can a teammate in the same square loot the body?
      open:
        - What happens to a hero's items when she dies?
        - Where does my equipment go if I am killed?
        - Our guy with the keys just died. Where do they end up?
        - Is a dead survivor's stuff dropped on the board or discarded?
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
      sources: ["base/Wounding and Healing Heroes; Hero Cards"]
      yes-to:
        - Do I keep my event cards when my hero dies?
        - Can I still play an event that was found by a hero who is now dead?
        - Can my new hero benefit from the events I was holding?
        - Does my hand survive my character's death?
        - Jake is dead, but I'm still holding two events he found. Can I use them?
        - Do the cards in my hand stay with me after my guy gets eaten?
        - only items are lost on death, not events, right?
        - Can I save my held events for my other survivor when one dies?
      no-to:
        - Do I discard my hand when my hero is killed?
        - Are events lost along with a dead hero's items?
        - Does the zombie player get my cards when he kills my hero?
        - Do I have to throw away my unplayed events when my character goes down?
        - Does dying wipe my hand?
        - Are the events that a dead hero drew discarded with him?
        - Do I start with an empty hand after losing my survivor?
        - One of my two heroes got eaten. Do I have to throw away the event cards in my hand too?
        - The hero who found my event cards got eaten. Do I lose those cards as well?
        - When my hero dies do I lose the events in my hand as well?
        - One of my two characters got eaten. Do I lose the cards in my hand as well?
      open:
        - What happens to my event cards when my hero dies?
        - What happens to the cards in my hand if my character is eaten?
        - When my guy dies, are my held events kept or lost?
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
      sources: ["base/Resolving the Fight; Ranged Attack; Zombie Heroes"]
      yes-to:
        - Does one wound kill a normal zombie?
        - Do regular zombies have just one hit point?
        - Is wounding an ordinary zombie the same as killing it?
        - Is a zombie removed as soon as it takes a wound?
        - Do plain zombies go down in a single hit?
        - The card says the zombie takes a wound. Does that mean it's dead?
        - normal zombies have 1 hp, right?
      no-to:
        - Do I have to track wounds on ordinary zombies?
        - Does a zombie need two hits to die?
        - Do I need a headshot to finish off a wounded zombie?
        - Do regular zombies have health boxes like the survivors?
        - Can an ordinary zombie walk around injured?
        - Do I put damage tokens on the basic zombies?
        - Do regular zombies have hit points we need to track?
      open:
        - How much health does a zombie have?
        - How many wounds does it take to kill a regular zombie?
        - How many hits does a basic zombie take?
        - zombie hit points?
      rests-on: [zombie-hero.powers]
      case:
        set: [hero.at=a1, z1.at=a2]
        query: health-left z1
        answer: 1
