"""A scenario in a designer's own file, and what a ruling should say of a bundled one."""

from collections.abc import Mapping

from rulejudge.errors import BadInput, Place, bad
from rulejudge.packs.declarations import ABOUT_A_SCENARIO
from rulejudge.packs.model import SCENARIO
from rulejudge.packs.pack import Pack
from rulejudge.positions.cards import scenario_values
from rulejudge.positions.facts import Values
from rulejudge.positions.schema import HEADER, Entries, shown, tree
from rulejudge.positions.values import meant
from rulejudge.terms import spell
from rulejudge.text import documents, files
from rulejudge.text.spelling import listed, normal, quoted, unknown
from rulejudge.text.tables import Table, place_of


def _read_file(pack: Pack, data: object, place: Place) -> Entries:
    """What the file says of the scenario. It may be a whole position, whose board and pieces are then passed over."""
    if not isinstance(data, Mapping):
        raise bad("A scenario's file must hold a mapping, such as {objectives: ...}.", place)
    body, entries = Table(place), Entries(pack)
    for word, value in data.items():
        if normal(str(word)) not in (*HEADER, *ABOUT_A_SCENARIO):
            body.put(word, value, place_of(data, word, place))
    entries.add(body, tree(pack), (), place)
    wanted = (*SCENARIO, *pack.manifest["scenarios"]["sections"])
    entries.raw = {path: raw for path, raw in entries.raw.items() if path[0] in wanted}
    if not entries.raw and not entries.faults:
        raise bad(f"This holds no scenario. It needs {listed(wanted[1:3], 'or')}.", place)
    return entries


def lay_on_scenario_file(entries: Entries) -> None:
    """Where the scenario is a file, put its values under the position's own, so that a saved position stands alone."""
    pack, name = entries.pack, entries.raw.get(SCENARIO)
    if not pack.scenario_files or not isinstance(name, str) or meant(normal(name), pack.words[SCENARIO[0]], pack):
        return
    folder, place = entries.folders.get(SCENARIO), entries.places[SCENARIO]
    del entries.raw[SCENARIO]
    try:
        if not folder or not files.exists(folder / name):
            raise unknown("bundled scenario or file" if folder else "bundled scenario", name, pack.words[SCENARIO[0]])
        written = _read_file(pack, documents.load(folder / name), Place(str(folder / name), 1))
        base = written.raw.setdefault(SCENARIO, pack.manifest["scenarios"]["blank"])
        if not meant(normal(str(base)), pack.words[SCENARIO[0]], pack):
            message = f"A scenario's file can build only on a bundled scenario, and {quoted(base)} is none."
            raise bad(message, written.places[SCENARIO])
    except BadInput as error:
        entries.fail(error, place, SCENARIO)
        raise BadInput(*entries.faults) from None
    entries.faults += written.faults
    for path, raw in written:
        if path not in entries.raw:
            entries.raw[path], entries.places[path] = raw, written.places.get(path, place)


def doubts(pack: Pack, given: Values, settled: Values) -> list[str]:
    """A note on the numbers that rest on a weak source, unless the position gives them itself."""
    if settled.get(SCENARIO) not in pack.scenario_files:
        return []
    scenario, values = scenario_values(pack, settled[SCENARIO])
    paths = [path for path in values if shown(path) in scenario.doubtful and path not in given]
    if not paths:
        return []
    numbers = listed(f"{shown(path)}={spell(settled[path])}" for path in paths)
    return [f"{scenario.title} is from players' reports. Check {numbers} against your card, and correct with --set."]
