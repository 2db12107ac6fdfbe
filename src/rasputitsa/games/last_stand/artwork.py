"""What the map looks like (2.1). The design is our own, not the publisher's."""

from collections.abc import Iterator
from functools import lru_cache

from rasputitsa.core.hex_artwork import Boundary, Hex, HexArtwork, HexKeyEntry, Hexside, Source
from rasputitsa.games.last_stand import faces, pieces
from rasputitsa.games.last_stand.components import Components
from rasputitsa.games.last_stand.terrain import SHAPE
from rasputitsa.hexwar.appearance import ATTACKED, MAP_NOTES, MOVED, OUT_OF_SUPPLY, RECAPTURE, SOURCE_RED

HEX_KILOMETRES = 17.2
TRUE_NORTH = 9
START_LINE = "#5a3d7a"
LATE_SOURCE_RED = "#d98f84"


@lru_cache(maxsize=8)
def artwork(board: Components) -> HexArtwork:
    return HexArtwork(
        title="Last Stand",
        subtitle="The Battle for Moscow, 1941\N{EN DASH}42",
        note=MAP_NOTES[board.charts.map.provenance],
        tops=SHAPE.tops,
        places=tuple(_hex(board, each) for each in board.map.hexes),
        hexsides=tuple(_hexsides(board)),
        faces=tuple(faces.all_faces(board)),
        sides=faces.SIDES,
        sources=tuple(_sources(board)),
        boundaries=(Boundary(START_LINE, _numbers(board, board.map.west_of_start)),),
        key=_key(board),
        north=TRUE_NORTH,
        hex_kilometres=HEX_KILOMETRES,
    )


def _numbers(board: Components, hexes: int) -> tuple[str, ...]:
    return tuple(each.id for each in board.map.hexes_in[hexes])


def _hex(board: Components, place: pieces.Hex) -> Hex:
    row = place.row
    is_capital = place is board.map.capital and row.settlement == "city"
    settlement = "capital" if is_capital else row.settlement
    return Hex(place.id, SHAPE.centre(place.cell), row.terrain, settlement, row.name, row.garrisons, row.entrenchment)


def _hexsides(board: Components) -> Iterator[Hexside]:
    for row in board.map.hexside_rows:
        one, other = (board.map.hex("hexsides.csv", number).id for number in (row.hex, row.neighbour))
        if row.lake:  # nothing crosses it, whatever the row says
            yield Hexside(one, other, row.river, lake=row.lake)
        else:
            yield Hexside(one, other, row.river, road=row.road, railway=row.railway)


def _sources(board: Components) -> Iterator[Source]:
    sources = board.map.sources
    for formation in board.formations.values():
        yield Source(formation.name, formation.colour, _numbers(board, sources[formation.id]))
    if late_turns := [number for number, turn in enumerate(board.charts.turns, 1) if turn.late_sources]:
        yield Source(f"Soviet, from turn {late_turns[0]}", LATE_SOURCE_RED, _numbers(board, sources["late-north"]))
    for edge in ("north", "east", "south"):
        yield Source(f"Soviet supply: {edge}", SOURCE_RED, _numbers(board, sources[edge]))


def _key(board: Components) -> tuple[HexKeyEntry, ...]:
    return (
        HexKeyEntry(Hex(""), "Clear"),
        HexKeyEntry(Hex("", terrain="forest"), "Forest"),
        HexKeyEntry(Hex("", terrain="marsh"), "Marsh"),
        HexKeyEntry(Hex("", entrenched=True), "Entrenchment"),
        HexKeyEntry(Hex("", settlement="town"), "Town"),
        HexKeyEntry(Hex("", settlement="city"), "City"),
        HexKeyEntry(Hex("", value=1), "Objective's value"),
        HexKeyEntry(Source("", SOURCE_RED), "Supply source"),
        HexKeyEntry(Hexside("", "", road="primary"), "Primary road"),
        HexKeyEntry(Hexside("", "", road="secondary"), "Secondary road"),
        HexKeyEntry(Hexside("", "", railway=True), "Railway"),
        HexKeyEntry(Boundary(START_LINE), "Start line"),
        HexKeyEntry(Hexside("", "", river="River"), "River"),
        HexKeyEntry(Hexside("", "", lake="Lake"), "Lake"),
        HexKeyEntry(faces.OCCUPATION, "German Occupation"),
        HexKeyEntry(RECAPTURE, "Soviet Recapture"),
        HexKeyEntry(OUT_OF_SUPPLY, "Out of Supply"),
        HexKeyEntry(faces.ISOLATED, "Isolated"),
        HexKeyEntry(faces.DISRUPTED, "Disrupted"),
        HexKeyEntry(faces.SKI, "Ski troops"),
        HexKeyEntry(MOVED, "Has moved"),
        HexKeyEntry(ATTACKED, "Has attacked"),
        HexKeyEntry(faces.untried_face(board, "tank"), "Untried; motorized"),
        HexKeyEntry(faces.PARTISANS, "Partisans"),
    )
