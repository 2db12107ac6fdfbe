"""What the board and the counters look like (3.2, 4.1 to 4.4). The design is our own, not the publisher's."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from rasputitsa.core.artwork import (
    Artwork,
    Caption,
    Colours,
    Face,
    KeyEntry,
    LeaderFace,
    Link,
    MarkerFace,
    Place,
    Side,
    Terrain,
    UnitFace,
    UnitSymbol,
)
from rasputitsa.games.slaughterhouse.components import Components

BLACK, WHITE, YELLOW, SOVIET_RED = "#17140f", "#ffffff", "#f4cf3f", "#b5261d"
FIELD_GREY = "#3d4a57"
MINOR_ALLY_GREEN = "#6fb04f"

OUTLINES = {"grey": "#8e979d", "beige": "#e0c58e"}
TERRAINS: dict[str, Terrain] = {"clear": "clear", "forest": "forest", "swamp": "swamp"}
SYMBOLS: dict[str, UnitSymbol] = {"infantry": "infantry", "panzer": "armour", "shock": "shock"}
SIZE_MARKS = {"corps": "XXX", "army": "XXXX", "front": "XXXXX"}
ARMY_GROUP_COLOURS = {"N": "#24599c", "C": "#2b2b2b", "S": "#7a3d8c"}

UNIT_COLOURS = {
    "german": Colours("#a4b0b9", BLACK, "#eef1f2"),
    "rumanian": Colours("#b4d693", BLACK, "#f1f7e6"),
    "hungarian": Colours("#a4b0b9", BLACK, YELLOW),
    "soviet": Colours("#d69a55", BLACK, "#f7e3bd"),
}
# Panzer and Shock Armies decide most battles, so they should be told apart from across the table.
STRIKING_COLOURS = {"panzer": Colours("#4b555e", WHITE, "#eef1f2"), "shock": Colours("#a8382a", WHITE, "#f7e3bd")}
LEADER_COLOURS = {
    "german": Colours("#27313b", WHITE, WHITE),
    "rumanian": Colours("#3c6132", WHITE, WHITE),
    "hungarian": Colours("#27313b", WHITE, YELLOW),
    "soviet": Colours("#7e2018", WHITE, WHITE),
}
REDUCED_STRIPE = "#fffbea"

AXIS_CONTROL = MarkerFace("control-axis", Colours(FIELD_GREY, WHITE, WHITE), "square", emblem="chevron")
SOVIET_CONTROL = MarkerFace("control-soviet", Colours("#d3261b", WHITE, YELLOW), "star")
MARKERS = (
    *(
        MarkerFace(f"security-{group}", Colours("#c9d0d5", BLACK, colour), "octagon", letter=group, label="Security")
        for group, colour in ARMY_GROUP_COLOURS.items()
    ),
    MarkerFace("partisan", Colours("#5a3a22", WHITE, "#f0604d"), "octagon", emblem="star", label="Partisan"),
    AXIS_CONTROL,
    SOVIET_CONTROL,
)

CAPTIONS = (
    Caption("Baltic\nSea", 19.0, 56.0, "sea", 1.35),
    Caption("Black Sea", 31.0, 43.9, "sea", 1.35),
    Caption("Sea of\nAzov", 37.0, 46.2, "sea", 0.8),
    Caption("Ladoga", 31.6, 60.7, "sea", 0.7),
    Caption("Finland", 24.8, 60.6, "region", 0.8),
    Caption("Hungary", 19.2, 48.1, "region", 0.9),
    Caption("Rumania", 24.0, 46.2, "region", 0.9),
    Caption("Poland", 19.8, 50.6, "region", 0.8),
    Caption("Soviet\nUnion", 42.7, 53.9, "region", 0.95),
    Caption("Don Steppe", 40.0, 49.5, "region", 0.7),
    Caption("Kalmyk\nSteppe", 44.6, 47.0, "region", 0.7),
)

SPECIMEN = Place("", "", 0, 0, outline=OUTLINES["beige"])
KEY = (
    KeyEntry(SPECIMEN, "Clear"),
    KeyEntry(replace(SPECIMEN, terrain="forest"), "Forest"),
    KeyEntry(replace(SPECIMEN, terrain="swamp"), "Swamp"),
    KeyEntry(replace(SPECIMEN, fortress=True), "Fortress"),
    KeyEntry(replace(SPECIMEN, outline=OUTLINES["grey"]), "Axis Area (Soviet: beige)"),
    KeyEntry(replace(SPECIMEN, name="City", urban=True), "Urban Area"),
    KeyEntry(replace(SPECIMEN, name="Name", red_name=True), "Axis strategic move limit"),
    KeyEntry(replace(SPECIMEN, rating="2"), "Terrain modifier (TEM)"),
    KeyEntry(replace(SPECIMEN, rating="3", points=1), "TEM and victory points"),
    KeyEntry(replace(SPECIMEN, pennant=MINOR_ALLY_GREEN), "Open to Axis minor allies"),
    KeyEntry(AXIS_CONTROL, "Axis control"),
    KeyEntry(SOVIET_CONTROL, "Soviet control"),
    KeyEntry("sea", "Sea link"),
    KeyEntry("frontier", "Frontier, 22 June 1941"),
)


@lru_cache(maxsize=16)
def artwork(components: Components) -> Artwork:
    return Artwork(
        title="Slaughterhouse",
        subtitle="The Eastern Front, June 1941 to March 1942",
        note="This map is a reconstruction from the rules, not the published one.",
        places=tuple(_places(components)),
        links=tuple(_links(components)),
        faces=(*_unit_faces(components), *_leader_faces(components), *MARKERS),
        sides=(Side("axis", FIELD_GREY), Side("soviet", SOVIET_RED)),
        captions=CAPTIONS,
        key=KEY,
    )


def _places(components: Components) -> Iterator[Place]:
    for row in (area.row for area in components.areas):
        is_zone = row.kind != "area"
        yield Place(
            id=row.name,
            name=row.name,
            lon=row.lon,
            lat=row.lat,
            shape="zone" if is_zone else "hexagon",
            terrain=TERRAINS[row.terrain],
            outline=OUTLINES[row.outline],
            red_name=row.red_name,
            rating="" if is_zone else str(row.tem),
            points=row.vp,
            urban=row.urban or row.vp > 0,
            fortress=row.fortress,
            pennant=MINOR_ALLY_GREEN if row.minor_allies else "",
        )


def _links(components: Components) -> Iterator[Link]:
    """Each link is listed at both its ends and drawn once."""
    for area in components.areas:
        yield from (Link(area.id, other.id) for other in components.areas_in[area.neighbours] if area.id < other.id)
        yield from (Link(area.id, port.id, "sea") for port in components.areas_in[area.sea_link] if area.id < port.id)


def _unit_faces(components: Components) -> Iterator[Face]:
    for row in (unit.row for unit in components.units):
        front = UnitFace(
            id=row.id,
            colours=STRIKING_COLOURS.get(row.type, UNIT_COLOURS[row.nation]),
            symbol=SYMBOLS[row.type],
            size_mark=SIZE_MARKS[row.size],
            label=row.label,
            factors=(row.attack, row.counter_attack, row.movement),
            group=row.army_group,
            group_colour=ARMY_GROUP_COLOURS.get(row.army_group, BLACK),
            command="" if row.command == row.label else row.command,  # a German army's label is its Command ID
        )
        reduced = (row.reduced_attack, row.reduced_counter_attack, row.reduced_movement)
        yield front
        yield replace(front, id=f"{row.id}-back", factors=reduced, stripe=REDUCED_STRIPE)


def _leader_faces(components: Components) -> Iterator[Face]:
    for row in (leader.row for leader in components.leaders):
        colours = LEADER_COLOURS[row.nation]
        yield LeaderFace(row.name, colours, row.name, str(row.rating), row.command, starred=row.flips)
        yield LeaderFace(f"{row.name}-back", colours, row.back_name, str(row.back_rating), row.back_command)
