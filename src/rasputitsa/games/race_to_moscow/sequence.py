"""The last of the set-up (4, 14.3), and the order of rounds and turns (6)."""

from itertools import permutations

from rasputitsa.core.actions import Action
from rasputitsa.core.dice import Outcomes
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Chance, Next
from rasputitsa.core.wording import listed
from rasputitsa.games.race_to_moscow.markers import ChoosePool, ChooseType
from rasputitsa.games.race_to_moscow.okh import DEAL
from rasputitsa.games.race_to_moscow.pieces import COLOUR_IDS
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.railheads import Railhead
from rasputitsa.games.race_to_moscow.reaction import Reaction
from rasputitsa.games.race_to_moscow.setup import okh_row_size, pool_size
from rasputitsa.games.race_to_moscow.turns import CORE_ACTIONS, Turn
from rasputitsa.games.race_to_moscow.victory import end_by_medals

ORDERED = Report("setup", "The turn order is {0}; all but the first take a medal", "4")
ROUND = Report("round", "Round {0}", "6")
TURN = Report("phase", "{0}'s turn", "6")


def agenda(position: Position) -> Next:
    if position.phase != "setup":
        return A_TURN[("actions", "railhead", "reaction").index(position.phase) :]
    board = position.board
    steps: Next = () if position.order else (DrawOrder(),)
    steps += (DEAL,) * min(okh_row_size(position) - len(position.okh_row), len(position.okh_deck))
    if position.variant.soviet_player:
        vacant = board.areas_in[board.garrisoned & position.uncontrolled & ~position.markers][: position.pool]
        steps += (*map(ChooseType, vacant), ChoosePool(min(pool_size(position), position.pool - len(vacant))))
    return (*steps, BeginGame())


class DrawOrder(Chance[Position], frozen=True):
    kind = "turn-order"
    case = "4"

    def outcomes(self, position: Position) -> Outcomes:
        orders = permutations(position.variant.seating.colours)
        return Outcomes({Action("order", "-".join(order)): 1 for order in orders})

    def prompt(self, position: Position) -> str:
        return "The turn order"

    def on_order(self, position: Position, order: str) -> Next:
        position.order = tuple(map(COLOUR_IDS.index, order.split("-")))
        return ()


class BeginGame(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        first, *later = position.playing
        for group in later:
            group.medal_tokens += 1
            position.boxed_medals -= 1
        if later:
            position.report(ORDERED, listed(group.colour.title for group in (first, *later)))
        return _begin_turn(position, first.colour.index)


class EndTurn(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        following = position.order.index(position.active) + 1
        if following == len(position.order):
            if position.is_last_round or position.round >= position.board.charts.additions.last_round:
                end_by_medals(position)
                return ()
            position.round += 1
        return _begin_turn(position, position.order[following % len(position.order)])


def _begin_turn(position: Position, colour: int) -> Next:
    position.phase, position.active, position.actions_left = "actions", colour, CORE_ACTIONS
    position.moved = position.traded = 0
    position.fleet_moved = position.frontline_supplied = False
    position.fresh = ()
    if colour == position.order[0]:
        position.report(ROUND, position.round)
    position.report(TURN, position.group.colour)
    return A_TURN


A_TURN: Next = (Turn(), Railhead(), Reaction(), EndTurn())
