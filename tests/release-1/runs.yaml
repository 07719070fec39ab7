- command: check river "aloy sprint c2 d2"
  exit: 1
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, move,
    move.args, move.piece, move.text, move.verb, notes, suggestion, summary]
  answer: false
- command: check positions/horizon-mid-activation.yaml "aloy sneak d2"
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, move,
    move.args, move.piece, move.text, move.verb, notes, suggestion, summary]
  answer: true
- command: check positions/horizon-mid-activation.yaml "aloy craft" --all-readings
  exit: 1
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, move,
    move.args, move.piece, move.text, move.verb, notes, suggestion, summary]
  answer: false
- command: check last-night "jade move d1" --set jade.at=a1
  exit: 3
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, hints.answers,
    hints.help, hints.key, hints.supply, missing, move, move.args, move.piece, move.text, move.verb, notes, suggestion,
    summary]
  answer: null
- command: check nowhere "aloy craft"
  exit: 2
  keys: [error, error.faults, error.faults.file, error.faults.key, error.faults.line, error.faults.message, error.faults.suggestion,
    error.file, error.key, error.line, error.message, error.suggestion]
- command: moves positions/horizon-mid-activation.yaml aloy
  exit: 0
  keys: [alternatives, answer, because, conditional, hints, missing, moves, moves.args, moves.missing, moves.piece, moves.text,
    moves.verb, notes, suggestion, summary]
  answer: [aloy sneak b1, aloy sneak b2, aloy sneak b3, aloy sneak c1, aloy sneak c3, aloy sneak d1, aloy sneak d2, aloy
      sneak d3, aloy end]
- command: moves positions/horizon-deploying.yaml sona
  exit: 0
  keys: [alternatives, answer, because, conditional, hints, missing, moves, moves.args, moves.missing, moves.piece, moves.text,
    moves.verb, notes, suggestion, summary]
  answer: [sona deploy a1, sona deploy a2, sona deploy a3, sona deploy b1, sona deploy c1]
- command: moves positions/last-night-hero-found.yaml
  exit: 0
  keys: [alternatives, answer, because, conditional, hints, missing, moves, moves.args, moves.missing, moves.piece, moves.text,
    moves.verb, notes, suggestion, summary]
- command: query river route thug b2
  exit: 0
  keys: [alternatives, alternatives.answer, alternatives.meaning, alternatives.readings, alternatives.summary, answer, answer.path,
    answer.steps, because, because.basis, because.rule, because.says, because.source, hints, missing, notes, suggestion,
    summary]
  answer:
    steps: 4
    path: [d3, c4, b3, b2]
- command: query river route thug b2 --reading cultists-in-water=unaffected
  exit: 0
  keys: [alternatives, answer, answer.path, answer.steps, because, because.basis, because.rule, because.says, because.source,
    hints, missing, notes, suggestion, summary]
  answer:
    steps: 3
    path: [d2, c2, b2]
- command: query brawl fight jade 2,2 5 --edition english
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, notes,
    suggestion, summary]
  answer: hero-unhurt
- command: query positions/last-night-opening.yaml outcome
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, notes,
    suggestion, summary]
  answer: ongoing
- command: query positions/last-night-starter.yaml range jade victor --unset z1
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, notes,
    suggestion, summary]
  answer: 3
- command: query horizon
  exit: 0
  keys: [answer, answer.example, answer.form, answer.help, answer.name]
- command: odds last-night token 4
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, notes,
    percent, suggestion, summary]
  answer: {new-hero: 1/12, nothing: 1/3, townsfolk: 1/2, zombie-hero: 1/12}
- command: odds positions/horizon-mid-attack.yaml evade sona 3
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, notes,
    percent, suggestion, summary]
  answer: {'0': 1/3, '1': 1/3, '2': 1/3}
