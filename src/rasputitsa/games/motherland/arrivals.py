"""Reinforcements (15.2; 13.1), and the security divisions that the Axis sets up in Russia Resurgent (19.4.3)."""

from collections.abc import Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.games.motherland.control import enter
from rasputitsa.games.motherland.decisions import PhasingDecision, StageDecision
from rasputitsa.games.motherland.economy import has_all_leaders
from rasputitsa.games.motherland.lines import AXIS_RANGE, Lines, side_of
from rasputitsa.games.motherland.mobility import ENEMY_THERE, NOT_LAND, too_near_the_front
from rasputitsa.games.motherland.partisans import POLICED, PlacePartisan, new_partisans
from rasputitsa.games.motherland.pieces import AXIS, DUE, PARADROP, PROMOTION, SOVIET, Hex, Network, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.stacking import ALLIES_APART, closed_by_allies, surplus
from rasputitsa.hexwar.menus import DONE

AXIS_DISTANCE = 4  # the least, from a Soviet unit

ARRIVED = Report("arrival", "{0} arrives in {1}", "15.2.2|13.11")
READY = Report("arrival", "{0} is ready to {1}", "15.2.2|13.11")

NOT_DUE = Rule("15.2.1|13.11", "That unit is not among your reinforcements")
NO_PLACE = Rule("15.2.2|13.11", "No hex is fit for that unit now, so it has to wait")
UNSUPPLIED = Rule("15.2.2|13.15", "A reinforcement must be in supply where it arrives")
AT_THE_FRONT = Rule("15.2.2|13.12", "An Axis reinforcement arrives four hexes or more from every Soviet unit")
NO_HQ = Rule("15.2.2|13.13", "A Soviet reinforcement arrives on or next to an HQ")
IN_ZOC = Rule("15.2.2|13.13", "A Soviet reinforcement does not arrive in an Axis ZOC")
NO_RAILWAY = Rule("15.2.3|13.14", "An HQ arrives on a railway that leads to its source of supply")
ABROAD = Rule("15.2.3", "A Soviet HQ arrives inside the Soviet Union")
TEN_LEADERS = Rule("14.4.5|12.24", "Ten Leaders or support groups are the most that the map holds")
PARTISANS_FIRST = Rule("13.17", "Partisans cannot be delayed")
BADLY_POSTED = Rule(
    "19.4.3", "A security division starts in supply in the Soviet Union, clear of partisans and of the front, with room"
)


def supplied_area(position: Position, network: Network) -> int:
    """As things stand. A depot that has just arrived supplies nobody (15.2.7)."""
    terrain, finnish_only = position.board.map, 0
    if position.edition.northern_sources_are_finnish:  # 19.44
        finnish_only = terrain.sources[AXIS] & terrain.northern_sheet
    lines = Lines(position, side_of(network), position.newcomers, finnish_only)
    area = lines.area(network)
    return area | lines.within(finnish_only, AXIS_RANGE) if network == "finnish" and area else area


def _expected(position: Position) -> int:
    return position.in_box(DUE) | position.in_box(position.board.turn_boxes[position.turn])


def note_arrival_areas(position: Position) -> None:
    """Where the edition judges arrivals by the Supply Phase, what was in supply then (13.15)."""
    if not position.edition.arrivals_trace_afresh:
        networks = {unit.network for unit in position.board.units_in[_expected(position) & ~position.board.hqs]}
        position.arrival_areas = {name: supplied_area(position, name) for name in sorted(networks) if name}


