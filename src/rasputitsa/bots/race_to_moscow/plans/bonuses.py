"""Bonus actions between the Core ones: when to play a card, and when to look before a fight."""

from functools import partial

from rasputitsa.bots.race_to_moscow import cards
from rasputitsa.bots.race_to_moscow.outlook import medals_can_win
from rasputitsa.bots.race_to_moscow.plans.appraisal import Appraiser
from rasputitsa.bots.race_to_moscow.plans.orders import Advance, Errand
from rasputitsa.bots.race_to_moscow.trials import begun, settled
from rasputitsa.core.actions import Action
from rasputitsa.games.race_to_moscow.air import peek_targets
from rasputitsa.games.race_to_moscow.pieces import (
    EISENBAHNPIONIERE,
    LUFTBRUECKE,
    STUKA,
    TRANSPORTFLOTTILLE,
    WOLFSSCHANZE,
)
from rasputitsa.games.race_to_moscow.position import Position
from rasputitsa.games.race_to_moscow.railheads import railable
from rasputitsa.games.race_to_moscow.turns import Turn

WORTH_SHIFTING = 0.6  # medals
AIRLIFT_PATIENCE = 0.15  # Luftbrücke is best kept for an Army that is stranded


def windfall(appraiser: Appraiser, position: Position) -> Errand | None:
    """A card to take, or one that brings an action, supplies, rail or a medal, if now is a good time for it."""
    if claim := cards.claim(position):
        # Wolfsschanze can be worth a whole medal, which no other card is.
        if WOLFSSCHANZE in position.okh_row and medals_can_win(position) and not position.is_last_round:
            claim = Action("claim", WOLFSSCHANZE)
        return Errand((claim,), "Taking the most useful OKH card on offer")
    if auxiliary := cards.held(position, "auxiliary"):
        return Errand((auxiliary,), "Gaining a Core action")
    future = appraiser.clock.future(0, position.actions_left)
    worth = partial(appraiser.worth, future=future)
    for card, patience in ((TRANSPORTFLOTTILLE, 0.0), (LUFTBRUECKE, AIRLIFT_PATIENCE)):
        if position.actions_left and cards.playable(position, card):
            played, steps = begun(position, Turn(), Action("play", card))
            gain = worth(settled(played, steps[:-1], worth)) - worth(position)
            if gain > future * patience or not appraiser.clock.goes_on(0):
                return Errand((Action("play", card),), "Bringing supplies straight to the front")
    if cards.playable(position, EISENBAHNPIONIERE) and railable(position.group).bit_count() > 1:
        return Errand((Action("play", EISENBAHNPIONIERE),), "Pushing the railway on")
    may_shift = cards.playable(position, WOLFSSCHANZE) and medals_can_win(position)
    if may_shift and cards.best_shift(position, position.board.land)[0] > WORTH_SHIFTING:
        return Errand((Action("play", WOLFSSCHANZE),), "Moving a medal into reach")
    return None


def preparation(position: Position, advance: Advance) -> Errand | None:
    """Air Support, or failing that a look, if the move attacks a Soviet marker."""
    group, board = position.group, position.board
    for area in (area for area in advance.route + advance.later if position.markers & area.bit):
        target = area if position.variant.soviet_player else board.soviet_deck
        if target not in peek_targets(position):
            continue
        if group.air_on is None and not group.air_spent:
            return Errand((Action("air", target),), f"Air Support for the attack on {area}")
        if group.air_spent and cards.playable(position, STUKA):
            return Errand((Action("play", STUKA),), f"Readying Air Support for the attack on {area}")
        is_known = position.marker_type(area, group.colour.id) or position.piles[0].top
        if not is_known and (recon := cards.held(position, "recon")):
            return Errand((recon, Action("look", target)), f"Scouting before the attack on {area}")
    return None
