"""The end of the last turn (12.0, 14.61)."""

from bisect import bisect

from rasputitsa.core.events import Modifier, Report
from rasputitsa.core.position import Result
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.last_stand.lines import Network
from rasputitsa.games.last_stand.morale import ShowMorale, scores
from rasputitsa.games.last_stand.pieces import DESTROYED, GERMAN, SIDE_IDS, SOVIET
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.tables import Scenario

CORRIDOR = 2  # 12.0 item 2
LOSSES_FOR_A_MARKER = (10, 20, 26)  # item 5
LEVELS = (
    (SOVIET, "Strategic victory"),
    (SOVIET, "Tactical victory"),
    (None, "Draw"),
    (GERMAN, "Tactical victory"),
    (GERMAN, "Strategic victory"),
)

ENDED = Report("end", "{0}", "12.0")


def has_corridor(position: Position) -> bool:
    """A rear line from the east edge to a German source, with no German within two hexes of it."""
    terrain = position.board.map
    clear = ~terrain.near(position.present[GERMAN], CORRIDOR)
    return bool(
        Network(position, SOVIET).rear_links.trace(terrain.sources["east"] & clear, clear) & terrain.german_sources
    )


def german_losses(position: Position) -> int:
    """Combat units destroyed, and divisions reduced. Each counts once, a kampfgruppe included."""
    board = position.board
    units = board.units_of[GERMAN] & board.combat_units
    worn = (unit for unit in board.units_in[units & position.on_map] if position.lost[unit.index])
    reduced = sum(unit.row is not None and unit.row.size == "division" for unit in worn)
    return reduced + (units & position.stacks.get(DESTROYED, 0)).bit_count()


def final_damage(position: Position) -> list[Modifier]:
    """The terms of the total, if the game were to end now."""
    terrain, held = position.board.map, position.occupied & Network(position, GERMAN).unlimited()
    cities = ((terrain.hex("", number), value) for number, value in position.board.charts.map.final_damage.items())
    terms = [Modifier("Damage Track", position.damage, "8.33")]
    terms += [Modifier(f"{city.row.name or city} held", value, "12.0") for city, value in cities if held & city.bit]
    losses, so_far = german_losses(position), sum(term.value for term in terms)
    relief = min(bisect(LOSSES_FOR_A_MARKER, losses), so_far)
    return [*terms, Modifier(f"German units lost or reduced: {losses}", -relief, "12.0")]


def level_at(scenario: Scenario, damage: int) -> tuple[int | None, str]:
    """The side that a final Damage favours, if either, and by how much."""
    return LEVELS[bisect(scenario.levels, damage)]


class EndGame(Automatic[Position], frozen=True):
    is_morale_shown: bool = False

    def run(self, position: Position) -> Next:
        damage = sum(term.value for term in final_damage(position))
        winner: int | None
        if has_corridor(position):
            winner, level = SOVIET, "Strategic victory"
            summary = "The Soviets have opened a road from the east edge to a German source."
        elif position.scenario.has_morale and not self.is_morale_shown:
            return (ShowMorale(), EndGame(True))
        else:
            winner, level = level_at(position.scenario, damage)
            outcome = "a draw" if winner is None else f"a {SIDE_IDS[winner].capitalize()} {level.lower()}"
            summary = f"Final Damage is {damage}: {outcome}."
        position.report(ENDED, summary)
        position.result = Result(() if winner is None else (SIDE_IDS[winner],), scores(damage), level, summary)
        return ()