- command: apply positions/horizon-mid-attack.yaml "sona evade 2 dodge f4"
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, events, events.forced,
    events.move, events.rule, events.says, events.source, hints, missing, next, next.args, next.form, next.offers, next.piece,
    next.text, next.verb, notes, outcome, suggestion, summary]
  answer:
    pieces:
      aloy:
        at: a4
        hand: 4
        deck: 9
        discard: 7
        weapon_range: 3
        ammo: true
        dice:
          evade: [orange, orange]
          melee: [blue, orange]
          ranged: [blue, blue, orange]
        attacked: 1
        pending: [evade]
      deathbringer:
        at: c3
        alert: true
        wounds: 38
        component_damage: {flamethrower: 4, repeater-cannon: 6, stabiliser: 3}
        destroyed: {flamethrower: 1}
      sona:
        at: f4
        hand: 5
        deck: 7
        discard: 8
        weapon_range: 2
        ammo: true
        dice:
          evade: [blue]
          melee: [blue, blue, blue]
          ranged: [blue, orange]
        attacked: 1
- command: apply positions/last-night-mid-fights.json "victor fight z2 rolled 1,2,3,3 against 1"
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, events, events.forced,
    events.move, events.rule, events.says, events.source, hints, missing, next, next.args, next.form, next.offers, next.piece,
    next.text, next.verb, notes, outcome, suggestion, summary]
  answer:
    pieces:
      jade:
        at: a1
        items: [revolver]
        keys: true
      victor:
        at: d2
        items: [baseball-bat]
        townsfolk: 1
      z1: {kind: zombie, at: d2}
      z3: {kind: zombie, at: f2}
- command: apply positions/last-night-hero-found.yaml "heroes recruit billy"
  exit: 0
  keys: [alternatives, alternatives.answer, alternatives.meaning, alternatives.readings, alternatives.summary, answer, because,
    because.basis, because.rule, because.says, because.source, events, events.forced, events.move, events.rule, events.says,
    events.source, hints, missing, next, next.args, next.form, next.offers, next.piece, next.text, next.verb, notes, outcome,
    suggestion, summary]
  answer:
    pieces:
      billy: {at: a1, draws: 1}
      jade:
        at: a1
        items: [revolver]
        keys: true
      victor:
        at: d2
        items: [baseball-bat]
        townsfolk: 1
      z1: {kind: zombie, at: d2}
      z2: {kind: zombie, at: f3}
      z3: {kind: zombie, at: f2}
- command: apply river "aloy sprint c2" "aloy craft"
  exit: 1
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, move,
    move.args, move.piece, move.text, move.verb, notes, step, suggestion, summary]
- command: replay records/last-dash-plan.yaml
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, events, events.forced,
    events.move, events.rule, events.says, events.source, hints, missing, notes, position, suggestion, summary]
  answer: heroes-win
- command: replay records/last-stand-plan.yaml
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, events, events.forced,
    events.move, events.rule, events.says, events.source, hints, missing, notes, position, suggestion, summary]
  answer: quest-won
- command: replay records/lantern-plan.yaml --pack packs/lantern
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, events, events.forced,
    events.move, events.rule, events.says, events.source, hints, missing, notes, position, suggestion, summary]
  answer: home
- command: verify cases/horizon.yaml cases/last-night.yaml
  exit: 0
  keys: [answer, answer.failed, answer.passed, failures]
  answer: {passed: 32, failed: 0}
- command: verify cases/lantern.yaml --pack packs/lantern
  exit: 0
  keys: [answer, answer.failed, answer.passed, failures]
  answer: {passed: 4, failed: 0}
- command: ask "token 5, rolled a 2"
  exit: 0
  keys: [also, alternatives, answer, because, because.basis, because.rule, because.says, because.source, command, hints,
    missing, notes, on_board, suggestion, summary, understood]
  answer: townsfolk
- command: ask "what does rebellious do"
  exit: 0
  keys: [also, alternatives, alternatives.answer, alternatives.meaning, alternatives.readings, alternatives.summary, answer,
    because, because.basis, because.rule, because.says, because.source, command, example, example_command, hints, missing,
    notes, suggestion, summary, understood]
