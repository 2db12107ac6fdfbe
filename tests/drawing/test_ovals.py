"""Ovals, their lines and what stands on them, checked on the Race to Moscow board."""

from itertools import combinations
from math import cos, dist, radians, sin
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from rasputitsa.core.artwork import ArmyFace, Artwork, Link, Oval, Place
from rasputitsa.core.scene import Token
from rasputitsa.drawing import Sprite, arrange, draw_board, draw_position, draw_thumbnail, oval_room, shapes
from rasputitsa.drawing.layout import lay_out
from rasputitsa.drawing.projection import Point, project
from rasputitsa.drawing.shapes import Box
from rasputitsa.games.race_to_moscow.artwork import artwork
from rasputitsa.games.race_to_moscow.components import load_components
from rasputitsa.games.race_to_moscow.faces import GRAY
from tests.drawing.geometry import covered_by, cross

ART = artwork(load_components())
BOARD = draw_board(ART)
CENTRES = lay_out(ART).centres
PLATES = {place.id: oval_room.name_plate(place).moved(CENTRES[place.id]) for place in ART.places}
ROADS = [link for link in ART.links if link.sides]
SUPPLIES = ("fuel", "ammo", "food")


def held(place: str) -> list[Token]:
    """A halted, laden Army on a rail marker, with supplies on the ground."""
    return [
        Token(f"army:{place}", "4Pz", place, "gray", "unit"),
        Token(f"halt:{place}", "icon-halt", place, "gray", "status"),
        Token(f"control:{place}", "rail-gray", place, "gray", "control"),
        *(Token(f"{kind}:{place}", f"carried-{kind}-2", place, "gray", "cargo") for kind in SUPPLIES),
        *(Token(f"ground-{kind}:{place}", f"ground-{kind}-3", place, "", "supply") for kind in SUPPLIES),
    ]


def defended(place: str) -> list[Token]:
    return [
        Token(f"soviet:{place}", "soviet-armor", place, "soviet", "marker"),
        Token(f"bunker:{place}", "icon-bunker", place, "soviet", "obstacle"),
        Token(f"medal:{place}", "medals-2", place, "", "prize"),
        *(Token(f"{side}:{place}", f"air-{side}", place, side, "support") for side in ("gray", "white", "brown")),
    ]


def attacked(place: str) -> list[Token]:
    return [*defended(place), *(token for token in held(place) if token.role in ("unit", "cargo"))]


def on_every_road(face: str, role: str) -> list[Token]:
    return [
        Token(f"{face}:{road.start}~{road.end}", face, road.start, "gray", role, towards=road.end) for road in ROADS
    ]


def points_along(start: Point, end: Point) -> list[Point]:
    return [shapes.advanced(start, shapes.heading(start, end), step) for step in range(0, int(dist(start, end)), 4)]


def overlapping(sprites: list[Sprite]) -> list[tuple[str, str]]:
    boxes = sorted(
        [*((covered_by(BOARD, sprite), sprite.id) for sprite in sprites), *zip(PLATES.values(), PLATES, strict=True)]
    )
    found = []
    for number, (box, name) in enumerate(boxes):
        for other, other_name in boxes[number + 1 :]:
            if other.left >= box.right:
                break
            if box.overlaps(other):
                found.append((name, other_name))
    return found


def test_every_face_is_defined_once_and_needs_no_other_definition() -> None:
    nodes = list(ElementTree.fromstring(BOARD.svg).iter())
    ids = [node.attrib["id"] for node in nodes if "id" in node.attrib]
    faces = [node for node in nodes if node.get("id", "").startswith("face-")]
    icons = (*SUPPLIES, "train", "truck-gray", "truck-white", "truck-brown", "medal", "soviet", "bunker", "halt", "air")

    assert len(ids) == len(set(ids))
    assert {face.get("id") for face in faces} == {f"face-{face}" for face in BOARD.faces}
    assert {f"icon-{icon}" for icon in icons} <= set(BOARD.faces)
    assert not any(word in ElementTree.tostring(face) for face in faces for word in (b"href", b"url("))
    assert not any("style" in node.attrib for node in nodes)


