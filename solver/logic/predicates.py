"""Every predicate that passes between the engine and a pack. `#show`, the lint and the manual all read this table."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple


class Origin(Enum):
    ENGINE = "the engine"
    PACK = "the pack"
    COMMON = "the common logic"  # encodings/common


class Predicate(NamedTuple):
    name: str
    arguments: Sequence[str]
    origin: Origin
    meaning: str
    released_as: str = ""  # its name in release 1, which a pack may still use

    @property
    def usage(self) -> str:
        return f"{self.name}({', '.join(self.arguments)})" if self.arguments else self.name

    @property
    def signature(self) -> tuple[str, int]:
        """Its name as Python spells it, and its arity."""
        return self.name.replace("_", "-"), len(self.arguments)


ENGINE, PACK, COMMON = Origin.ENGINE, Origin.PACK, Origin.COMMON

TOPICS: dict[str, list[Predicate]] = {
    "The position": [
        Predicate("in_force", ["Rule"], ENGINE, "No house rule has switched the rule off."),
        Predicate("reading", ["Dispute", "Reading"], ENGINE, "The table reads this dispute in this way."),
        Predicate("unknown", ["Key"], ENGINE, "The position leaves this key out."),
        Predicate("printed", ["Fact"], ENGINE, "A fact that a printed piece would have in play."),
        Predicate("fresh", ["Index", "Name"], ENGINE, "Unused names, for new numbered pieces."),
        Predicate("phrase", ["Part", "Line", "Value"], ENGINE, "The verb, or an argument, of a card's line."),
        Predicate("fault", ["Name", "Key", "Detail"], PACK, "An impossible position, worded in faults.yaml."),
        Predicate("caution", ["Name", "Key", "Detail"], PACK, "An odd position, worded there too. Rulings note it."),
        Predicate("just_set", ["Key"], ENGINE, "For those two: the key was given with --set."),
        Predicate("written", ["Key"], ENGINE, "For those two: the position gives the key, and no card or scenario."),
        Predicate("dealing", [], ENGINE, "For those two: an opening is about to be dealt."),
        Predicate("name_rank", ["Piece", "Rank"], ENGINE, "The pieces in order of name, with z2 before z10."),
        Predicate("on_grid", ["Square"], COMMON, "A square of the board, written sq(Column, Row)."),
        Predicate("direction", ["Across", "Up"], COMMON, "One of the eight steps."),
        Predicate("beside", ["From", "To"], COMMON, "Two squares that share a side or a corner."),
        Predicate("listed", ["List"], PACK, "A list, written cons(First, Rest), to take apart."),
        Predicate("nth", ["List", "Index", "Item"], COMMON, "Its items, counted from 1."),
        Predicate("length", ["List", "Count"], COMMON, "How many they are."),
    ],
    "Judging a move": [
        Predicate("tries", ["Action", "Piece", "Move"], ENGINE, "A move that is being judged."),
        Predicate("verb", ["Verb", "Piece", "Move"], ENGINE, "A move that is being judged, by its verb alone."),
        Predicate("misfit", ["Move", "Piece"], ENGINE, "A typed move names a piece of the wrong kind."),
        Predicate("misfit_verb", ["Verb"], ENGINE, "That move's verb."),
        Predicate("starts_from", ["Piece", "Square"], ENGINE, "The typed move says that the piece is on this square."),
        Predicate("listing", ["Verb"], ENGINE, "The moves with this verb are being listed."),
        Predicate("listing_for", ["Piece"], ENGINE, "This piece's moves are being listed."),
        Predicate("candidate", ["Action", "Piece"], PACK, "A move to try when listing."),
        Predicate(
            "forbids",
            ["Rule", "Move", "Detail"],
            PACK,
            "The rule makes the move illegal. The detail only picks the wording.",
        ),
        Predicate("permits", ["Rule", "Move", "Detail"], PACK, "What to cite if it is legal."),
        Predicate("legal", ["Move"], COMMON, "A move that is tried, and that nothing forbids."),
        Predicate("legality_needs", ["Key"], PACK, "Legality hangs on this key.", released_as="hinges"),
    ],
    "Playing a move": [
        Predicate("plays", ["Action", "Piece"], ENGINE, "The move that is being checked or played."),
        Predicate("played", ["Move"], COMMON, "The same move, as one term."),
        Predicate("playing", [], ENGINE, "It is being played, and not only checked."),
        Predicate("replaying", [], ENGINE, "For forced/1: the moves come from a record that may be release 1's."),
        Predicate("sets", ["Fact"], PACK, "The fact holds once the move is played."),
        Predicate("drops", ["Fact"], PACK, "It no longer holds."),
        Predicate("forgets", ["Key"], PACK, "The key is left out afterwards."),
        Predicate("empties", ["Key"], PACK, "The key holds an empty list."),
        Predicate("leaves", ["Piece"], PACK, "The piece leaves play."),
        Predicate("lays_out", ["Key", "Index"], PACK, "That layout, of those under the key, is laid out."),
        Predicate("remembers", ["Key"], PACK, "The key, a list of type change, keeps how to take this move back."),
        Predicate("takes_back", ["Key"], PACK, "That move and all since are taken back, before any other change."),
        Predicate("happens", ["Rule", "Rank", "Detail"], PACK, "An event. The lowest rank is told first."),
        Predicate("forced", ["Move"], PACK, "A move for the referee to make."),
        Predicate("implies", ["Move"], PACK, "A move that the typed one passes over, to be made first."),
        Predicate("preempts", ["Move"], PACK, "The typed move is made now, ahead of a move that is forced."),
        Predicate("needs", ["Key"], PACK, "A key that must be given, or detail(Name) for part of the move."),
    ],
    "Dice and lesser choices": [
        Predicate("told", ["Detail", "Index", "Value"], ENGINE, "A die or a choice that was typed."),
        Predicate("is_told", ["Detail"], COMMON, "The detail was typed."),
        Predicate("told_count", ["Detail", "Count"], COMMON, "How many values were typed for it."),
        Predicate("asks", ["Detail", "Rule"], PACK, "The move calls for a choice."),
        Predicate("offers", ["Detail", "Value"], PACK, "What may be chosen."),
        Predicate("usual", ["Detail", "Value"], PACK, "What is chosen if nothing is typed."),
        Predicate("chosen", ["Detail", "Value"], COMMON, "The choice, typed or not."),
        Predicate("rolls", ["Detail", "Count", "Die"], PACK, "The move calls for dice."),
        Predicate("face", ["Die", "Value", "Weight"], PACK, "A die's faces. The die d6 is built in."),
        Predicate("pooled", ["Detail"], PACK, "The order of these dice does not matter."),
        Predicate("governs", ["Detail", "Rule"], PACK, "The rule to cite when the detail is out of place."),
        Predicate("die", ["Detail", "Index", "Value"], COMMON, "How each die fell, typed or not."),
        Predicate("open", ["Detail"], COMMON, "A detail that the player has yet to give."),
        Predicate("writes", ["Detail", "Index", "Value"], COMMON, "How an untyped detail is written."),
    ],
    "Questions": [
        Predicate("asked", ["Question"], ENGINE, "A query. In a survey: possible, certain, chance or likely."),
        Predicate("weighed", ["Question"], ENGINE, "A request for odds."),
        Predicate("answer", ["Value"], PACK, "The answer, or one member of it."),
        Predicate("answer", ["Field", "Value"], PACK, "One field of an answer that is a record or a route."),
        Predicate("decides", ["Rule", "Rank", "Detail"], PACK, "A rule to cite. The lowest rank comes first."),
        Predicate("expects", ["Argument", "Count"], PACK, "How long a list is, to divide a run of numbers by."),
        Predicate("travels", ["Graph", "From", "To"], PACK, "The way to give as a route's path."),
    ],
    "Distances": [
        Predicate("graph", ["Graph"], ENGINE, "This graph's edges are wanted."),
        Predicate("edge", ["Graph", "From", "To"], PACK, "One step."),
        Predicate("bars", ["Rule", "Graph", "From", "To"], PACK, "A step that a rule takes away."),
        Predicate("halts", ["Rule", "Graph", "Node"], PACK, "A place that may be entered, but ends the move."),
        Predicate("measure", ["Graph", "From"], PACK, "Asks for steps/4. It may not depend on them."),
        Predicate("steps", ["Graph", "From", "To", "Count"], ENGINE, "The length of the shortest way."),
        Predicate("probe", ["Graph", "From"], PACK, "Asks for detour/5 and obstacle/5."),
        Predicate("detour", ["Rule", "Graph", "From", "To", "Count"], ENGINE, "A shorter way without the rule."),
        Predicate("obstacle", ["Rule", "Graph", "From", "To", "Count"], ENGINE, "A rule on the direct way."),
    ],
    "Pictures": [
        Predicate("tint", ["Square", "Name"], PACK, "A tint that game.yaml lists under picture."),
        Predicate("figure", ["Square", "Piece"], PACK, "Where a piece is drawn."),
        Predicate("region", ["Square", "Name"], PACK, "Squares of one name are drawn as one space."),
        Predicate("label", ["Square", "Name"], PACK, "A place's name."),
        Predicate("spoken_place", ["Square", "Name"], PACK, "A space of a place that a spoken move may name."),
        Predicate("drawn_arrow", ["From", "To"], PACK, "An arrow from one square to the next, in SVG."),
        Predicate("worth_offering", ["Type", "Name"], PACK, "The page offers only these, if a type has any."),
        Predicate("life_gauge", ["Piece", "Left", "Most"], PACK, "How much more harm a piece can take, of how much."),
        Predicate("wall", ["One", "Other", "Style"], PACK, "A wall, door or locked door between squares."),
    ],
    "Searching": [
        Predicate("searching", [], ENGINE, "The engine is playing, with no person at the table."),
        Predicate("pass", ["Name"], ENGINE, "Its job: survey, preview, cause, rough, proof, plan, list, play or deal."),
        Predicate("lucky", [], ENGINE, "The dice and the opponent favour the players."),
        Predicate("hostile", [], ENGINE, "They are against them."),
        Predicate("exhaustive", [], ENGINE, "Every choice is tried, and not only the usual one."),
        Predicate("fixed", ["Die", "Value"], ENGINE, "A die that the user has fixed."),
        Predicate("preset", ["Name"], ENGINE, "The user has chosen this entry of presets.yaml."),
        Predicate("sound", ["Name"], ENGINE, "This entry of proofs.yaml holds under the rules in force."),
        Predicate("draw_table", ["Trigger"], ENGINE, "The user has given a draw table for this verb."),
        Predicate("verdict", ["Result", "Cause"], PACK, "The game is over: win, loss, or dealt for a set-up."),
        Predicate("round_ends", [], PACK, "A new round begins after this move.", released_as="ticks"),
        Predicate("prefers", ["Move", "Score"], PACK, "The policy: the legal move with the top score is played."),
        Predicate("tells", ["Move", "Detail", "Index", "Value"], PACK, "A detail of a preferred move."),
        Predicate("favours", ["Name", "Score"], PACK, "How good the dice were for the players, summed."),
        Predicate("opposed", ["Move"], PACK, "A move that the opponent chooses."),
        Predicate("luck", ["Move", "Name"], PACK, "Moves of one name are drawn by lot, not chosen."),
        Predicate("by_lot", ["Detail", "Value"], PACK, "Luck, and not the mover, gave the detail this value."),
        Predicate("idle", ["Move"], PACK, "A move that the printed plan leaves out."),
        Predicate("skips", ["Move"], PACK, "A move that an exact search may leave out."),
        Predicate("boundary", ["Name"], PACK, "For generate: the ruling lies on this boundary."),
    ],
    "Simulation and exact chances": [
        Predicate("fair_dice", [], ENGINE, "Every die is rolled, and falls by its true chance."),
        Predicate("with_cards", [], ENGINE, "The decks are dealt, and their cards are played."),
        Predicate("without_cards", [], ENGINE, "In any other search: no pile is tracked."),
        Predicate("decks_wanted", ["Name"], ENGINE, "In a survey: the user asks for these decks."),
        Predicate("decks_offered", ["Name"], PACK, "Decks that a simulation can deal."),
        Predicate("careful", [], ENGINE, "The players take care."),
        Predicate("careless", [], ENGINE, "They do not. A survey for both players has both."),
        Predicate("advising", [], ENGINE, "The policy is being asked for the next move."),
        Predicate("turned_down", ["Move"], ENGINE, "The referee has refused this preferred move."),
        Predicate("top_preference", ["Score"], COMMON, "The best score of the other preferred moves."),
        Predicate("advised", ["Move"], COMMON, "Those that have it."),
        Predicate("likely_next", ["Move"], PACK, "To try along with the next advice, which it must not affect."),
        Predicate("jointly", [], PACK, "One advised move of each piece may be played in the same grounding."),
        Predicate("near_the_end", [], PACK, "A short exact search is worth trying from here."),
        Predicate("minded", ["Detail"], PACK, "The policy derives chosen/2 for it, in place of the usual value."),
        Predicate("summing_up", [], ENGINE, "The game is over, and its margins are wanted."),
        Predicate("margin", ["Name", "Value"], PACK, "A count to report when a game ends, worded in solving.yaml."),
        Predicate("batched", [], ENGINE, "Many positions are grounded at once, and die/3 and chosen/2 are supplied."),
        Predicate("to_throw", ["Detail", "Count", "Die"], COMMON, "Dice that the engine must supply."),
        Predicate("face_to_throw", ["Die", "Value", "Weight"], COMMON, "Their faces."),
        Predicate("to_pick", ["Detail", "Value"], COMMON, "A value of a choice that it must make by lot."),
        Predicate("also_tells", ["Move", "Detail", "Value"], PACK, "An exact search also tries the move told so."),
        Predicate("summed_up", ["Name"], PACK, "For an exact chance, alike/1 says all that matters of these facts."),
        Predicate("alike", ["Brief"], PACK, "Positions with the same brief, and other facts, have the same chance."),
        Predicate("chosen_first", ["Detail"], PACK, "This choice is made before the move's dice are seen."),
    ],
    "Planning": [
        Predicate("rounds_left", ["Count"], PACK, "How long the game can last."),
        Predicate("limited_by", ["Rule", "Detail"], PACK, "The rule to cite if that is too short."),
        Predicate("no_plan", ["Name"], PACK, "Why no search could find a plan, worded in solving.yaml."),
        Predicate("assumes", ["Name"], PACK, "What a search takes for granted, worded in solving.yaml."),
        Predicate("relaxes", ["Name"], PACK, "What the bound allows beyond the rules, worded there too."),
        Predicate("inexact", [], PACK, "The listed moves are not all that matter, so a failed search proves nothing."),
        Predicate("recorded", ["Word"], ENGINE, "A piece or a verb in the plan that was found."),
        Predicate("dispute_matters", ["Dispute"], PACK, "It may change the result.", released_as="sways"),
        Predicate("horizon", ["Rounds"], ENGINE, "The planner must win in so many. It may be a choice."),
        Predicate("planned", ["Waypoint"], PACK, "Part of the planner's plan."),
        Predicate("plan", ["Waypoint"], ENGINE, "The same waypoint, handed to the policy."),
        Predicate("simple_plan", [], ENGINE, "This first try at a plan may leave out options that are seldom needed."),
        Predicate("guided", [], ENGINE, "The policy has been handed some waypoints."),
        Predicate(
            "lined_up", ["Move", "Order"], PACK, "A move that the policy expects to make next, if all goes well."
        ),
        Predicate("round", ["Number"], ENGINE, "The round, counted from the start of the plan."),
    ],
}
PREDICATES = [predicate for predicates in TOPICS.values() for predicate in predicates]


def _arities() -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for name, arity in (predicate.signature for predicate in PREDICATES):
        found.setdefault(name, []).append(arity)
    return found


ARITIES = _arities()