- command: ask "what can sona do" --position river
  exit: 0
  keys: [also, alternatives, answer, because, command, conditional, hints, missing, moves, notes, on_board, suggestion,
    summary, understood]
- command: ask "chance that vic with a crowbar gets hurt in a fight"
  exit: 0
  keys: [also, alternatives, answer, because, because.basis, because.rule, because.says, because.source, command, hints,
    missing, notes, on_board, percent, suggestion, summary, understood]
- command: ask "who won the world cup"
  exit: 3
  keys: [also, alternatives, answer, because, command, hints, missing, notes, suggestion, summary, understood]
- command: solve last-dash --move-roll 2
  exit: 0
  keys: [alternatives, answer, answer.optimal, answer.result, answer.rounds, assumptions, because, bounds, bounds.at_least,
    bounds.at_most, hints, log, log.format, log.moves, log.position, missing, notes, plan, plan.moves, plan.round, question,
    relaxations, suggestion, summary]
  answer: {result: solvable, rounds: 2, optimal: true}
- command: solve last-dash --move-roll 2 --attack-roll 3 --evade-roll 0 --token-roll 1 --rounds 1
  exit: 1
  keys: [alternatives, answer, answer.optimal, answer.result, answer.rounds, assumptions, because, bounds, bounds.at_least,
    bounds.at_most, hints, missing, notes, question, relaxations, suggestion, summary]
  answer: {result: unsolvable, rounds: null, optimal: false}
- command: solve last-dash --guaranteed --set turn.sun=1
  exit: 1
  keys: [alternatives, answer, answer.optimal, answer.result, answer.rounds, assumptions, because, budget, hints, missing,
    nodes, notes, question, refutation, refutation.moves, refutation.round, relaxations, suggestion, summary]
  answer: {result: unsolvable, rounds: null, optimal: false}
- command: solve last-dash --simulate 2 --seed 1
  exit: 0
  keys: [alternatives, answer, answer.cards, answer.games, answer.interval, answer.losses, answer.rounds, answer.rounds.fewest,
    answer.rounds.mean, answer.rounds.most, answer.win_rate, answer.wins, assumptions, because, hints, missing, notes, question,
    relaxations, suggestion, summary]
- command: solve last-dash --simulate 2 --vary turn.sun=1..2
  exit: 0
  keys: [alternatives, answer, answer.cards, answer.games, answer.interval, answer.losses, answer.rounds, answer.rounds.fewest,
    answer.rounds.mean, answer.rounds.most, answer.summary, answer.variant, answer.win_rate, answer.wins, assumptions, because,
    hints, missing, notes, question, relaxations, suggestion, summary, variants, variants.cards, variants.games, variants.interval,
    variants.losses, variants.rounds, variants.rounds.fewest, variants.rounds.mean, variants.rounds.most, variants.summary,
    variants.variant, variants.win_rate, variants.wins]
- command: solve last-dash --move-roll 2 --vary turn.sun=1..2
  exit: 1
  keys: [alternatives, answer, answer.easiest, answer.easiest.optimal, answer.easiest.result, answer.easiest.rounds, answer.easiest.summary,
    answer.easiest.variant, answer.hardest, answer.hardest.optimal, answer.hardest.result, answer.hardest.rounds, answer.hardest.summary,
    answer.hardest.variant, answer.result, answer.unknown, answer.unsolvable, assumptions, because, hints, missing, notes,
    question, relaxations, suggestion, summary, variants, variants.optimal, variants.result, variants.rounds, variants.summary,
    variants.variant]
- command: setup practice-town --seed 7
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, events, events.forced,
    events.move, events.rule, events.says, events.source, hints, missing, next, next.args, next.form, next.offers, next.piece,
    next.text, next.verb, notes, outcome, suggestion, summary]
- command: new horizon
  exit: 0
  keys: [answer, text]
