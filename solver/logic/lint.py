"""Finds predicates that are used but never defined, or defined but never used. clingo would let both pass."""

from collections.abc import Iterator

from rulejudge.errors import BadInput, Fault, Place
from rulejudge.logic.predicates import PREDICATES, Origin
from rulejudge.logic.programs import PLAYING, common_statements, file_statements, own_statements
from rulejudge.logic.session import Session
from rulejudge.logic.signatures import Signature, signatures
from rulejudge.packs.model import ANY
from rulejudge.packs.pack import Pack


def _supplied(pack: Pack) -> Iterator[Signature]:
    """What comes from outside the pack's logic: from the engine, a position or a house rule."""
    yield from (predicate.signature for predicate in PREDICATES if predicate.origin is Origin.ENGINE)
    yield from ((point.name.replace("_", "-"), len(point.arguments)) for point in pack.extension_points.values())
    for key in pack.keys.values():
        names = key.path.count(ANY)
        if key.type == "flag":
            yield key.fact, names
        elif key.many in ("list", "bag"):
            yield key.fact, names + 2
        else:
            yield key.fact, names + 1


def loose_ends(pack: Pack) -> list[Fault]:
    own = own_statements(pack, ["**/*.lp"])
    common = [*common_statements(pack), *file_statements(pack, PLAYING)]
    try:
        found = {statement: signatures(statement) for statement in (*common, *own)}
        Session().ground(own)  # with no facts, this finds only unsafe variables and the like
    except BadInput as error:
        return list(error.faults)
    defined = set(_supplied(pack))
    used = {predicate.signature for predicate in PREDICATES if predicate.origin is not Origin.ENGINE}
    for defines, uses in found.values():
        defined |= defines
        used |= uses
    faults: dict[str, Place] = {}
    for statement in own:
        defines, uses = found[statement]
        for loose, complaint in ((uses - defined, "is never defined"), (defines - used, "is never used")):
            for name, arity in sorted(loose):
                faults.setdefault(f"{name.replace('-', '_')}/{arity} {complaint}.", statement.place)
    return [Fault(message, place.file, place.line) for message, place in faults.items()]
