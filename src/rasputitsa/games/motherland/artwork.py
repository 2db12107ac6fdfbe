"""What the map looks like, cut to a scenario's extent. The design is our own, not the publishers'."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from rasputitsa.core.hex_artwork import Boundary, Hex, HexArtwork, HexKeyEntry, Hexside, HexTerrain, Region, Source
from rasputitsa.games.motherland import faces, pieces
from rasputitsa.games.motherland.components import Board
from rasputitsa.games.motherland.pieces import SIDES, SOVIET
from rasputitsa.games.motherland.seas import sea_names
from rasputitsa.games.motherland.tables import Terrain
from rasputitsa.games.motherland.terrain import SHAPE
from rasputitsa.hexwar.appearance import ATTACKED, MAP_NOTES, MOVED, OUT_OF_SUPPLY, RECAPTURE, SOURCE_RED

TITLES = {"rsr": "Red Star Rising", "wftm": "War for the Motherland"}
HEX_KILOMETRES = 40  # as the cities' hexes place them; the rulebooks say 35
SOURCE_COLOURS = ("#5f83b0", SOURCE_RED)  # by side
SOVIET_FRONTIER, OTHER_FRONTIER, ARCTIC_LINE = "#b3201b", "#5d4a66", "#27608a"
TERRAINS: dict[Terrain, HexTerrain] = {
    "clear": "clear", "forest": "forest", "swamp": "marsh", "mountain": "mountain", "tundra": "tundra", "sea": "sea",
}  # fmt: skip
PLATE_KEY = {(False, False): "Strength marker", (True, False): "Reduced marker", (False, True): "Early marker"}
COUNTRIES = {"ussr": "Soviet Union", "neutral": ""}  # the others are called as the table has them


def country_name(country: str) -> str:
    return COUNTRIES.get(country, country.capitalize())


@lru_cache(maxsize=8)
def artwork(board: Board) -> HexArtwork:
    countries = _countries(board)
    places = tuple(_hex(board, each) for each in board.map.hexes)
    return HexArtwork(
        title=TITLES[board.edition.id],
        subtitle=_subtitle(board),
        note=MAP_NOTES["reconstructed"],
        tops=SHAPE.tops,
        places=places,
        hexsides=tuple(
            Hexside(one.id, other.id, row.river, row.is_major, row.water, railway=row.railway, crossing=row.crossing)
            for row, one, other in board.map.hexsides
        ),
        faces=tuple(faces.all_faces(board)),
        sides=faces.SIDES,
        sources=tuple(
            Source("Supply", SOURCE_COLOURS[side], _numbers(board, board.map.sources[side])) for side in SIDES
        ),
        boundaries=tuple(_boundaries(board, countries)),
        regions=(
            *_seas(board),
            *(Region(country_name(each), hexes) for each, hexes in countries.items() if country_name(each)),
        ),
        key=(*_ground_key(board, places), *_line_key(board), *_counter_key(board)),
        hex_kilometres=HEX_KILOMETRES,
    )


def _subtitle(board: Board) -> str:
    terms, turns = board.scenario, board.charts.turns
    dates = f"{turns[terms.first_turn - 1].name} to {turns[terms.last_turn - 1].name}"
    return dates if terms.title == TITLES[board.edition.id] else f"{terms.title}: {dates}"


def _numbers(board: Board, hexes: int) -> tuple[str, ...]:
    return board.map.hex_ids[hexes]


def printed_sources(board: Board, side: int) -> int:
    """With the Soviet capitals, which are sources until they fall."""
    terrain = board.map
    capitals = terrain.moscow | terrain.baku * board.edition.baku_is_a_source
    return terrain.sources[side] | capitals * (side == SOVIET)


def _hex(board: Board, place: pieces.Hex) -> Hex:
    row, terrain = place.row, board.map
    settlement = "city" if place.bit & terrain.cities else row.settlement
    return Hex(
        place.id,
        SHAPE.centre(place.cell),
        TERRAINS[row.terrain],
        "capital" if place.bit == terrain.moscow and settlement == "city" else settlement,
        row.name * (row.terrain != "sea"),
        terrain.prizes.get(place, 0),
        is_port=bool(place.bit & terrain.all_ports),
        is_neutral=row.country == "neutral",
        supply=next((SOURCE_COLOURS[side] for side in SIDES if place.bit & printed_sources(board, side)), ""),
    )


def _countries(board: Board) -> dict[str, tuple[str, ...]]:
    """The Soviet Union comes first, so that its frontier is the one that is drawn."""
    hexes: dict[str, list[str]] = {"ussr": []}
    for place in board.map.hexes:
        if place.row.country and place.row.terrain != "sea":
            hexes.setdefault(place.row.country, []).append(place.id)
    return {country: tuple(numbers) for country, numbers in hexes.items()} if len(hexes) > 1 else {}


def _seas(board: Board) -> Iterator[Region]:
    hexes = defaultdict[str, list[str]](list)
    for cell, name in sea_names(board.components).items():
        if place := board.map.at.get(cell):
            hexes[name].append(place.id)
    return (Region(name, tuple(numbers)) for name, numbers in hexes.items())


def _boundaries(board: Board, countries: dict[str, tuple[str, ...]]) -> Iterator[Boundary]:
    for country, hexes in countries.items():
        yield Boundary(SOVIET_FRONTIER if country == "ussr" else OTHER_FRONTIER, hexes, "frontier")
    yield Boundary(ARCTIC_LINE, _numbers(board, board.map.arctic), "dashed", "Arctic Circle")


def _ground_key(board: Board, places: tuple[Hex, ...]) -> Iterator[HexKeyEntry]:
    """Only what this scenario's map has."""
    terrain = board.map
    entries = (
        (True, Hex(""), "Clear"),
        (terrain.forest, Hex("", terrain="forest"), "Forest"),
        (terrain.swamp, Hex("", terrain="marsh"), "Swamp"),
        (terrain.mountains, Hex("", terrain="mountain"), "Mountain"),
        (terrain.tundra, Hex("", terrain="tundra"), "Tundra"),
        (any(place.is_neutral for place in places), Hex("", is_neutral=True), "Neutral: out of play"),
        (terrain.towns, Hex("", settlement="town"), "Minor city"),
        (terrain.cities, Hex("", settlement="city"), "Major city"),
        (terrain.fortresses, Hex("", settlement="fortress"), "Fortress"),
        (terrain.all_ports, Hex("", is_port=True), "Port"),
        (terrain.prizes, Hex("", value=15), "Victory points"),
        (True, Hex("", supply=SOURCE_COLOURS[pieces.AXIS]), "Axis supply source"),
        (True, Hex("", supply=SOURCE_COLOURS[SOVIET]), "Soviet supply source"),
    )
    return (HexKeyEntry(sample, text) for is_present, sample, text in entries if is_present)


