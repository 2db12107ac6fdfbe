"""Transport Supplies, put together from runs: one load taken over several lines towards an Army."""

from collections.abc import Iterator
from typing import NamedTuple

from rasputitsa.bots.race_to_moscow.geography import FAR, distances
from rasputitsa.bots.race_to_moscow.plans.appraisal import Appraiser
from rasputitsa.bots.race_to_moscow.plans.orders import Convoy, Leg, Option
from rasputitsa.bots.race_to_moscow.plans.packing import kit_for, packed, room_in, unload
from rasputitsa.games.race_to_moscow.decisions import without
from rasputitsa.games.race_to_moscow.loads import FOOD, NOTHING
from rasputitsa.games.race_to_moscow.pieces import GROSSTRANSPORTRAUM, Area, Army
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.supplies import at_hand
from rasputitsa.games.race_to_moscow.transport import TRAIN, TRUCK, ChooseCargo, Transport, free_lines

LEG = 0.02  # what else a placement might have brought


class Run(NamedTuple):
    """The action so far."""

    legs: tuple[Leg, ...]
    value: float
    position: Position
    transport: Transport


class Dispatcher:
    def __init__(self, appraiser: Appraiser, position: Position, future: float) -> None:
        self._appraiser, self._future = appraiser, future
        board, group = position.board, position.group
        self._by_train, self._by_truck = free_lines(position, TRAIN), free_lines(position, TRUCK)
        self._aways = {
            army: distances(board, group.colour, position.where[army.index].bit, group.control)
            for army in group.colour.armies
        }
        self._known: dict[tuple[Leg, ...], Run] = {}

    def _line(self, run: Run, origin: Area, away: tuple[int, ...], visited: int) -> tuple[str, Area] | None:
        """The next line towards an Army: by train if it can be, and sideways only if it must be."""
        position, transport = run.position, run.transport
        board, group = position.board, position.group
        by_train = 0 if transport.bar_on(position, TRAIN) else self._by_train & ~position.train_lines
        by_truck = 0 if transport.bar_on(position, TRUCK) else self._by_truck & ~group.truck_lines
        best, rank = None, (away[origin.index] + 1, False)
        for line in board.lines_in[(by_train | by_truck) & board.lines_at[origin.bit]]:
            end = line.end if line.start is origin else line.start
            if not visited & end.bit and (each := (away[end.index], not by_train & line.bit)) < rank:
                best, rank = (TRUCK if each[1] else TRAIN, end), each
        return best

    def _leg(self, run: Run, origin: Area, customer: Army, visited: int, strips: bool) -> Run | None:
        """If it `strips` the Armies on its way, they keep only a ration; otherwise all that their cards can hold."""
        position = run.position
        if (line := self._line(run, origin, self._aways[customer], visited)) is None:
            return None
        (vehicle, end), giver = line, position.army_in(origin)
        offered = position.ground[origin.index] if giver is None else at_hand(position, giver)
        if giver is not None:
            card = position.board.charts.limits.army_card
            offered -= offered & FOOD if strips else packed(offered, card, kit_for(position, giver))
        room = min(run.transport.capacity(position, vehicle), room_in(position, end))
        cargo = packed(offered, max(room, 0), kit_for(position, customer), at_hand(position, customer))
        if cargo is NOTHING:
            return None
        legs = (*run.legs, Leg(vehicle, origin, end, cargo))
        if legs not in self._known:
            position = position.copy()
            unload(position, origin)
            (following,) = ChooseCargo(run.transport, vehicle, origin, end).on_haul(position, cargo)
            assert isinstance(following, Transport)
            self._known[legs] = Run(legs, self._appraiser.worth(position, self._future), position, following)
        return self._known[legs]

    def runs(self, so_far: Run) -> Iterator[Run]:
        position = so_far.position
        if so_far.transport.bar_on(position, TRAIN) and so_far.transport.bar_on(position, TRUCK):
            return
        for source in position.board.areas_in[position.group.control]:
            has_army = bool(position.occupied & source.bit)
            if position.ground[source.index] is NOTHING and not has_army:
                continue
            for customer, away in self._aways.items():
                for strips in (True, False) if 0 < away[source.index] < FAR else ():
                    run, area, visited = so_far, source, source.bit
                    while away[area.index] and (longer := self._leg(run, area, customer, visited, strips)):
                        run, area = longer, longer.legs[-1].destination
                        visited |= area.bit
                        yield run
                    if not visited & position.occupied & ~position.where[customer.index].bit:
                        break

    def merit(self, run: Run) -> float:
        return run.value - self._future * LEG * len(run.legs)

    def completed(self, run: Run) -> Run:
        while (longer := max(self.runs(run), key=self.merit, default=run)).value > run.value:
            run = longer
        return run


def convoys(appraiser: Appraiser, position: Position, future: float, most: int, transport: Transport) -> list[Option]:
    """Each begins with the best run from a different area."""
    dispatcher = Dispatcher(appraiser, position, future)
    idle = Run((), appraiser.worth(position, future), position, transport)
    firsts: dict[Area, Run] = {}
    for run in sorted(dispatcher.runs(idle), key=dispatcher.merit, reverse=True):
        firsts.setdefault(run.legs[0].origin, run)
    wholes = {frozenset(run.legs): run for run in map(dispatcher.completed, [*firsts.values()][:most])}
    return [Option(Convoy(run.legs, transport.is_heavy), run.value, run.position) for run in wholes.values()]


def transport_options(appraiser: Appraiser, position: Position, future: float, most: int) -> list[Option]:
    group = position.group
    options = convoys(appraiser, position, future, most, Transport()) if group.trucks or group.trains else []
    if GROSSTRANSPORTRAUM in group.hand and group.trucks and free_lines(position, TRUCK):
        played = position.copy()
        played.group.hand = without(group.hand, GROSSTRANSPORTRAUM)
        options += convoys(appraiser, played, future, 1, Transport(is_heavy=True))
    return options
