"""Transport Supplies, put together from runs: one load taken over several lines towards an Army."""

from collections.abc import Iterator
from typing import NamedTuple

from rasputitsa.bots.race_to_moscow.plans.appraisal import Appraiser
from rasputitsa.bots.race_to_moscow.plans.orders import Convoy, Leg, Option
from rasputitsa.bots.race_to_moscow.plans.packing import MARCHING, RESERVE, kit_for, packed, room_in, unload
from rasputitsa.bots.race_to_moscow.plans.roads import roads_to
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
        self._by_train = free_lines(position, TRAIN) if group.trains else 0
        self._by_truck = free_lines(position, TRUCK) if group.trucks else 0
        self._terrain = appraiser.surveyor.terrain(position)
        self._roads = {
            army: roads_to(
                board, group.colour, position.where[army.index], group.control, self._by_train, self._by_truck
            )
            for army in group.colour.armies
        }
        self._known: dict[tuple[Leg, ...], Run] = {}

    def _vehicle(self, run: Run, line: int) -> str | None:
        position, transport = run.position, run.transport
        if line & self._by_train & ~position.train_lines and not transport.bar_on(position, TRAIN):
            return TRAIN
        is_free = line & self._by_truck & ~position.group.truck_lines
        return TRUCK if is_free and not transport.bar_on(position, TRUCK) else None

    def _leg(self, run: Run, origin: Area, customer: Army, strips: bool) -> Run | None:
        """If it `strips` the Armies on its way, they keep only a ration; otherwise all that their cards can hold."""
        position = run.position
        end = self._roads[customer][origin][1]
        if end is origin or (vehicle := self._vehicle(run, position.board.line_between(origin, end))) is None:
            return None
        giver = position.army_in(origin)
        offered = position.ground[origin.index] if giver is None else at_hand(position, giver)
        if giver is not None:
            card = position.board.charts.limits.army_card
            offered -= offered & FOOD if strips else packed(offered, card, kit_for(position, giver))
        room = min(run.transport.capacity(position, vehicle), room_in(position, end))
        kit = kit_for(position, customer)
        cargo = packed(offered, max(room, 0), RESERVE if kit == MARCHING else kit, at_hand(position, customer))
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
            if position.ground[source.index] is NOTHING and not position.occupied & source.bit:
                continue
            for customer, roads in self._roads.items():
                if source in roads and self._is_wanted(position, source, customer):
                    for strips in (True, False):
                        run, area, meets_army = so_far, source, False
                        while longer := self._leg(run, area, customer, strips):
                            meets_army |= bool(position.occupied & area.bit)
                            run, area = longer, longer.legs[-1].destination
                            yield run
                        if not meets_army:
                            break

    def _is_wanted(self, position: Position, source: Area, customer: Army) -> bool:
        """A Field Army is sent nothing from further forward."""
        if customer.is_armored or position.halted & customer.bit:
            return True
        price = self._appraiser.surveyor.price
        return price(self._terrain, position.where[customer.index]) >= price(self._terrain, source)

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
