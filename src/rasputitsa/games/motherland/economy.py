"""The Soviet war economy: strategic ports, Leaders or support groups, and evacuation (14.0; 12.0)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import first
from rasputitsa.core.actions import Action, Rule
from rasputitsa.core.dice import Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Chance, Next
from rasputitsa.games.motherland.casualties import remove, take_off
from rasputitsa.games.motherland.control import enter
from rasputitsa.games.motherland.decisions import PhasingDecision, StageDecision
from rasputitsa.games.motherland.lines import Lines
from rasputitsa.games.motherland.pieces import AXIS, EVACUATED, POOL, SIDE, SOVIET, WRECKED, Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.hexwar.menus import DONE

MOST_LEADERS = 10
EVACUATIONS = 3

PORT_LOST = Report("eliminated", "With its railway cut, {0} is lost", "14.3|12.41")
PRODUCTION = Report(
    "production", "{0} have lost {1} economic assets, against a production number of {2}: {3}", "14.4.3|12.22"
)
PRODUCED = Report("arrival", "{0}, worth +{2} to an attack, arrives in {1}", "14.4.4|12.23")
SENT_EAST = Report("withdrawal", "{0} is evacuated from {1}", "14.2.2|12.32")

NO_FACTORY = Rule("14.2.1|12.31", "Only a factory on the map can be evacuated")
ENOUGH = Rule("14.2.1|12.32", "Three factories may be evacuated on a production turn")
UNDER_FIRE = Rule("14.2.2|12.33", "A factory in an Axis ZOC cannot be evacuated")
NO_RAILWAY = Rule("14.2.2|12.33", "A factory leaves by a clear railway to a Soviet source")


def _on_the_network(position: Position) -> int:
    """The Soviet units with a railway line to a source."""
    lines = Lines(position, SOVIET)
    return position.units_at(SOVIET, lines.by_rail(lines.sources))


class CheckPorts(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        ports = position.board.strategic_ports & position.on_map
        if ports and (position.is_production_turn or position.edition.ports_checked_every_turn):
            for port in position.board.units_in[ports & ~_on_the_network(position)]:
                position.report(PORT_LOST, port)
                remove(position, port)
        return ()


def leader_posts(position: Position) -> int:
    return Lines(position, SOVIET).area("leader") & ~position.zoc(AXIS)


def has_all_leaders(position: Position) -> bool:
    return (position.board.leaders & position.on_map).bit_count() >= MOST_LEADERS


def free_leaders(position: Position) -> int:
    return 0 if has_all_leaders(position) else position.board.leaders & position.in_box(POOL)


class Production(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        if not position.is_production_turn or not position.board.scenario.produces_leaders:
            return ()
        lost, number = position.in_box(WRECKED).bit_count(), position.this_turn.production
        has_room = bool(free_leaders(position) and leader_posts(position))
        verdict = (
            "nothing is produced"
            if lost >= number
            else "support arrives"
            if has_room
            else "no more support can be placed"
        )
        position.report(PRODUCTION, SIDE[SOVIET], lost, number, verdict)
        return (PostLeader(),) * (lost < number and has_room)


class PostLeader(PhasingDecision, frozen=True):
    kind = "post-leader"
    case = "14.4.4|12.23"

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_hexes["place"][leader_posts(position)]

    def prompt(self, position: Position) -> str:
        if position.edition.leaders_are_drawn:
            return "Choose the hex for a new Leader, who is then drawn blind."
        return "Place the new Offensive Support Group."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule(self.case, "It arrives in supply, and outside every Axis ZOC") if action.verb == "place" else None

    def on_place(self, position: Position, place: Hex) -> Next:
        draw = DrawLeader(place)
        if position.edition.leaders_are_drawn:
            return (draw,)
        return draw.on_leader(position, position.board.units_in[first(free_leaders(position))][0])


class DrawLeader(Chance[Position], frozen=True):
    kind = "draw-leader"
    case = "14.4.4"

    place: Hex

    def outcomes(self, position: Position) -> Outcomes:
        return Outcomes(dict.fromkeys(position.board.on_units["leader"][free_leaders(position)], 1))

    def prompt(self, position: Position) -> str:
        return "The Leader who arrives"

    def readings(self, position: Position, outcome: Action) -> dict[str, str]:
        assert isinstance(outcome.target, Unit)
        return {"Rating": f"+{outcome.target.row.rating}"}

    def on_leader(self, position: Position, leader: Unit) -> Next:
        position.report(PRODUCED, leader, self.place, leader.row.rating)
        return enter(position, leader.bit, self.place)


def factory_bars(position: Position) -> Bars:
    return [
        (~(position.board.factories & position.on_map), NO_FACTORY),
        (-1 if position.quota_used >= EVACUATIONS else 0, ENOUGH),
        (position.units_at(SOVIET, position.zoc(AXIS)), UNDER_FIRE),
        (~_on_the_network(position), NO_RAILWAY),
    ]


class Evacuation(StageDecision, frozen=True):
    kind = "evacuation"
    case = "14.2.1|12.32"

    def actions(self, position: Position) -> Sequence[Action]:
        factories = allowed(position.on_map, factory_bars(position)) if position.is_production_turn else 0
        return (*position.board.on_units["evacuate"][factories], DONE)

    def prompt(self, position: Position) -> str:
        return f"You may evacuate factories to the east: {EVACUATIONS - position.quota_used} more this turn."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, factory_bars(position)) if isinstance(action.target, Unit) else None

    def on_evacuate(self, position: Position, factory: Unit) -> Next:
        position.report(SENT_EAST, factory, position.where[factory.index])
        position.quota_used += 1
        take_off(position, factory, EVACUATED)
        return (self,)
