jade-doubles:
  why: >-
    The booklet lets Jade be wounded only on doubles. A player's review of the English card has doubles prevent the
    wound.
  readings:
    wound: She is wounded only if she rolls doubles.
    protect: "Doubles prevent the wound, by a player's report of the English card."
  rules: [jade.rebellious]
quick-thinking:
  why: >-
    The booklet includes Play Immediately and Townsfolk Events. Three players' accounts of the English card leave them
    out.
  readings:
    includes: Any Event may be taken.
    excludes: "Play Immediately and Townsfolk Events may not be taken, by players' reports of the English card."
  rules: [goddard.quick-thinking]
jade-company:
  why: Her ability asks for a Strange Hero. The clarification says extraneous, which is probably Strange mistranslated.
  readings: {strange: The other Hero must be Strange., any-hero: Any other Hero will do.}
  rules: [jade.company]
token-taken-over:
  why: One Russian text keeps Taken Over markers off buildings with a Number Token. The rules PDF does not.
  readings:
    {allowed: A building with a token can be Taken Over., barred: A building with a hidden token cannot be Taken Over.}
  rules: [special.number-tokens, card.taken-over]
reveal-taken-over:
  why: A Taken Over building cannot be Searched, and a reveal may or may not be a kind of Search.
  readings: {allowed: A Hero who is already inside may reveal., barred: Only Stacy may reveal in a Taken Over building.}
  rules: [token.reveal, card.taken-over]
win-timing:
  why: The end of a Hero turn could be the end of the whole team's turn, or of one Hero's go.
  readings:
    {team-turn: The win is checked when all the Heroes have had their go.,
     each-hero: It is checked after each Hero's go.}
  rules: [hunt.victory]
victor-markers:
  why: I Don't Trust 'Em stops Items, and the books do not say whether the Keys and Townsfolk markers count as Items.
  readings:
    {passes: "The markers are not Items, so he may pass them.", cannot: He can neither give nor receive the markers.}
  rules: [victor.convict, hunt.passing, card.distrust]
reckless-timing:
  why: The ability speaks of the end of her movement, and the clarification of the end of her turn.
  readings:
    {after-move: She draws straight after her Move Action.,
     end-of-turn: "She draws at the end of her go, after any fights."}
  rules: [stacy.reckless]
starting-cards:
  why: The base game gives a bonus card for starting in the centre, and the Truck stands there.
  readings: {one: Each Hero gets only the scenario's card., two: Each also gets the bonus card for the centre.}
  rules: [special.starting-cards]
free-space:
  why: A space holds any number of models, so the booklet's free space has no printed meaning.
  readings: {no-zombies: A free space has no Zombie on it., any: Every outdoor space is free.}
  rules: [hunt.relocation]
pick-up:
  why: >-
    The booklet gives dropped markers to a Hero who moves onto the space, and says nothing of one who is there already.
  readings: {entering: She must move onto the space., present: A Hero who is already there may pick them up.}
  rules: [hunt.dropping]
sacrifice-zombie-hero:
  why: A sacrificed Zombie goes back to the pool, and a Zombie Hero never can.
  readings: {barred: A Zombie Hero cannot be sacrificed., allowed: "It can, and leaves the game."}
  rules: [sacrifice.cost]
zombie-hero-cap:
  weak: true
  why: The base book counts Zombie Heroes among the Zombies on the board, though they do not come from the pool.
  readings: {counts: They count towards the limit of 14., outside: They are in addition to the 14.}
  rules: [spawn.pool]
found-hero-acts:
  why: A Hero who is found joins at once, but no book says whether a Hero who arrives in the Hero Turn has a go in it.
  readings: {at-once: She has a go in the same Hero Turn., next-turn: She waits for the next Hero Turn.}
  rules: [token.found-hero]
found-zombie-hero:
  weak: true
  why: Turning a Hero into a Zombie counts as a kill, but this one was never a Hero in play.
  readings: {no-kill: It is not a kill., kill: It counts as one of the four kills.}
  rules: [token.found-hero, win.kills]
joseph-weapons:
  why: One player reports that Father Joseph cannot use Guns, and another that he can use no weapon.
  readings: {guns: He cannot use Guns., none-at-all: He cannot use any weapon.}
  rules: [hero.no-guns]
