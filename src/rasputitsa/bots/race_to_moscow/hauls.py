"""Transport Supplies, one line at a time: the leg that brings the most useful tokens nearer to an Army."""

from collections.abc import Iterator
from typing import NamedTuple

from rasputitsa.bots.race_to_moscow import weights
from rasputitsa.bots.race_to_moscow.geography import distances
from rasputitsa.bots.race_to_moscow.kits import best_kit, load_of
from rasputitsa.bots.race_to_moscow.outlook import Outlook
from rasputitsa.bots.race_to_moscow.trials import Trial, begun
from rasputitsa.bots.race_to_moscow.vehicles import supply_lines, worth_of_clearing
from rasputitsa.core.actions import Action
from rasputitsa.games.race_to_moscow.loads import FOOD, NOTHING, Load, load, portions
from rasputitsa.games.race_to_moscow.menus import DONE
from rasputitsa.games.race_to_moscow.pieces import GROSSTRANSPORTRAUM, Area, Army
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.supplies import Trade, at_hand, stood_in_for
from rasputitsa.games.race_to_moscow.transport import TRAIN, TRUCK, ChooseCargo, Transport


class Leg(NamedTuple):
    step: ChooseCargo
    cargo: Action
    gain: float
    outcome: Position
    following: Transport
    urgency: float = 0.0

    @property
    def rank(self) -> float:
        return self.gain + self.urgency


def _trader(position: Position, area: Area) -> Army | None:
    army = position.army_in(area)
    return None if army is None or position.traded & army.bit else army


def trades_before(position: Position, step: ChooseCargo, cargo: Load) -> list[tuple[Army, Action]]:
    """An Army at the start puts down what is to go, and one at the end picks up enough to make room."""
    trades = []
    if (giver := _trader(position, step.origin)) and not position.ground[step.origin.index].covers(cargo):
        trades.append((giver, best_kit(position, giver, left_behind=cargo)))
    if (taker := _trader(position, step.destination)) and step.most(position) < cargo.total:
        trades.append((taker, best_kit(position, taker)))
    return trades


def _cargoes(position: Position, step: ChooseCargo, may_trade: bool) -> list[Load]:
    """Full loads, with and without food, and a single ration."""
    there, room = (
        position.ground[step.origin.index],
        step.destination.limit - position.ground[step.destination.index].total,
    )
    if may_trade and (giver := _trader(position, step.origin)):
        there = at_hand(position, giver) - stood_in_for(position, giver)
    if may_trade and (taker := _trader(position, step.destination)):
        room += position.board.charts.limits.army_card - position.loads[taker.index].total
    room = min(room, step.transport.capacity(position, step.vehicle))
    cargoes: list[Load] = []
    for part in dict.fromkeys(
        (there, load(there.fuel, there.ammo, 0), there & load(there.fuel, there.ammo, 1), there & FOOD)
    ):
        if size := min(part.total, room):
            cargoes += map(load_of, portions("haul", part, size, size))
    return list(dict.fromkeys(cargoes))


def _openings(position: Position, transport: Transport) -> Iterator[ChooseCargo]:
    """The free lines that lead from supplies towards an Army. A truck is not sent where a train can go."""
    board, group = position.board, position.group
    aways = [
        distances(board, group.colour, position.where[army.index].bit, group.control) for army in group.colour.armies
    ]
    by_train = transport.open_lines(position, TRAIN)
    for line in board.lines_in[by_train | transport.open_lines(position, TRUCK)]:
        for start, end in ((line.start, line.end), (line.end, line.start)):
            has_supplies = position.ground[start.index] is not NOTHING or position.occupied & start.bit
            if has_supplies and any(away[end.index] < away[start.index] for away in aways):
                yield ChooseCargo(transport, TRAIN if by_train & line.bit else TRUCK, start, end)


def _relief(position: Position, outlook: Outlook, step: ChooseCargo) -> Load:
    """What the spearhead cannot move or fight without, if this line is on a way that reaches it in this action."""
    group, transport, army = position.group, step.transport, outlook.spearhead(position)
    away = distances(position.board, group.colour, position.where[army.index].bit, group.control)
    placements = min(position.logistics.place - transport.trucks - transport.trains, group.trucks + group.trains)
    if not away[step.destination.index] < away[step.origin.index] <= placements:
        return NOTHING
    needed = load(1, weights.ARMED, int(bool(position.halted & army.bit)))
    return needed - (needed & at_hand(position, army))


