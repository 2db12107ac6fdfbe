"""A beam search over one player's Core actions, through this turn and the next few."""

from typing import NamedTuple

from rasputitsa.bots.race_to_moscow.plans.advances import field_advance, march
from rasputitsa.bots.race_to_moscow.plans.appraisal import Appraiser
from rasputitsa.bots.race_to_moscow.plans.convoys import transport_options
from rasputitsa.bots.race_to_moscow.plans.draws import SOVIET_PEEK, forget_peeks
from rasputitsa.bots.race_to_moscow.plans.errands import collection_options, fleet_options, supply_options
from rasputitsa.bots.race_to_moscow.plans.orders import Errand, Option, Order, best_first
from rasputitsa.games.race_to_moscow.control import lose_control
from rasputitsa.games.race_to_moscow.movement import able_to_move
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.turns import CORE_ACTIONS

WAIT = Errand((), "Nothing more is worth doing this turn")
TRUST = 0.85  # the share of a plan that is still on course after each round of rivals' turns
HASTE = 0.02  # the same for each action, so that of two orders of play the one that gains sooner wins
CLEARLY_WORSE = 0.5  # medals
SETBACK = -0.15  # a move that costs this much may still make way for the next


class Breadth(NamedTuple):
    actions: int  # how far ahead, at most
    lines: int  # how many are followed after each
    variants: int  # of each kind of action, at the start


class Line(NamedTuple):
    """Orders in a row. Their value is `banked`, and what the position and the `luck` are worth to the share `alive`."""

    orders: tuple[Order, ...]
    value: float
    position: Position
    actions_left: int
    turn: int = 0
    luck: float = 0.0
    banked: float = 0.0
    alive: float = 1.0


def options(appraiser: Appraiser, position: Position, future: float, variants: int) -> list[Option]:
    found: list[Option] = []
    for army in position.board.armies_in[able_to_move(position) & ~appraiser.colour.field_armies]:
        found += march(appraiser, position, army, future).options(variants, SETBACK * future)
    found += field_advance(appraiser, position, future)
    if variants > 1:
        found += field_advance(appraiser, position, future, is_rear_first=True)
    found += transport_options(appraiser, position, future, variants)
    for errands in (supply_options, collection_options, fleet_options):
        found += errands(appraiser, position, future)
    return found


def _next_turn(appraiser: Appraiser, line: Line) -> Line:
    """After the railhead, and the counter-attack that is most to be expected."""
    position, goes_on = line.position.copy(), appraiser.clock.goes_on(line.turn)
    group, future = position.group, appraiser.clock.future(line.turn, 0)
    ended = (1 - goes_on) * (appraiser.worth(position, 0.0) + line.luck)
    strayed = goes_on * (1 - TRUST) * (appraiser.worth(position, future) + line.luck)
    if (railhead := appraiser.surveyor.railhead(position)) is not None:
        group.rail |= railhead.bit
    if (loss := appraiser.surveyor.terrain(position).likeliest_loss) is not None:
        lose_control(position, loss)
    if position.variant.players > 1:
        forget_peeks(position, SOVIET_PEEK)
    position.round += 1
    position.moved, position.fleet_moved, position.frontline_supplied = 0, False, False
    banked, alive = line.banked + line.alive * (ended + strayed), line.alive * goes_on * TRUST
    return Line(line.orders, line.value, position, CORE_ACTIONS, line.turn + 1, line.luck, banked, alive)


def _after(appraiser: Appraiser, line: Line, option: Option) -> Line:
    expected = option.value + (1 - option.winning) * line.luck
    going_on = 1 - option.winning
    banked = option.winning * appraiser.victory
    banked += HASTE * (expected - banked)
    return Line(
        (*line.orders, option.order),
        line.banked + line.alive * expected,
        option.outcome,
        line.actions_left - 1,
        line.turn,
        line.luck + option.luck,
        line.banked + line.alive * banked,
        line.alive * going_on * (1 - HASTE),
    )


def _longer(appraiser: Appraiser, line: Line, variants: int) -> list[Line]:
    if line.position.result is not None or not (line.actions_left or appraiser.clock.goes_on(line.turn)):
        return [line]
    if not line.actions_left:
        line = _next_turn(appraiser, line)
    future = appraiser.clock.future(line.turn, line.actions_left - 1)
    found = options(appraiser, line.position, future, variants)
    if line.actions_left == 1 or not found:
        found.insert(0, Option(WAIT, appraiser.worth(line.position, future), line.position))
    return [_after(appraiser, line, option) for option in found]


def _best_distinct(lines: list[Line], most: int) -> list[Line]:
    """The same actions in another order would only crowd the beam."""
    distinct: dict[tuple[object, ...], Line] = {}
    for line in sorted(lines, key=lambda each: -each.value):
        position = line.position
        group = position.group
        key = (group.control, group.truck_lines, group.trains, position.train_lines, position.stock, *position.where)
        distinct.setdefault(key, line)
        if len(distinct) == most:
            break
    return [*distinct.values()]


def _best_order(appraiser: Appraiser, lines: list[Line], breadth: Breadth) -> Order:
    """The present turn is always searched to its end, and later ones for as long as the meter allows."""
    this_turn = lines[0].actions_left
    for depth in range(max(breadth.actions, this_turn)):
        is_agreed = depth and all(line.orders[0] == lines[0].orders[0] for line in lines)
        if is_agreed or (depth >= this_turn and appraiser.meter.is_spent):
            break
        variants = breadth.variants if depth < this_turn else 1
        lines = _best_distinct([each for line in lines for each in _longer(appraiser, line, variants)], breadth.lines)
    return lines[0].orders[0]


def best_action(appraiser: Appraiser, position: Position, breadth: Breadth) -> Order:
    return _best_order(appraiser, [Line((), 0.0, position, position.actions_left)], breadth)


def best_ending(appraiser: Appraiser, position: Position, endings: list[Option], breadth: Breadth) -> Order:
    """Of these ways to finish the action that is under way, by what can follow each."""
    ranked = best_first(endings)
    close = [option for option in ranked if option.value > ranked[0].value - CLEARLY_WORSE]
    if len(close) == 1:
        return close[0].order
    start = Line((), 0.0, position, position.actions_left + 1)
    return _best_order(appraiser, [_after(appraiser, start, option) for option in close], breadth)
