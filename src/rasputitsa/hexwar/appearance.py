"""What looks the same in every hex game."""

from rasputitsa.core.artwork import Colours, MarkerFace
from rasputitsa.core.hex_artwork import StatusFace

WHITE, BLACK, YELLOW = "#ffffff", "#1c1915", "#ffd84a"
SS_BLACK, SOVIET_RED, SOURCE_RED = "#232323", "#b92a20", "#d8433a"
SIZE_MARKS = {
    "army": "XXXX", "corps": "XXX", "division": "XX", "brigade": "X", "regiment": "III", "battalion": "II",
    "battlegroup": "KG", "": "",
}  # fmt: skip

OUT_OF_SUPPLY = StatusFace("out-of-supply", "no-fuel", "#ffc928", BLACK)
MOVED = StatusFace("moved", "tick", "#f4f1e6", "#2f6b34")
ATTACKED = StatusFace("attacked", "swords", "#f4f1e6", BLACK)
RECAPTURE = MarkerFace("recapture", Colours("#d3261b", WHITE, YELLOW), "disc", emblem="star")

MAP_NOTES = {
    "reconstructed": "This map is a reconstruction, drawn from real geography and the places that the rulebook names. "
    "It is not the published map.",
    "reported": "Drawn from players' reports of the published map.",
    "printed": "",
}


def occupation(colour: str) -> MarkerFace:
    return MarkerFace("occupation", Colours(colour, WHITE, WHITE), "disc", emblem="chevron")