class NoteArrivalAreas(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        note_arrival_areas(position)
        return ()


def place_bars(position: Position, unit: Unit) -> Bars:
    board, edition, terrain = position.board, position.edition, position.board.map
    enemies = position.present[1 - unit.side]
    bars = [(~terrain.land, NOT_LAND), (enemies, ENEMY_THERE), (closed_by_allies(position, unit.bit), ALLIES_APART)]
    if unit.type == "leader" and has_all_leaders(position):
        return [(-1, TEN_LEADERS)]
    if unit.type == "hq":
        lines, least = Lines(position, unit.side), edition.hq_arrival_distance
        ends = lines.sources if unit.side == SOVIET else lines.home(unit.row.nation)
        too_near = Rule(NO_RAILWAY.case, f"An HQ arrives {least} hexes or more from every enemy unit")
        bars += [(terrain.near(enemies, least - 1), too_near), (~lines.by_rail(ends), NO_RAILWAY)]
        return [*bars, (~terrain.ussr if unit.side == SOVIET and edition.soviet_hqs_arrive_at_home else 0, ABROAD)]
    if unit.side == AXIS:
        bars.append((terrain.near(enemies, AXIS_DISTANCE - 1), AT_THE_FRONT))
    else:
        hqs = position.hexes_of(board.in_network.get("soviet-hq", 0))
        bars += [(~terrain.near(hqs, 1), NO_HQ), (position.zoc(AXIS), IN_ZOC)]
    area = (
        supplied_area(position, unit.network)
        if edition.arrivals_trace_afresh
        else position.arrival_areas.get(unit.network, 0)
    )
    return [*bars, (~area, UNSUPPLIED)]


def _deployment_bars(position: Position, unit: Unit) -> Bars:
    terrain = position.board.map
    axis_hexes = terrain.hexes_in[position.present[AXIS]]
    full = union(place.bit for place in axis_hexes if surplus(position.board, position.units(AXIS, place) | unit.bit))
    unfit = ~terrain.ussr | terrain.near(position.partisans, POLICED) | too_near_the_front(position) | full
    return [(unfit | ~supplied_area(position, unit.network), BADLY_POSTED)]


class Place(PhasingDecision, frozen=True):
    kind = "place-arrival"
    case = "15.2.2|13.11"
    is_draft = True
    always_ask = True

    unit: Unit

    def bars(self, position: Position) -> Bars:
        return (_deployment_bars if position.stage == "deployment" else place_bars)(position, self.unit)

    def places(self, position: Position) -> int:
        return allowed(position.board.map.land, self.bars(position))

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_hexes["place"][self.places(position)]

    def prompt(self, position: Position) -> str:
        return f"Place {position.title(self.unit)}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (self.unit,)

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, self.bars(position))

    def on_place(self, position: Position, place: Hex) -> Next:
        position.report(ARRIVED, self.unit, place)
        position.newcomers |= self.unit.bit
        position.fallen_armies &= ~self.unit.bit
        return enter(position, self.unit.bit, place)


def due(position: Position) -> int:
    return position.in_box(DUE) & position.board.units_of[position.phasing]


def placeable(position: Position) -> int:
    by_network = (units for members in position.board.in_network.values() if (units := members & due(position)))
    found = 0
    for units in by_network:
        # Italians and Hungarians share a network, but not the hexes that are closed to them.
        for alike in filter(None, (units & nation for nation in position.board.of_nation.values())):
            found |= alike if Place(position.board.units[alike.bit_length() - 1]).places(position) else 0
    return found


class Arrivals(StageDecision, frozen=True):
    kind = "arrivals"
    case = "15.2.1|13.11"

    def prepare(self, position: Position) -> None:
        board = position.board
        for unit in board.units_in[position.in_box(board.turn_boxes[position.turn])]:
            if unit.side != position.phasing:
                continue
            is_title = unit.bit & (board.guards | board.shock) and not board.scenario.guards_arrive_on_map
            position.put(unit, PROMOTION if is_title else PARADROP if unit.type == "airborne" else DUE)
            if is_title or unit.type == "airborne":
                position.report(READY, unit, "replace an army" if is_title else "drop")

    def partisans(self, position: Position) -> int:
        return new_partisans(position) if position.phasing == SOVIET and position.edition.partisans_roam else 0

    def actions(self, position: Position) -> Sequence[Action]:
        partisans = self.partisans(position)
        return position.board.on_units["pick"][placeable(position) | partisans] + (DONE,) * (not partisans)

    def prompt(self, position: Position) -> str:
        return "Place your reinforcements, or keep any of them for a later turn."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        if action.verb == "pick" and isinstance(action.target, Unit):
            if not action.target.bit & due(position):
                return NOT_DUE
            return TEN_LEADERS if action.target.type == "leader" and has_all_leaders(position) else NO_PLACE
        return PARTISANS_FIRST if action.verb == "done" else None

    def on_pick(self, position: Position, unit: Unit) -> Next:
        if unit.type == "partisan":
            position.newcomers |= unit.bit
        return (PlacePartisan(unit) if unit.type == "partisan" else Place(unit), self)


class Deployment(StageDecision, frozen=True):
    kind = "deployment"
    case = "19.4.3"

    def actions(self, position: Position) -> Sequence[Action]:
        return position.board.on_units["pick"][placeable(position) & position.board.security] or (DONE,)

    def prompt(self, position: Position) -> str:
        return "Place your security divisions, then begin."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule(self.case, "Every security division is placed before play begins")

    def on_pick(self, position: Position, unit: Unit) -> Next:
        return (Place(unit), self)
