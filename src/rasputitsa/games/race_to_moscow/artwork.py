"""What the board looks like (4). The design is our own, not the publisher's."""

from collections.abc import Iterator
from functools import lru_cache

from rasputitsa.core.artwork import Artwork, Caption, KeyEntry, Link, LinkKind, Oval, Picture, Place, Side
from rasputitsa.games.race_to_moscow import faces
from rasputitsa.games.race_to_moscow.components import Components
from rasputitsa.games.race_to_moscow.faces import GRAY, PLAYERS
from rasputitsa.games.race_to_moscow.pieces import ARMOR, INFANTRY, Area

MOST_MOVED_MEDALS = 2  # what a card may bring an area up to (9.4)
BASE_BADGES: dict[str, Picture] = {"main": "depot", "frontline": "tent"}
BASE_LEGENDS = {"main": "Main Base", "frontline": "Frontline"}
LINK_KINDS: dict[str, LinkKind] = {"red": "barred", "sea": "sea"}

CAPTIONS = (
    Caption("Baltic\nSea", 18.2, 56.1, "sea", 2.0),
    Caption("Sea of Azov", 37.0, 46.25, "sea", 1.2),
    Caption("Ladoga", 31.6, 60.6, "sea", 1.1),
    Caption("Sweden", 15.0, 57.5, "region", 1.4),
    Caption("Finland", 26.0, 60.65, "region", 1.3),
    Caption("Germany", 17.0, 53.0, "region", 1.7),
    Caption("Poland", 19.3, 51.2, "region", 1.4),
    Caption("Slovakia", 18.8, 49.0, "region", 1.1),
    Caption("Rumania", 26.0, 45.9, "region", 1.4),
    Caption("Soviet\nUnion", 39.5, 58.2, "region", 2.4),
    Caption("Don\nSteppe", 40.6, 50.8, "region", 1.2),
    Caption("Ukraine", 32.9, 50.3, "region", 1.2),
)


def _specimen(oval: Oval) -> Place:
    return Place("", "", 0, 0, "oval", oval)


_WHITE, _BROWN = PLAYERS["white"], PLAYERS["brown"]
KEY = (
    KeyEntry(Link("", "", sides=(GRAY,)), "Gray (Nord): triangles"),
    KeyEntry(Link("", "", sides=(_WHITE,)), "White (Mitte): circles"),
    KeyEntry(Link("", "", sides=(_BROWN,)), "Brown (Süd): squares"),
    KeyEntry(Link("", "", sides=(GRAY, _WHITE)), "Line for two players"),
    KeyEntry(Link("", "", "barred"), "Line for Soviet tracing only"),
    KeyEntry("sea", "The Fleet's route"),
    KeyEntry(_specimen(Oval((_WHITE, _BROWN))), "Area for two players"),
    KeyEntry(_specimen(Oval((GRAY,), GRAY)), "Held for good, with rail"),
    KeyEntry(_specimen(Oval((GRAY,), goal=True)), "Victory area"),
    KeyEntry(_specimen(Oval(badge="medal")), "Objective area"),
    KeyEntry(_specimen(Oval(badge="depot")), "Main Supply Base"),
    KeyEntry(_specimen(Oval(badge="tent")), "Frontline Supply Base"),
    KeyEntry(_specimen(Oval(home=GRAY, flag="16")), "Starting area"),
    KeyEntry(_specimen(Oval(harbour=True)), "Harbour"),
    KeyEntry(_specimen(Oval(snow=True)), "Winter zone"),
    KeyEntry("frontier", "Frontier, 22 June 1941"),
    *(KeyEntry(face, kind.capitalize()) for kind, face in faces.SUPPLIES.items()),
    KeyEntry(faces.CONTROL["brown"], "Control marker"),
    KeyEntry(faces.RAIL["brown"], "Control marker with rail"),
    KeyEntry(faces.BLOCKED["brown"], "Blocked: colour not in play"),
    KeyEntry(faces.RAILWAY, "Line open to trains"),
    KeyEntry(faces.TRUCKS["gray"], "Line used by a truck"),
    KeyEntry(faces.TRAIN, "Line used by a train"),
    KeyEntry(faces.HALT, "Halted for lack of food"),
    KeyEntry(faces.MEDAL, "Medal to be won"),
    KeyEntry(faces.BUNKER, "Bunker: 1 ammo to enter"),
    KeyEntry(faces.FACE_DOWN, "Soviet marker"),
    KeyEntry(faces.PEEKED[ARMOR], "Its type, if known to you"),
    KeyEntry(faces.FACE_UP[INFANTRY], "Its type, if known to all"),
    KeyEntry(faces.AIR_SUPPORT["gray"], "Air Support"),
)


@lru_cache(maxsize=16)
def artwork(board: Components) -> Artwork:
    # A sea that the Fleet can never be in is only a name.
    shown = board.land | board.ends_of[board.all_lines] | board.fleet_start.bit
    far_seas = board.areas_in[board.everywhere & ~shown]
    most_medals = max(MOST_MOVED_MEDALS, *(area.row.medals for area in board.areas))
    return Artwork(
        title="1941: Race to Moscow",
        subtitle="Fuel, ammunition and bread on the road east",
        note="This board is a reconstruction from the rules, not the published one.",
        places=tuple(_place(board, area) for area in board.areas_in[shown]),
        links=tuple(_links(board, shown)),
        faces=(
            *faces.COMMON_FACES,
            *map(faces.army_face, board.armies),
            *map(faces.medal_face, range(1, most_medals + 1)),
        ),
        sides=(*PLAYERS.values(), faces.SOVIET),
        captions=(*(Caption(sea.id, sea.row.lon, sea.row.lat, "sea", 1.6) for sea in far_seas), *CAPTIONS),
        key=KEY,
        margin=130,
        print_scale=1.35,
    )


def _sides(colours: tuple[str, ...]) -> tuple[Side, ...]:
    """North to south, however they were listed."""
    return tuple(side for name, side in PLAYERS.items() if name in map(str.lower, colours))


def _place(board: Components, area: Area) -> Place:
    row = area.row
    oval = Oval(
        sides=_sides(row.colours),
        home=PLAYERS.get(row.printed_control),
        at_sea=row.kind == "sea",
        goal=row.victory,
        snow=row.winter,
        harbour=bool(row.harbour_on),
        badge=BASE_BADGES.get(row.base, "medal" if row.medals else None),
        flag=next((faces.army_label(army) for army in board.armies if army.start is area), ""),
        legend=BASE_LEGENDS.get(row.base, ""),
    )
    return Place(area.id, row.name, row.lon, row.lat, "oval", oval)


def _links(board: Components, shown: int) -> Iterator[Link]:
    for line in board.lines:
        colours = line.row.colours
        yield Link(line.start.id, line.end.id, LINK_KINDS.get(colours[0].lower(), "land"), _sides(colours))
    for sea, harbours in board.harbours_on.items():
        if sea.bit & shown:
            yield from (Link(harbour.id, sea.id, "harbour") for harbour in board.areas_in[harbours])
