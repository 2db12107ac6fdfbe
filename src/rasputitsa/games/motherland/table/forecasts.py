"""What an order would do to supply, before it is given."""

from collections.abc import Iterator

from msgspec import Struct

from rasputitsa.boards.sets import union
from rasputitsa.core.errors import RasputitsaError, quote
from rasputitsa.core.guides import LONGEST_PLAN, Overlay, Shape, Tone
from rasputitsa.core.state import State
from rasputitsa.core.wording import counted
from rasputitsa.games.motherland.casualties import ABSENCE
from rasputitsa.games.motherland.lines import AXIS_RANGE, SOVIET_RANGE, Lines, side_of
from rasputitsa.games.motherland.pieces import AXIS, Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.supply import assess
from rasputitsa.hexwar.table.overlays import ids

GAINED, LOST, REACHED = "#1c8a3c", "#d81e0e", "#7b2fb0"
MOST_NAMED = 4
MOST_TRIED = 80  # hexes; where a depot or HQ has more to choose from, each is tried only when it is pointed at


class Change(Struct, frozen=True):
    """Sets of units: those that would come into supply, and those that would fall out of it."""

    gained: int
    lost: int

    def __bool__(self) -> bool:
        return bool(self.gained | self.lost)

    @property
    def tag(self) -> tuple[str, Tone]:
        gained, lost = self.gained.bit_count(), self.lost.bit_count()
        text = " ".join([f"+{gained}"] * bool(gained) + [f"\N{MINUS SIGN}{lost}"] * bool(lost))
        return text, "" if gained and lost else "good" if gained else "bad"


def wanting(position: Position, side: int) -> int:
    """The units that a Supply Phase would now mark as out of supply, or as lacking it."""
    found = assess(position, [side])
    return found.out_of_supply | found.lacking


def change(wanting_now: int, after: Position, side: int) -> Change:
    wanting_then = wanting(after, side)
    return Change(wanting_now & ~wanting_then & after.on_map, wanting_then & ~wanting_now)


def some_of(position: Position, units: int) -> str:
    """Their names, if they are few."""
    return position.titles(units) if units.bit_count() <= MOST_NAMED else counted(units.bit_count(), "unit")


def carriers(position: Position, units: int) -> int:
    """Those that pass supply on."""
    return units & (position.board.depots | position.board.hqs)


def working_area(lines: Lines, carrier: Unit) -> int:
    """Where a depot would be linked to the chain, or an HQ to its railway."""
    return lines.within(union(lines.chain), AXIS_RANGE) if carrier.network == "depot" else lines.area(carrier.network)


def moved(position: Position, units: int, place: Hex) -> Position:
    after = position.copy()
    for unit in position.board.units_in[units]:
        after.put(unit, place)
    return after


def carrier_tags(position: Position, units: int, hexes: int) -> dict[str, tuple[str, Tone]]:
    """For each hex, how many units would gain and lose supply if this stack went there."""
    side = position.phasing
    places = position.board.map.hexes_in[hexes if hexes.bit_count() <= MOST_TRIED else 0]
    now = wanting(position, side)
    return {place.id: found.tag for place in places if (found := change(now, moved(position, units, place), side))}


def burning(position: Position, depot: Unit) -> Change:
    after = position.copy()
    after.burnt |= depot.bit
    return change(wanting(position, AXIS), after, AXIS)


def burning_note(position: Position, found: Change) -> str:
    feeds = f"It would feed {some_of(position, found.gained)}" if found.gained else "It would feed nobody who is short"
    breaks = f", and leave {some_of(position, found.lost)} without supply" * bool(found.lost)
    return f"{feeds}{breaks}. It is then away for {ABSENCE} turns."


def _played_out(state: State, actions: object) -> State:
    if not isinstance(actions, list) or not 0 < len(actions) <= LONGEST_PLAN:
        raise RasputitsaError(f"'foresee' takes a list of 1 to {LONGEST_PLAN} actions")
    seat = state.to_act
    for text in actions:
        if state.to_act != seat or (action := state.find(str(text))) is None:
            raise RasputitsaError(f"{quote(str(text))} is not among your actions at that point")
        state = state.after(action)
    return state


def _reached(before: Position, after: Position, side: int) -> Iterator[Shape]:
    """The hexes that each depot or HQ would supply from its new hex, and those that a depot would feed if used up."""
    board, lines = after.board, Lines(after, side)
    working = union(lines.chain) | union(
        lines.working_hqs(each) for each in board.in_network if each.endswith("-hq") and side_of(each) == side
    )
    for unit in board.units_in[carriers(after, board.units_of[side] & after.on_map)]:
        place, is_burnt = after.where[unit.index], unit.bit & after.burnt & ~before.burnt
        if is_burnt or (place is not before.where[unit.index] and place.bit & working):
            yield Shape("border", ids(after, lines.within(place.bit, SOVIET_RANGE if side else AXIS_RANGE)), REACHED)


def forecast(state: State, actions: object) -> Overlay:
    before, after = state.position, _played_out(state, actions).position
    side = before.phasing
    found = change(wanting(before, side), after, side)
    shapes = list(_reached(before, after, side))
    notes: list[tuple[str, Tone]] = []
    effects: tuple[tuple[int, str, str, Tone], ...] = (
        (found.gained, GAINED, "Brings into supply", "good"),
        (found.lost, LOST, "Leaves without supply", "bad"),
    )
    for units, colour, words, tone in effects:
        if units:
            shapes.append(Shape("area", ids(after, after.hexes_of(units)), colour))
            notes.append((f"{words}: {some_of(after, units)}", tone))
    return Overlay(shapes, notes or [("No unit's supply would change", "")])
