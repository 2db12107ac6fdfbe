"""Seas, frontiers, irregular outlines and plated counters, checked on the maps of the whole Eastern Front."""

from collections.abc import Iterator
from typing import get_args
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from rasputitsa.core.artwork import Colours
from rasputitsa.core.hex_artwork import Boundary, HexArtwork, HexSymbol, HexUnitFace, Region, Sign, StatusFace
from rasputitsa.core.scene import Token
from rasputitsa.drawing import arrange, draw_board, draw_thumbnail
from rasputitsa.drawing.hexes.boundaries import boundary_edges, draw_boundaries
from rasputitsa.drawing.hexes.coasts import draw_crossings
from rasputitsa.drawing.hexes.faces import draw_hex_faces
from rasputitsa.drawing.hexes.grid import NUMBER_SIZE, draw_land_grid
from rasputitsa.drawing.hexes.lattice import lattice_of
from rasputitsa.drawing.hexes.legend import KEY_COLUMN, KEY_ROW, TITLE_HEIGHT, TITLE_WIDTH, lay_out_legend
from rasputitsa.drawing.hexes.regions import draw_region_names
from rasputitsa.drawing.shapes import Box
from rasputitsa.drawing.svg import text_width
from rasputitsa.games.motherland.artwork import artwork
from rasputitsa.games.motherland.components import load_board, load_components
from rasputitsa.games.motherland.edition import RED_STAR_RISING, WAR_FOR_THE_MOTHERLAND
from tests.drawing.made_up_map import made_up_map

COMPONENTS = load_components()
EDITIONS = {each.id: each for each in (RED_STAR_RISING, WAR_FOR_THE_MOTHERLAND)}
MAPS = {
    f"{each.edition} {each.id}": artwork(load_board(COMPONENTS, EDITIONS[each.edition], each.id))
    for each in COMPONENTS.charts.scenarios
}
WHOLE, LETTERED = MAPS["rsr war-for-the-motherland"], MAPS["wftm turning-point"]


def parsed(markup: str) -> ElementTree.Element:
    return ElementTree.fromstring(f"<g>{markup}</g>")


def anchor_of(node: ElementTree.Element) -> complex:
    return complex(*map(float, node.attrib["transform"].removeprefix("translate(").partition(")")[0].split()))


def printed_numbers(art: HexArtwork) -> Iterator[tuple[str, complex]]:
    for node in parsed(draw_land_grid(lattice_of(art))).iter("text"):
        numbers = (node.text or "").split()
        pitch = text_width(numbers[0] + " ", NUMBER_SIZE) + float(node.attrib["word-spacing"])
        for order, number in enumerate(numbers):
            x = float(node.attrib["x"]) + pitch * (order - (len(numbers) - 1) / 2)
            yield number, complex(x, float(node.attrib["y"]))


@pytest.mark.parametrize("art", [WHOLE, LETTERED, MAPS["wftm war-for-the-motherland"], made_up_map("flat", 20, 9)])
def test_each_hex_in_play_has_its_own_number_over_its_middle(art: HexArtwork) -> None:
    centres, numbers = lattice_of(art).centres, list(printed_numbers(art))
    in_play = [place.id for place in art.places if place.terrain != "sea" and not place.is_neutral]

    assert sorted(number for number, _ in numbers) == sorted(in_play)
    assert all(abs(at - centres[number] + 40j) < 2 for number, at in numbers)