- command: show river --mark "route thug b2"
  exit: 0
  keys: [answer, marked, marked.alternatives, marked.alternatives.answer, marked.alternatives.meaning, marked.alternatives.readings,
    marked.alternatives.summary, marked.answer, marked.because, marked.because.basis, marked.because.rule, marked.because.says,
    marked.because.source, marked.hints, marked.missing, marked.notes, marked.suggestion, marked.summary, picture]
- command: generate horizon --rule water.ends-sprint
  exit: 0
  keys: [answer, answer.answer, answer.check, answer.exit, answer.format, answer.name, answer.position, answer.readings,
    answer.rule, answer.source, files, searched]
- command: rules horizon water.ends-sprint
  exit: 0
  keys: [answer, answer.basis, answer.disputes, answer.game, answer.rule, answer.says, answer.source]
- command: disputes jade-doubles
  exit: 0
  keys: [answer, answer.default, answer.dispute, answer.game, answer.live, answer.readings, answer.rules, answer.why, witness,
    witness.answer, witness.exit, witness.format, witness.name, witness.position, witness.query, witness.readings, witness.rule,
    witness.source]
- command: examples
  exit: 0
  keys: [answer, answer.game, answer.name, answer.note]
- command: verbs last-night
  exit: 0
  keys: [answer, answer.example, answer.form, answer.help, answer.name]
- command: check positions/lantern-mid-walk.yaml "walker step b2" --pack packs/lantern
  exit: 1
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, move,
    move.args, move.piece, move.text, move.verb, notes, suggestion, summary]
  answer: false
- command: moves moor walker --pack packs/lantern
  exit: 0
  keys: [alternatives, answer, because, conditional, hints, missing, moves, moves.args, moves.missing, moves.piece, moves.text,
    moves.verb, notes, suggestion, summary]
  answer: [walker step a2, walker step b1]
- command: ask "can I walk into the swamp?" --pack packs/lantern
  exit: 1
  keys: [also, alternatives, answer, because, because.basis, because.rule, because.says, because.source, command, hints,
    missing, move, move.args, move.piece, move.text, move.verb, notes, on_board, suggestion, summary, understood]
  answer: false
- command: solve moor --pack packs/lantern
  exit: 0
  keys: [alternatives, alternatives.answer, alternatives.meaning, alternatives.readings, alternatives.summary, answer, answer.optimal,
    answer.result, answer.rounds, assumptions, because, bounds, bounds.at_least, bounds.at_most, hints, log, log.format,
    log.moves, log.position, missing, notes, plan, plan.moves, plan.round, question, relaxations, suggestion, summary]
  answer: {result: solvable, rounds: 4, optimal: true}
  alternatives:
  - {corners: apart}
- command: audit lantern --pack packs/lantern
  exit: 0
  keys: [answer, answer.assumed, answer.disputes, answer.game, answer.holes, answer.rules, answer.sections, answer.sections.nothing_to_decide,
    answer.sections.rules, answer.sections.section, answer.unprinted]
- command: check river "aloy sprint c2 d2" --pack packs/house
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, move,
    move.args, move.piece, move.text, move.verb, notes, suggestion, summary]
  answer: true
- command: check river "aloy craft" --set aloy.at=a3 --pack packs/house
  exit: 1
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, move,
    move.args, move.piece, move.text, move.verb, notes, suggestion, summary]
  answer: false
- command: check river "aloy shoot thug" --unset aloy.weapon_range --set thug.at=b2 --pack packs/house
  exit: 3
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, hints.answers,
    hints.help, hints.key, hints.supply, missing, move, move.args, move.piece, move.text, move.verb, notes, suggestion,
    summary]
  answer: null
- command: query last-night fight-dice stacy --set stacy.at=a1 --set stacy.keys=true --pack packs/house
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, notes,
    suggestion, summary]
  answer: 3
- command: query last-night fight stacy 4,1 4 --set stacy.at=a1 --set stacy.items=shovel --pack packs/house
  exit: 0
  keys: [alternatives, answer, because, because.basis, because.rule, because.says, because.source, hints, missing, notes,
    suggestion, summary]
  answer: fended-off
