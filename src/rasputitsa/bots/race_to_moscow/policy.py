"""Which judgement answers each kind of decision."""

from random import Random

from rasputitsa.bots.race_to_moscow import cards, hauls, railways, reactions, turns, weights
from rasputitsa.bots.race_to_moscow.kits import best_kit
from rasputitsa.bots.race_to_moscow.marches import March, field_armies
from rasputitsa.bots.race_to_moscow.outlook import Outlook
from rasputitsa.bots.race_to_moscow.trials import best_answer
from rasputitsa.bots.race_to_moscow.vehicles import best_collection
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.race_to_moscow.air import ChoosePeek
from rasputitsa.games.race_to_moscow.combat import Fight
from rasputitsa.games.race_to_moscow.logistics import FROM_AREA, Feed, TakeSupplies, TakeTransport
from rasputitsa.games.race_to_moscow.markers import ChoosePool, ChooseType
from rasputitsa.games.race_to_moscow.menus import DONE
from rasputitsa.games.race_to_moscow.movement import ExtraActivation, Move, NextFieldArmy, able_to_move
from rasputitsa.games.race_to_moscow.okh import PlaceMedal, ShiftMedal
from rasputitsa.games.race_to_moscow.pieces import COLOUR_IDS, SICHERUNG, Area
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.pursuit import DECLINE, KEEP, GuardRailway, KeepAsStandIn, Sabotage, UseOrHold
from rasputitsa.games.race_to_moscow.railheads import LayRail
from rasputitsa.games.race_to_moscow.reaction import React
from rasputitsa.games.race_to_moscow.rules import RaceToMoscow
from rasputitsa.games.race_to_moscow.supplies import Trade
from rasputitsa.games.race_to_moscow.transport import ChooseCargo, ChooseLine, Transport
from rasputitsa.games.race_to_moscow.turns import Turn


def greedy(state: State, random: Random) -> Action:
    seat = state.to_act
    assert seat is not None
    if len(state.actions) == 1:
        return state.actions[0]
    # An imagined game has guesses in place of secrets. Blanking them again leaves the odds that the seat should use.
    position: Position = state.position.copy()
    position.log = None
    RaceToMoscow.forget(position, seat)
    return _by_rule_of_thumb(state, position, seat, random) or _by_outlook(
        state, position, Outlook(position, position.board.colours[COLOUR_IDS.index(seat)])
    )


def _areas(state: State) -> list[Area]:
    return [action.target for action in state.actions if isinstance(action.target, Area)]


def _by_rule_of_thumb(state: State, position: Position, seat: str, random: Random) -> Action | None:
    match step := state.step:
        case React():
            return reactions.react(position, step, state.actions)
        case Sabotage():
            return reactions.sabotage(position, seat, state.actions)
        case ChooseType():
            return reactions.marker_type(position, step, random)
        case ChoosePool():
            return random.choice(state.actions)
        case LayRail():
            return Action("rail", railways.best_railhead(position, position.group, _areas(state)))
        case GuardRailway():
            is_vital = railways.damage(position, step.area) >= weights.RAIL_WORTH_GUARDING
            return Action("play", SICHERUNG) if is_vital else DECLINE
        case Fight():
            return cards.fight(position, step)
        case UseOrHold():
            return cards.use_or_hold(position, step)
        case ChoosePeek():
            return Action(step.verb, cards.where_to_look(position))
        case ShiftMedal():
            return Action("shift", cards.best_shift(position, step.among)[1])
        case PlaceMedal():
            return Action("onto", max(_areas(state), key=lambda area: cards.medal_claim(position, area)))
        case KeepAsStandIn():
            return KEEP
        case Feed():
            return Action("feed", FROM_AREA)
    return None


def _by_outlook(state: State, position: Position, outlook: Outlook) -> Action:
    match step := state.step:
        case Turn():
            return turns.choose_action(position, outlook)
        case Move():
            return March(outlook).best(position, step).action
        case NextFieldArmy():
            trial = field_armies(position, outlook, able_to_move(position))
            return DONE if trial is None else trial.action
        case ExtraActivation():
            return turns.best_single_move(position, outlook).action
        case TakeSupplies():
            return turns.best_take(position, outlook, step.base).action
        case TakeTransport():
            return best_collection(position, outlook).action
        case Transport():
            return hauls.next_order(position, outlook, step)
        case ChooseLine():
            lines = [
                ChooseCargo(step.transport, each.verb, step.origin, end)
                for each, end in zip(state.actions, _areas(state), strict=True)
            ]
            line, _ = hauls.best_of(position, outlook, lines)
            return Action(line.vehicle, line.destination)
        case ChooseCargo():
            return hauls.best_of(position, outlook, [step])[1]
        case Trade():
            during = state.agenda[1]
            if isinstance(during, Transport):
                return hauls.trade_for_leg(position, outlook, during, step.army)
            return (
                best_kit(position, step.army, during.due) if isinstance(during, Move) else best_kit(position, step.army)
            )
    return best_answer(position, step, outlook.worth).action