@pytest.mark.parametrize("name", MAPS)
def test_the_legend_is_on_the_board_and_covers_no_hex(name: str) -> None:
    art, lattice = MAPS[name], lattice_of(MAPS[name])
    height, title, key, rows, scale = lay_out_legend(art, lattice)
    half, columns = TITLE_WIDTH / 2 * scale, -(-len(art.key) // rows)
    boxes = (
        Box(title.real - half, title.imag, title.real + half, title.imag + TITLE_HEIGHT * scale),
        Box(key.real, key.imag, key.real + KEY_COLUMN * columns * scale, key.imag + KEY_ROW * rows * scale),
    )

    assert all(min(box.left, box.top) >= 0 and box.right <= lattice.width and box.bottom <= height for box in boxes)
    assert not any(box.holds((edge.start.real, edge.start.imag)) for box in boxes for edge in lattice.rim)


def test_an_irregular_map_keeps_its_legend_in_an_empty_corner() -> None:
    assert draw_board(WHOLE).height == lattice_of(WHOLE).height
    assert draw_board(LETTERED).height > lattice_of(LETTERED).height


def test_a_region_is_named_on_its_own_hexes_unless_it_has_no_room() -> None:
    lattice = lattice_of(WHOLE)
    named = set()
    for region in WHOLE.regions:
        for node in parsed(draw_region_names(lattice, [region])).iterfind("g/g"):
            named.add(region.name)
            assert min(abs(anchor_of(node) - lattice.centres[number]) for number in region.hexes) <= 60

    assert {"Black Sea", "Lake Ladoga", "Finland", "Rumania"} <= named
    assert not list(parsed(draw_region_names(lattice, [Region("", ()), Region("Long " * 9, ("4829",))])).iter("text"))


def test_a_frontier_stops_at_the_sea_and_is_drawn_once() -> None:
    lattice, soviet = lattice_of(WHOLE), WHOLE.boundaries[0]
    others = tuple(place.id for place in WHOLE.places if place.terrain != "sea" and place.id not in set(soviet.hexes))

    assert all(lattice.hexes[edge.beyond].terrain != "sea" for edge in boundary_edges(lattice, soviet))
    assert draw_boundaries(lattice, [soviet, Boundary("#000000", others, "frontier")]) == draw_boundaries(
        lattice, [soviet]
    )


def test_a_crossing_lies_on_its_hexside() -> None:
    lattice, crossings = lattice_of(WHOLE), [side for side in WHOLE.hexsides if side.crossing]
    drawn = parsed(draw_crossings(lattice, WHOLE.hexsides))

    assert {side.crossing for side in crossings} == {"ice", "causeway"}
    assert all(
        abs(anchor_of(node) - lattice.edge_of(side).middle) < 1 for node, side in zip(drawn, crossings, strict=True)
    )


def test_the_largest_map_stays_light() -> None:
    svg = draw_board(WHOLE).svg
    nodes = list(ElementTree.fromstring(svg).iter())
    ids = {f"#{node.get('id')}" for node in nodes}
    references = {value for node in nodes for name, value in node.items() if name == "href" or "url(" in value}

    assert len(svg) < 1_800_000
    assert len(nodes) < 16_000
    assert {each.removeprefix("url(").removesuffix(")") for each in references} <= ids
    assert len(draw_thumbnail(WHOLE, [])) < 80_000


def test_every_symbol_and_sign_is_drawn_differently_and_with_nothing_that_slows_a_pan() -> None:
    colours = Colours("#808080", "#ffffff", "#eeeeee")
    faces = (
        *(HexUnitFace(symbol, colours, symbol, 1) for symbol in get_args(HexSymbol)),
        *(StatusFace(sign, sign, "#000000", "#ffffff") for sign in get_args(Sign)),
    )
    drawn = list(parsed(draw_hex_faces(replace(WHOLE, faces=faces))))[: len(faces)]

    assert len({ElementTree.tostring(face[0]) for face in drawn}) == len(faces)
    assert not any({"transform", "opacity"} & set(node.attrib) for face in drawn for node in face.iter())


def test_a_plate_covers_the_factors_of_its_army_and_counts_in_the_total() -> None:
    army, corps = Token("a", "3A", "4828", "soviet", "unit"), Token("c", "1MC", "4828", "soviet", "unit")
    plate = Token("strength:a", "C6-9.0.3", "4828", "soviet", "strength", "a")
    below, top, over, *total = arrange(WHOLE, [plate, army, corps])

    assert (below.id, top.id, over.id) == ("c", "a", plate.id)
    assert (over.x, over.scale) == (top.x, top.scale)
    assert over.y > top.y
    assert [half.face for half in total] == ["total-attack-9", "total-defence-11"]
    assert arrange(WHOLE, [army, corps])[-1].face == "total-defence-2-untried"


def test_the_plate_of_a_buried_army_keeps_off_the_army_on_top() -> None:
    armies = [Token(name, "3A", "4828", "soviet", "unit") for name in "ab"]
    _, top, plate, *_ = arrange(WHOLE, [*armies, Token("strength:a", "C6-9.0.3", "4828", "soviet", "strength", "a")])

    assert plate.x > top.x + 40