def _line_key(board: Board) -> Iterator[HexKeyEntry]:
    terrain = board.map
    entries = (
        (terrain.railways, Hexside("", "", railway=True), "Railway"),
        (terrain.minor_rivers, Hexside("", "", river="River"), "Minor river"),
        (terrain.major_rivers, Hexside("", "", river="River", is_major=True), "Major river"),
        (any(row.water for row, _, _ in terrain.hexsides), Hexside("", "", lake="Lake"), "Lake or sea hexside"),
        (terrain.ice, Hexside("", "", crossing="ice"), "Ice crossing"),
        (terrain.causeways, Hexside("", "", crossing="causeway"), "Causeway"),
        (terrain.land & ~terrain.ussr, Boundary(SOVIET_FRONTIER, style="frontier"), "Soviet frontier"),
    )
    return (HexKeyEntry(sample, text) for is_present, sample, text in entries if is_present)


def _counter_key(board: Board) -> Iterator[HexKeyEntry]:
    nations = board.of_nation
    specimens = (
        (board.german_corps & ~board.panzers, "German; stacks as 6"),
        (board.panzers, "Pale band: motorized"),
        (board.depots, "Corner mark: no ZOC"),
        *((nations[nation], nation.capitalize()) for nation in ("finnish", "rumanian", "hungarian", "italian")),
        (board.infantry_armies, "Army of class C"),
        (board.guards, "Guards or Shock army"),
        (board.assets, "Economic asset"),
    )
    for units, text in specimens:
        yield from (HexKeyEntry(faces.unit_face(board, unit), text) for unit in board.units_in[units][:1])
    plates = [faces.marker_face(*each) for each in faces.marker_sides(board) if each[2]]
    kinds = {(plate.is_reduced, plate.is_striped): plate for plate in plates}
    yield from (HexKeyEntry(kinds[kind], text) for kind, text in PLATE_KEY.items() if kind in kinds)
    yield from (
        HexKeyEntry(OUT_OF_SUPPLY, "Out of supply"),
        HexKeyEntry(faces.LACKING, "Lack of supply"),
        *[HexKeyEntry(faces.EMERGENCY, "Emergency supply")] * (board.edition.burnt_depots_give == "emergency"),
        *[HexKeyEntry(faces.FROZEN, "May not move yet")] * (board.scenario.first_turn == 1),
        HexKeyEntry(MOVED, "Has moved"),
        HexKeyEntry(ATTACKED, "Has attacked"),
        HexKeyEntry(faces.OCCUPATION, "Axis control"),
        *[HexKeyEntry(RECAPTURE, "Soviet control")] * bool(board.map.controlled & ~board.map.ussr),
        *[HexKeyEntry(faces.RUIN, "Destroyed fortress")] * bool(board.map.fortresses),
    )
