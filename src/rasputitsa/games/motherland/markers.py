"""Soviet strength markers (6.0; 7.0). Each is drawn blind when it is first needed, so no cup has an order."""

from collections.abc import Iterable

from rasputitsa.core.actions import Action
from rasputitsa.core.dice import Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Chance, Next
from rasputitsa.core.wording import counted
from rasputitsa.games.motherland.counters import marker_id
from rasputitsa.games.motherland.pieces import AXIS, SIDE, SOVIET, Marker, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.tables import Grade

DRAWN = Report("reveal", "{0} draws a strength of {1}", "6.2.2|7.14")
REMOVED = Report("marker", "Out of contact, {0} no longer show{1} a strength", "6.2.3|7.21")
ARRIVED = Report("marker", "{0} put {1} into the cups", "15.3.2|13.32")


def _changed(pile: tuple[int, ...], marker: Marker, change: int) -> tuple[int, ...]:
    return (*pile[: marker.index], pile[marker.index] + change, *pile[marker.index + 1 :])


def draw_odds(position: Position, grade: Grade) -> dict[Marker, int]:
    """An empty cup borrows from the spent early markers, and failing those copies its weakest."""
    kinds = position.board.markers_of[grade]
    for pile in (position.cups, position.spent_markers):
        if found := {marker: pile[marker.index] for marker in kinds if pile[marker.index] > 0}:
            return found
    return {min(kinds, key=lambda marker: sum(marker.faces[0])): 1}


def give_marker(position: Position, army: Unit, marker: Marker) -> None:
    if marker.is_early and position.cups[marker.index] <= 0:
        position.spent_markers = _changed(position.spent_markers, marker, -1)
    else:
        position.cups = _changed(position.cups, marker, -1)
    position.markers = position.markers | {army: marker}


def discard_marker(position: Position, army: Unit) -> None:
    """An early one is used once (6.2.4; 7.24)."""
    if (marker := position.markers.get(army)) is None:
        return
    position.markers = {unit: each for unit, each in position.markers.items() if unit is not army}
    position.reduced &= ~army.bit
    if marker.is_early:
        position.spent_markers = _changed(position.spent_markers, marker, 1)
    else:
        position.cups = _changed(position.cups, marker, 1)


def fill_cups(position: Position, turns: Iterable[int]) -> None:
    """With the markers that arrive on these turns."""
    components, total = position.board.components, 0
    for row in (row for row in components.marker_rows if row.turn in turns):
        marker, total = components.markers[marker_id(row)], total + row.count
        if row.is_early and not position.board.scenario.has_early_markers:
            position.spent_markers = _changed(position.spent_markers, marker, row.count)
        else:
            position.cups = _changed(position.cups, marker, row.count)
    if total:
        position.report(ARRIVED, SIDE[SOVIET], counted(total, "strength marker"))


def return_early_markers(position: Position) -> None:
    """18.1.1; 19.43"""
    position.cups = tuple(
        held + max(spent, 0) for held, spent in zip(position.cups, position.spent_markers, strict=True)
    )
    position.spent_markers = tuple(min(spent, 0) for spent in position.spent_markers)


def unknown_armies(position: Position, units: int) -> list[Unit]:
    return [army for army in position.board.units_in[units & position.board.armies] if army not in position.markers]


def draws_for(position: Position, units: int) -> Next:
    return tuple(map(DrawMarker, unknown_armies(position, units)))


class DrawMarker(Chance[Position], frozen=True):
    kind = "draw-marker"
    case = "6.2.2|7.14"

    army: Unit

    def outcomes(self, position: Position) -> Outcomes:
        assert self.army.grade is not None
        return Outcomes({Action("marker", each): ways for each, ways in draw_odds(position, self.army.grade).items()})

    def prompt(self, position: Position) -> str:
        return f"The strength of {position.title(self.army)}, from cup {self.army.grade}"

    def on_marker(self, position: Position, marker: Marker) -> Next:
        give_marker(position, self.army, marker)
        position.report(DRAWN, self.army, marker)
        return ()


def _in_contact(position: Position) -> int:
    return position.units_at(SOVIET, position.board.map.grid.sides.across(position.present[AXIS]))


class RemoveMarkers(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        kept = _in_contact(position) | position.out_of_supply * position.edition.unsupplied_armies_keep_markers
        if armies := [
            army for army in position.board.units_in[position.board.armies & ~kept] if army in position.markers
        ]:
            for army in armies:
                discard_marker(position, army)
            position.report_group(REMOVED, armies, (), "s" * (len(armies) == 1))
        return ()


class MarkerUpkeep(Automatic[Position], frozen=True):
    """2.0 I; 3.0 step 7"""

    def run(self, position: Position) -> Next:
        draws = draws_for(position, _in_contact(position))
        return (
            (*draws, RemoveMarkers()) if position.edition.draws_markers_before_removing else (RemoveMarkers(), *draws)
        )
