"""Where an activated Army goes: a search of its whole move, over every card that it may draw."""

from msgspec.structs import replace

from rasputitsa.boards.bars import allowed
from rasputitsa.bots.race_to_moscow import weights
from rasputitsa.bots.race_to_moscow.kits import best_kit, wants_to_trade
from rasputitsa.bots.race_to_moscow.odds import Meeting, Odds, meetings, odds_in
from rasputitsa.bots.race_to_moscow.outlook import Outlook
from rasputitsa.bots.race_to_moscow.trials import Trial, begun, best_trial
from rasputitsa.core.actions import Action, Named
from rasputitsa.games.race_to_moscow import okh
from rasputitsa.games.race_to_moscow.combat import Draw
from rasputitsa.games.race_to_moscow.control import ENCIRCLE
from rasputitsa.games.race_to_moscow.decks import release_air
from rasputitsa.games.race_to_moscow.loads import NOTHING
from rasputitsa.games.race_to_moscow.movement import PAY, STOP, AfterCard, Move, activate
from rasputitsa.games.race_to_moscow.pieces import (
    PANZERHAUBITZEN,
    PIONIEREN,
    SCHNELLKAMPFGRUPPE,
    Area,
    Army,
)
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.supplies import Trade, at_hand


class March:
    """The first card from each deck has its exact odds. Later ones are reckoned to come from the same deck unseen."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._known: dict[tuple[object, ...], Trial] = {}
        self._odds: dict[tuple[object, ...], Odds] = {}

    def best(self, position: Position, move: Move, visited: int = 0) -> Trial:
        group, index = position.group, move.army.index
        here = position.where[index]
        key = (
            here,
            visited,
            position.loads[index],
            move.left,
            move.due,
            move.has_pioneers,
            group.hand,
            position.traded,
        )
        whole = (key, position.ground[here.index], group.air_on)
        if whole not in self._known:
            self._known[whole] = best_trial([self._stop(position, move), *self._ways_on(position, move, visited)])
        return self._known[whole]

    def _stop(self, position: Position, move: Move) -> Trial:
        if move.has_captured and position.result is None:
            position = position.copy()
            ENCIRCLE.run(position)
        return Trial(STOP, self.outlook.worth(position), position)

    def _ways_on(self, position: Position, move: Move, visited: int) -> list[Trial]:
        army, board = move.army, position.board
        here, carried = position.where[army.index], position.loads[army.index]
        if position.result is not None or not at_hand(position, army).covers(move.due):
            return []
        trials = [self._after(position, move, Action("play", card), visited) for card in _useful_cards(position, move)]
        if not move.left:
            return trials
        is_overloaded = at_hand(position, army).total > board.charts.limits.army_card
        if is_overloaded and move.due is not NOTHING and carried.covers(move.due):
            return [*trials, self._after(position, move, PAY, visited)]
        if wants_to_trade(position, army, move.due):
            loaded, _ = begun(position, Trade(army), best_kit(position, army, move.due))
            return [*trials, self.best(loaded, move, visited)._replace(action=Action("trade", army))]
        if carried.covers(move.due):
            for area in board.areas_in[allowed(board.land & ~visited, move.bars(position))]:
                trials.append(self._enter(position, move, area, visited | here.bit))
        return trials

    def _after(self, position: Position, move: Move, action: Action, visited: int) -> Trial:
        twin, steps = begun(position, move, action)
        assert isinstance(steps[-1], Move)
        return self.best(twin, steps[-1], visited)._replace(action=action)

    def _enter(self, position: Position, move: Move, area: Area, visited: int) -> Trial:
        action = Action("move", area)
        entered, steps = begun(position, move, action)
        draw, after = steps[0], steps[-1]
        if isinstance(after, Move):
            return self.best(entered, after, visited)._replace(action=action)
        assert isinstance(after, AfterCard)
        has_air = draw.has_air if isinstance(draw, Draw) else release_air(entered, area)
        odds = self._odds_in(entered, area)
        _forget_peek(entered, area)
        value, winning, likeliest = 0.0, 0.0, (False, 0.0, entered)
        for meeting, chance in meetings(entered, move.army, odds, has_air).items():
            trial = self._after_meeting(entered, after, meeting, visited)
            value += chance * trial.value
            if trial.action is STOP and (result := trial.outcome.result) and self.outlook.colour.id in result.winners:
                winning += chance
            if (meeting.outcome != "repulsed", chance) > likeliest[:2]:
                likeliest = (meeting.outcome != "repulsed", chance, trial.outcome)
        return Trial(action, value + weights.SURE_VICTORY * winning**weights.SURENESS, likeliest[2])

    def _odds_in(self, position: Position, area: Area) -> Odds:
        has_marker = position.markers & area.bit
        key = (has_marker, position.piles[0].top) if has_marker else (position.group.top,)
        if key not in self._odds:
            self._odds[key] = odds_in(position, area)
        return self._odds[key]

    def _after_meeting(self, entered: Position, after: AfterCard, meeting: Meeting, visited: int) -> Trial:
        position, outlook = entered.copy(), self.outlook
        position.loads[after.move.army.index], position.outcome = meeting.left, meeting.outcome
        if meeting.has_fired:
            okh.play(position, position.group, PANZERHAUBITZEN)
        following = after.run(position)
        if meeting.outcome == "repulsed":
            trial, extra = self._stop(position, after.move), -weights.DEFEAT * outlook.future
        else:
            assert isinstance(following[0], Move)
            trial, extra = self.best(position, following[0], visited), outlook.medal * meeting.medals
        return Trial(trial.action, trial.value + extra, trial.outcome)


def _forget_peek(position: Position, area: Area) -> None:
    if not position.markers & area.bit:
        position.group.top = None
    elif position.piles[0].top is not None:
        position.set_pile(replace(position.piles[0], top=None))


def _useful_cards(position: Position, move: Move) -> list[Named]:
    if not position.group.hand:
        return []
    reach = position.group.colour.graph.within(position.where[move.army.index].bit, move.left)
    moments = {PIONIEREN: bool(reach & position.bunkers), SCHNELLKAMPFGRUPPE: not move.left}
    return [card for card in move.cards(position) if moments.get(card)]


def activation(position: Position, outlook: Outlook, army: Army) -> Trial:
    """The best that an Army can do if it is activated now. Air Support is counted on if it is still to be placed."""
    twin = position.copy()
    (move,) = activate(twin, army)
    assert isinstance(move, Move)
    if not twin.group.air_spent and twin.group.air_on is None:
        twin.group.air_on = air_target(position, outlook, army)
    trial = March(outlook).best(twin, move)
    if trial.action is STOP:
        return Trial(Action("activate", army), outlook.worth(position), position)
    if trial.outcome.group.air_on is not None:
        trial.outcome.group.air_on = position.group.air_on
    return trial._replace(action=Action("activate", army))


def air_target(position: Position, outlook: Outlook, army: Army) -> Named | None:
    """The Soviet deck or, against a Soviet player, the marker beside the Army that is nearest to a Victory area."""
    board, colour = position.board, outlook.colour
    if not position.variant.soviet_player:
        return None if position.piles[0].back is None else board.soviet_deck
    beside = colour.graph.around(position.where[army.index].bit) & position.markers
    return next((board.areas_in[ring & beside][0] for ring in colour.nearest_goal_first if ring & beside), None)


def field_armies(position: Position, outlook: Outlook, able: int) -> Trial | None:
    """Those that gain by moving, the foremost first so that it clears the road for the rest."""
    rings = outlook.colour.nearest_goal_first

    def to_go(army: Army) -> int:
        return next((n for n, ring in enumerate(rings) if ring & position.where[army.index].bit), len(rings))

    first, value, outcome = None, outlook.worth(position), position
    for army in sorted(position.board.armies_in[able & outlook.colour.field_armies], key=to_go):
        trial = activation(outcome, outlook, army)
        if (gain := trial.value - outlook.worth(outcome)) > weights.WORTH_AN_ACTION * outlook.future:
            first, value, outcome = first or trial.action, value + gain, trial.outcome
            if outcome.result is not None:
                break
    return None if first is None else Trial(first, value, outcome)