def test_places_are_named_sized_and_clear_of_the_panels() -> None:
    layout = lay_out(ART)

    assert set(BOARD.places) <= set(ElementTree.fromstring(BOARD.svg).itertext())
    for place in ART.places:
        spot, box = BOARD.places[place.id], shapes.footprint(place, CENTRES[place.id])
        assert spot.rx > spot.ry > 0
        assert Box(0, 0, BOARD.width, BOARD.height).holds(box[:2])
        assert not box.overlaps(layout.title)
        assert not box.overlaps(layout.key)


def test_lines_neither_cross_nor_touch_a_third_area_or_its_name() -> None:
    lines = [(CENTRES[link.start], CENTRES[link.end]) for link in ART.links]

    assert not any(cross(*first, *second) for first, second in combinations(lines, 2))
    for line in lines:
        for place, centre in CENTRES.items():
            if centre not in line and dist(centre, shapes.nearest_on_segment(centre, *line)[:2]) < 200:
                room = [PLATES[place], oval_room.MIDDLE_ROW.moved(centre), oval_room.LOWER_ROW.moved(centre)]
                assert not any(box.overlaps(Box.around(at, 13, 13)) for at in points_along(*line) for box in room)


def test_every_area_covers_its_own_town_on_the_stretched_geography() -> None:
    towns = lay_out(ART).sheet.locate(project(place.lon, place.lat) for place in ART.places)

    assert (
        max(dist(town, CENTRES[place.id]) for place, town in zip(ART.places, towns, strict=True))
        < shapes.OVAL_HALF_WIDTH
    )


@pytest.mark.parametrize("contents", [held, defended, attacked])
@pytest.mark.parametrize("vehicles", [("icon-train",), ("icon-train", "icon-truck-gray")])
def test_on_a_full_board_nothing_hides_anything(contents, vehicles: tuple[str, ...]) -> None:
    tokens = [token for place in CENTRES for token in contents(place)]
    tokens += [token for face in vehicles for token in on_every_road(face, "vehicle")]

    sprites = arrange(ART, tokens)

    assert len(sprites) == len(tokens)
    assert overlapping(sprites) == []
    assert min(sprite.scale for sprite in sprites) > 0.5


def test_track_lies_along_its_line_under_the_rest_and_clear_of_names() -> None:
    tracks = on_every_road("railway", "track")
    ends = {token.id: (token.place, token.towards) for token in tracks}

    for sprite in arrange(ART, [*held("Riga"), *on_every_road("icon-train", "vehicle"), *tracks])[: len(tracks)]:
        half, direction = BOARD.faces[sprite.face][0] / 2, (cos(radians(sprite.angle)), sin(radians(sprite.angle)))
        for tip in (shapes.advanced((sprite.x, sprite.y), direction, reach) for reach in (-half, half)):
            assert dist(tip, shapes.nearest_on_segment(tip, *map(CENTRES.get, ends[sprite.id]))[:2]) < 2
            assert not any(PLATES[place].holds(tip) for place in ends[sprite.id])


def test_arranging_ignores_token_order_and_links_that_do_not_exist() -> None:
    tokens = [*held("Riga"), *attacked("Kiev")]
    stray = Token("stray", "icon-train", "Riga", "", "vehicle", towards="Kiev")

    assert arrange(ART, [stray, *reversed(tokens)]) == arrange(ART, tokens)


def test_a_thumbnail_is_small() -> None:
    assert len(draw_thumbnail(ART, [token for place in CENTRES for token in defended(place)])) < 80_000


def test_names_from_data_stay_text() -> None:
    awkward = '<b x="1">R&D\'s</b>'
    place = Place(awkward, awkward, 30, 52, "oval", Oval((GRAY,), GRAY, flag=awkward, legend=awkward))
    art = Artwork("Title", (place,), (), (ArmyFace(awkward, GRAY, "tank", awkward),), (GRAY,))

    root = ElementTree.fromstring(draw_position(art, [Token("a", awkward, awkward, "gray", "unit")]))

    assert awkward in set(root.itertext())
    assert not any(node.tag.lower().endswith("}b") for node in root.iter())


@pytest.mark.parametrize("count", [1, 2, 5])
def test_a_few_ovals_part_even_when_they_share_coordinates(count: int) -> None:
    places = tuple(Place(str(number), "A town with a very long name", 30, 52, "oval") for number in range(count))
    links = tuple(Link("0", place.id, sides=(GRAY,)) for place in places[1:])

    centres = lay_out(replace(ART, places=places, links=links)).centres

    assert not any(a.overlaps(b) for a, b in combinations([shapes.footprint(p, centres[p.id]) for p in places], 2))