def legs(position: Position, outlook: Outlook, step: ChooseCargo, may_trade: bool) -> Iterator[Leg]:
    now = outlook.worth(position) + outlook.future * (weights.TRAIN_LEG if step.vehicle == TRAIN else weights.TRUCK_LEG)
    options = [Action("haul", cargo) for cargo in _cargoes(position, step, may_trade)]
    if (passenger := step.passenger(position)) is not None:
        options.append(Action("entrain", passenger))
    relief = _relief(position, outlook, step)
    for action in options:
        ready = position
        if may_trade and isinstance(cargo := action.target, Load):
            for army, carry in trades_before(position, step, cargo):
                ready, _ = begun(ready, Trade(army), carry)
            if not ready.ground[step.origin.index].covers(cargo) or step.most(ready) < cargo.total:
                continue
        outcome, (following,) = begun(ready, step, action)
        assert isinstance(following, Transport)
        urgency = weights.RELIEF * (relief & action.target).total if isinstance(action.target, Load) else 0
        yield Leg(step, action, outlook.worth(outcome) - now, outcome, following, outlook.future * urgency)


def _empty_run(position: Position, outlook: Outlook, transport: Transport) -> Leg | None:
    """A full Logistics card cannot take the last trains, so it is emptied onto lines that do not matter."""
    if not (gain := worth_of_clearing(position, outlook)):
        return None
    for vehicle in (TRAIN, TRUCK):
        for line in position.board.lines_in[transport.open_lines(position, vehicle) & ~supply_lines(position, outlook)]:
            step, action = ChooseCargo(transport, vehicle, line.start, line.end), Action("haul", NOTHING)
            outcome, (following,) = begun(position, step, action)
            assert isinstance(following, Transport)
            return Leg(step, action, gain, outcome, following)
    return None


def best_leg(position: Position, outlook: Outlook, transport: Transport) -> Leg | None:
    options = (leg for step in _openings(position, transport) for leg in legs(position, outlook, step, True))
    leg = max(options, key=lambda each: each.rank, default=None)
    return leg if leg is not None and leg.rank > 0 else _empty_run(position, outlook, transport)


def convoy(position: Position, outlook: Outlook, transport: Transport) -> Trial:
    """The rest of the action."""
    value = outlook.worth(position)
    while (leg := best_leg(position, outlook, transport)) is not None:
        position, transport, value = leg.outcome, leg.following, value + leg.gain
    return Trial(Action("transport"), value, position)


def next_order(position: Position, outlook: Outlook, transport: Transport) -> Action:
    heavy = Action("play", GROSSTRANSPORTRAUM)
    if GROSSTRANSPORTRAUM in position.group.hand and heavy in transport.actions(position):
        played, (following,) = begun(position, transport, heavy)
        assert isinstance(following, Transport)
        if convoy(played, outlook, following).value > convoy(position, outlook, transport).value:
            return heavy
    leg = best_leg(position, outlook, transport)
    if leg is None:
        return DONE
    if isinstance(leg.cargo.target, Load) and (trades := trades_before(position, leg.step, leg.cargo.target)):
        return Action("trade", trades[0][0])
    return Action("from", leg.step.origin)


def trade_for_leg(position: Position, outlook: Outlook, transport: Transport, army: Army) -> Action:
    leg = best_leg(position, outlook, transport)
    trades = trades_before(position, leg.step, leg.cargo.target) if leg and isinstance(leg.cargo.target, Load) else []
    return dict(trades).get(army) or best_kit(position, army)


def best_of(position: Position, outlook: Outlook, steps: list[ChooseCargo]) -> tuple[ChooseCargo, Action]:
    """Once the start is named, no Army may trade any more."""
    options = [leg for step in steps for leg in legs(position, outlook, step, False) if leg.rank > 0]
    leg = max(options, key=lambda each: each.rank, default=None)
    if leg is not None:
        return leg.step, leg.cargo
    spare = ~supply_lines(position, outlook)
    step = max(steps, key=lambda each: bool(spare & position.board.line_between(each.origin, each.destination)))
    return step, Action("haul", NOTHING)
