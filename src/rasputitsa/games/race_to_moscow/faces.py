"""What the pieces look like (2.1 to 2.4, 3.2). The design is our own, not the publisher's."""

from msgspec.structs import replace

from rasputitsa.core.artwork import (
    ArmyFace,
    Colours,
    ControlFace,
    CountFace,
    Face,
    Picture,
    PictureFace,
    Side,
    TrackFace,
)
from rasputitsa.games.race_to_moscow.pieces import ARMOR, INFANTRY, Army

BLACK, WHITE, GOLD, SOVIET_RED = "#17140f", "#ffffff", "#f4c531", "#c0261c"

GRAY = Side("gray", "#5a6b7c", WHITE, "triangle")
PLAYERS = {
    side.id: side for side in (GRAY, Side("white", WHITE, BLACK, "circle"), Side("brown", "#8f5524", WHITE, "square"))
}
SOVIET = Side("soviet", SOVIET_RED)

SUPPLY_COLOURS: dict[Picture, Colours] = {
    "fuel": Colours("#ffb92e", BLACK, WHITE),
    "ammo": Colours("#7b2d6e", WHITE, WHITE),
    "food": Colours("#9ad06b", BLACK, WHITE),
}
LARGEST_COUNT = 15  # an area may be well over its limit until its owner has discarded (8.4)

FLEET = ArmyFace("Fleet", GRAY, "ship", "Fleet")
RAILWAY = TrackFace("railway")
TRAIN = PictureFace("icon-train", "train", Colours(BLACK, WHITE, WHITE), "plaque")
BUNKER = PictureFace("icon-bunker", "bunker", Colours("#c4c2b6", BLACK, BLACK))
HALT = PictureFace("icon-halt", "halt", Colours("#e8290f", WHITE, WHITE))
MEDAL = PictureFace("icon-medal", "medal", Colours(GOLD, BLACK, SOVIET_RED))
AIR = PictureFace("icon-air", "aircraft", Colours("#bfe0f2", BLACK, WHITE), "disc")

TRUCKS = {
    name: PictureFace(f"icon-truck-{name}", "truck", Colours(side.colour, side.ink, WHITE), "plaque", side)
    for name, side in PLAYERS.items()
}
AIR_SUPPORT = {
    name: PictureFace(f"air-{name}", "aircraft", Colours(side.colour, side.ink, WHITE), "plaque", side)
    for name, side in PLAYERS.items()
}
CONTROL = {name: ControlFace(f"control-{name}", side) for name, side in PLAYERS.items()}
RAIL = {name: ControlFace(f"rail-{name}", side, "rail") for name, side in PLAYERS.items()}
BLOCKED = {name: ControlFace(f"blocked-{name}", side, "blocked") for name, side in PLAYERS.items()}

_SOVIET_TYPES: dict[str, Picture] = {INFANTRY: "infantry", ARMOR: "tank"}
FACE_DOWN = PictureFace("icon-soviet", "star", Colours(SOVIET_RED, GOLD, GOLD), "square")
FACE_UP = {
    name: PictureFace(f"soviet-{name}", picture, Colours("#fbe3c0", SOVIET_RED, GOLD), "square")
    for name, picture in _SOVIET_TYPES.items()
}
PEEKED = {
    name: PictureFace(f"soviet-{name}-secret", picture, Colours(SOVIET_RED, WHITE, GOLD), "square", veiled=True)
    for name, picture in _SOVIET_TYPES.items()
}

# By count.
CARRIED, ON_GROUND = (
    {
        kind: [
            CountFace(f"{where}-{kind}-{count}", kind, colours, count, where == "carried", count == LARGEST_COUNT)
            for count in range(LARGEST_COUNT + 1)
        ]
        for kind, colours in SUPPLY_COLOURS.items()
    }
    for where in ("carried", "ground")
)
SUPPLIES = {kind: PictureFace(f"icon-{kind}", kind, colours, "disc") for kind, colours in SUPPLY_COLOURS.items()}

COMMON_FACES: tuple[Face, ...] = (
    *(HALT, BUNKER, AIR, FLEET, RAILWAY, TRAIN, FACE_DOWN),
    *(face for faces in (TRUCKS, AIR_SUPPORT, FACE_UP, PEEKED) for face in faces.values()),
    *(face for faces in (CONTROL, RAIL, BLOCKED) for face in faces.values()),
    *(face for counts in (*CARRIED.values(), *ON_GROUND.values()) for face in counts),
    *SUPPLIES.values(),
)


def medal_face(count: int) -> PictureFace:
    return MEDAL if count == 1 else replace(MEDAL, id=f"medals-{count}", count=count)


def army_face(army: Army) -> ArmyFace:
    picture: Picture = "tank" if army.is_armored else "infantry"
    return ArmyFace(army.id, PLAYERS[army.row.colour], picture, army_label(army), striking=army.is_armored)


def army_label(army: Army) -> str:
    """A Field Army needs only its number, if its id has one."""
    number = "".join(filter(str.isdigit, army.id))
    return number if number and not army.is_armored else army.id
