"""Why something must wait: each action is finished before the next (7), but some OKH cards interrupt one (9.4)."""

from rasputitsa.core.actions import Action, Rule
from rasputitsa.games.race_to_moscow import pieces
from rasputitsa.games.race_to_moscow.pieces import Card
from rasputitsa.games.race_to_moscow.position import Position

CORE_VERBS = ("activate", "sail", "supply", "transport", "take-transport")
TURN_VERBS = (*CORE_VERBS, "air", "play", "claim", "end-turn")

NOT_HELD = Rule("9", "You do not hold that card")
UNFINISHED = Rule("7", "Finish this action first")

MOMENTS = {
    pieces.BRANDENBURG: "in a fight against a card from a Soviet deck that has another to draw",
    pieces.PANZERHAUBITZEN: "while an Army moves or fights, if the Stock has ammo",
    pieces.PIONIEREN: "as an Army is activated",
    pieces.GROSSTRANSPORTRAUM: "during Transport Supplies, if you have a truck and a free line for it",
    pieces.SCHNELLKAMPFGRUPPE: "while an Armored Army moves",
    pieces.SICHERUNG: "when Partisans strike your railway",
}


def wrong_moment(card: Card) -> Rule:
    return Rule("9.4", f"{card.name} is played {MOMENTS[card]}")


def why_not_mid_action(position: Position, action: Action) -> Rule | None:
    card = action.target
    if action.verb == "play" and isinstance(card, Card):
        if card not in position.group.hand:
            return NOT_HELD
        if card in MOMENTS:
            return wrong_moment(card)
    return UNFINISHED if action.verb in TURN_VERBS else None
