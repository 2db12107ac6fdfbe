"""OKH cards, held Pursuit cards and peeks, apart from those that are part of a move or a haul."""

from rasputitsa.boards.sets import union
from rasputitsa.bots.race_to_moscow import weights
from rasputitsa.bots.race_to_moscow.geography import distances, drive
from rasputitsa.bots.race_to_moscow.marches import activation, air_target
from rasputitsa.bots.race_to_moscow.odds import howitzers_turn_the_fight
from rasputitsa.bots.race_to_moscow.outlook import Outlook, medals_can_win
from rasputitsa.bots.race_to_moscow.railways import gap
from rasputitsa.bots.race_to_moscow.trials import Trial, begun, settled
from rasputitsa.core.actions import Action, Named
from rasputitsa.games.race_to_moscow import okh, pieces
from rasputitsa.games.race_to_moscow.air import peek_targets
from rasputitsa.games.race_to_moscow.combat import DEFEAT, FIGHT, Fight, verdict
from rasputitsa.games.race_to_moscow.pieces import Area, Army, Card, EventCard
from rasputitsa.games.race_to_moscow.position import Group, Position
from rasputitsa.games.race_to_moscow.pursuit import HOLD, USE, UseOrHold
from rasputitsa.games.race_to_moscow.railheads import railable
from rasputitsa.games.race_to_moscow.turns import Turn, bar_on_playing


def playable(position: Position, card: Card) -> bool:
    return bar_on_playing(position, card) is None


def held(position: Position, effect: str) -> Action | None:
    cards = (card for card in position.group.hand if isinstance(card, EventCard) and card.effect == effect)
    return next((Action("play", card) for card in cards if playable(position, card)), None)


def claim(position: Position) -> Action | None:
    """An HQ costs nothing, and medals are good for nothing else in Total War."""
    if not position.okh_row or okh.bar_on_claiming(position):
        return None
    idle = {
        pieces.WOLFSSCHANZE: not medals_can_win(position),
        pieces.TRANSPORTFLOTTILLE: not position.group.colour.areas & position.board.harbours,
    }
    return Action("claim", max(position.okh_row, key=lambda card: 0 if idle.get(card) else weights.OKH[card]))


def windfall(position: Position, outlook: Outlook) -> Action | None:
    """A card that brings supplies, rail or a medal, if now is a good time for it."""
    group = position.group
    for card, patience in ((pieces.TRANSPORTFLOTTILLE, 0), (pieces.LUFTBRUECKE, weights.AIRLIFT_PATIENCE)):
        if playable(position, card):
            played, steps = begun(position, Turn(), Action("play", card))
            gain = outlook.worth(settled(played, steps[:-1], outlook.worth)) - outlook.worth(position)
            if gain > (0 if outlook.is_last_round else patience):
                return Action("play", card)
    if playable(position, pieces.EISENBAHNPIONIERE):
        now = gap(position, group, group.rail)
        rails = (group.rail | area.bit for area in position.board.areas_in[railable(group)])
        if now > 1 and any(gap(position, group, rail) < now for rail in rails):
            return Action("play", pieces.EISENBAHNPIONIERE)
    may_shift = playable(position, pieces.WOLFSSCHANZE) and medals_can_win(position)
    if may_shift and best_shift(position, position.board.land)[0] > weights.WORTH_SHIFTING:
        return Action("play", pieces.WOLFSSCHANZE)
    return None


def _grasp(position: Position, group: Group, area: Area) -> float:
    """Roughly, the chance that the group takes a medal there before long."""
    armies = union(position.where[army.index].bit for army in group.colour.armies)
    away = distances(position.board, group.colour, armies, position.uncontrolled | group.control)[area.index]
    return weights.PROSPECT_DECAY ** (away - 1 + bool(position.markers & area.bit))


def medal_claim(position: Position, area: Area) -> float:
    rivals = (_grasp(position, group, area) for group in position.playing if group is not position.group)
    return _grasp(position, position.group, area) - weights.LEADER * max(rivals, default=0)


def best_shift(position: Position, among: int) -> tuple[float, Area]:
    """The gain from the best move of a medal, and where that medal lies."""
    areas_in = position.board.areas_in
    ends = {area: medal_claim(position, area) for area in areas_in[okh.medal_destinations(position, among)]}
    shifts = (
        (max(worth for end, worth in ends.items() if end is not start) - medal_claim(position, start), start)
        for start in areas_in[okh.movable_medals(position, among)]
    )
    return max(shifts, key=lambda shift: shift[0])


def _is_unseen(position: Position, target: Named | None) -> bool:
    if isinstance(target, Area):
        return not position.marker_type(target, position.group.colour.id)
    return target is not None and position.piles[0].top is None


def _storms_a_marker(position: Position, outlook: Outlook, army: Army) -> bool:
    """Whether the Army would use Air Support now, if there were any to use."""
    ready = position.copy()
    ready.group.air_spent, ready.group.air_on = False, None
    return activation(ready, outlook, army).outcome.group.air_spent


def before_a_fight(position: Position, outlook: Outlook, trial: Trial) -> Action | None:
    """Air Support, or failing that a look, if the planned move attacks a Soviet marker."""
    group, planned = position.group, trial.outcome
    if not position.markers & planned.group.control:
        return None
    for army in position.board.armies_in[planned.moved & ~position.moved]:
        target = air_target(position, outlook, army)
        if target is None:
            continue
        if group.air_on is None and not group.air_spent:
            aid: Action | None = Action("air", target)
        elif group.air_spent and playable(position, pieces.STUKA):
            aid = Action("play", pieces.STUKA)
        else:
            aid = held(position, "recon") if _is_unseen(position, target) else None
        if aid and _storms_a_marker(position, outlook, army):
            return aid
    return None


def where_to_look(position: Position) -> Named:
    """What it has not seen yet: the Soviet deck, or the marker that is nearest to a Victory area."""
    way = drive(position, position.group)

    def rank(target: Named) -> tuple[bool, float]:
        if target is pieces.PURSUIT_DECK:
            return False, weights.NO_WAY
        return not _is_unseen(position, target), way.cost(target) if isinstance(target, Area) else 0

    return min(peek_targets(position), key=rank)


def use_or_hold(position: Position, step: UseOrHold) -> Action:
    """A held card can wait for its best moment, unless there may be no later turn."""
    return (
        USE
        if position.is_last_round or (step.card.effect == "auxiliary" and position.pool <= position.variant.players)
        else HOLD
    )


def fight(position: Position, step: Fight) -> Action:
    carried = position.loads[step.army.index]
    if okh.has_howitzers(position) and howitzers_turn_the_fight(carried, step.card, step.has_air):
        return Action("play", pieces.PANZERHAUBITZEN)
    redraw = Action("play", pieces.BRANDENBURG)
    is_lost = verdict(carried, step.card, step.has_air) == DEFEAT
    return redraw if is_lost and redraw in step.actions(position) else FIGHT
