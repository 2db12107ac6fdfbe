"""The board and its stacks, checked on the Slaughterhouse map because it is the most crowded."""

from collections.abc import Iterator
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from rasputitsa.core.artwork import Artwork, LeaderFace, Link, Place
from rasputitsa.core.scene import Token
from rasputitsa.drawing import Sprite, arrange, draw_board, draw_position, draw_thumbnail, shapes
from rasputitsa.drawing.counters import SIZE_MARK_HEIGHT
from rasputitsa.drawing.layout import lay_out
from rasputitsa.drawing.projection import project
from rasputitsa.drawing.shapes import Box
from rasputitsa.games.slaughterhouse.artwork import artwork
from rasputitsa.games.slaughterhouse.components import load_components
from tests.drawing.geometry import covered_by, cross

COMPONENTS = load_components()
ART = artwork(COMPONENTS)
BOARD = draw_board(ART)
CENTRES = {place_id: (spot.x, spot.y) for place_id, spot in BOARD.places.items()}
HEXAGONS = [place for place in ART.places if place.shape == "hexagon"]


def army(place: str, side: str, units: int) -> Iterator[Token]:
    unit_face, leader_face = ("2Pz", "Guderian") if side == "axis" else ("W-Front", "Pavlov")
    for number in range(units):
        unit = f"{place}-{side}-{number}"
        yield Token(unit, unit_face, place, side, "unit")
        yield Token(f"{unit}-leader", leader_face, place, side, "leader", attached_to=unit)


def worst_case(place: str) -> list[Token]:
    return [
        *army(place, "axis", 3),
        *army(place, "soviet", 4),
        Token("Zhukov", "Zhukov", place, "soviet", "leader"),
        Token("Stalin", "Stalin", place, "soviet", "leader"),
        Token("security", "security-C", place, "axis", "marker"),
        Token("partisan", "partisan", place, "soviet", "marker"),
        Token(f"control:{place}", "control-soviet", place, "soviet", "control"),
    ]


def must_show(sprite: Sprite) -> Box:
    """All of a counter but a unit's size mark."""
    box = covered_by(BOARD, sprite)
    return box._replace(top=box.top + SIZE_MARK_HEIGHT * sprite.scale) if sprite.face in ("2Pz", "W-Front") else box


def name_and_rating(place: Place) -> list[Box]:
    x, y = CENTRES[place.id]
    plate = shapes.name_plate(place)
    name = Box(x + plate.left, y + plate.top, x + plate.right, y + plate.bottom)
    return [name, Box.around((x, y + shapes.HEXAGON_HALF_HEIGHT), 17, 17)]


def test_the_board_names_every_place_and_defines_every_face() -> None:
    root = ElementTree.fromstring(BOARD.svg)
    words = {words.lower() for words in root.itertext()}
    ids = [node.attrib["id"] for node in root.iter() if "id" in node.attrib]
    faces = {piece.id + side for piece in (*COMPONENTS.units, *COMPONENTS.leaders) for side in ("", "-back")}
    faces |= {"security-N", "security-C", "security-S", "partisan", "control-axis", "control-soviet"}

    assert root.get("viewBox") == f"0 0 {BOARD.width} {BOARD.height}"
    assert set(BOARD.places) == {area.row.name for area in COMPONENTS.areas}
    assert {name.lower() for name in BOARD.places} <= words
    assert set(BOARD.faces) == faces
    assert {f"face-{face}" for face in faces} <= set(ids)
    assert len(ids) == len(set(ids))


def test_a_position_is_light_self_contained_and_free_of_styles() -> None:
    svg = draw_position(ART, worst_case("Moscow"))
    nodes = list(ElementTree.fromstring(svg).iter())
    targets = {f"#{node.get('id')}" for node in nodes}

    assert len(svg) < 500_000
    assert all(node.attrib["href"] in targets for node in nodes if "href" in node.attrib)
    assert not any("style" in node.attrib or node.tag.endswith(("}style", "}filter", "}mask")) for node in nodes)


def test_a_thumbnail_is_small_and_shows_only_the_sides_on_the_board() -> None:
    svg = draw_thumbnail(ART, [*army("Minsk", "axis", 3), *army("eliminated", "soviet", 1)])
    fills = {node.get("fill") for node in ElementTree.fromstring(svg).iter()}
    axis, soviet = ART.sides

    assert len(svg) < 60_000
    assert axis.colour in fills
    assert soviet.colour not in fills


def test_text_from_data_stays_text() -> None:
    awkward = '<b x="1">R&D\'s</b>'
    colours = replace(ART.faces[0].colours, ground=awkward)
    place = Place(awkward, awkward + "\x01", 30, 52, outline=awkward, rating=awkward)
    art = Artwork(awkward, (place,), (), (LeaderFace(awkward, colours, awkward, "1"),), (), note=awkward)

    root = ElementTree.fromstring(draw_position(art, [Token("a", awkward, awkward, "axis", "leader")]))

    assert awkward in set(root.itertext())
    assert not any(node.tag.endswith("}b") for node in root.iter())


def test_places_lie_on_the_board_clear_of_each_other_and_of_the_panels() -> None:
    layout = lay_out(ART)
    boxes = [shapes.footprint(place, CENTRES[place.id]) for place in ART.places]
    zones = [shapes.footprint(place, CENTRES[place.id]) for place in ART.places if place.shape == "zone"]

    assert all(box.left > 0 < box.top and box.right < BOARD.width and box.bottom < BOARD.height for box in boxes)
    assert min(dist(a, b) for a, b in combinations(CENTRES.values(), 2)) > 2 * shapes.HEXAGON_RADIUS + 25
    assert not any(
        box != other and box.overlaps(other) for box in boxes for other in (*zones, layout.title, layout.key)
    )


def test_links_neither_cross_nor_run_under_a_third_place() -> None:
    lines = [(CENTRES[link.start], CENTRES[link.end]) for link in ART.links]

    assert not any(cross(*first, *second) for first, second in combinations(lines, 2))
    for line in lines:
        for centre in set(CENTRES.values()) - set(line):
            assert dist(centre, shapes.nearest_on_segment(centre, *line)[:2]) > shapes.HEXAGON_RADIUS + 10


def test_every_area_covers_its_own_town_on_the_stretched_geography() -> None:
    towns = lay_out(ART).sheet.locate(project(place.lon, place.lat) for place in HEXAGONS)

    assert max(dist(town, CENTRES[place.id]) for place, town in zip(HEXAGONS, towns, strict=True)) < 50


@pytest.mark.parametrize("count", [1, 2, 5])
def test_a_few_places_draw_even_when_they_share_coordinates(count: int) -> None:
    places = tuple(Place(str(number), "Town", 30, 52) for number in range(count))
    links = tuple(Link("0", place.id) for place in places[1:])

    board = draw_board(replace(ART, places=places, links=links))

    ElementTree.fromstring(board.svg)
    assert all(dist((a.x, a.y), (b.x, b.y)) > 190 for a, b in combinations(board.places.values(), 2))


@pytest.mark.parametrize("place", ["Moscow", "Gorki"])
def test_the_worst_stack_hides_no_factor_or_rating(place: str) -> None:
    tokens = worst_case(place)
    sprites = arrange(ART, tokens)

    assert sorted(sprite.id for sprite in sprites) == sorted(token.id for token in tokens)
    assert not any(must_show(below).overlaps(covered_by(BOARD, above)) for below, above in combinations(sprites, 2))
    assert min(sprite.scale for sprite in sprites) > 0.3


@pytest.mark.parametrize(("axis", "soviet"), [(1, 1), (3, 0), (3, 3), (3, 4)])
def test_full_areas_hide_nothing_of_their_neighbours(axis: int, soviet: int) -> None:
    tokens = [Token(f"control:{place.id}", "control-axis", place.id, "axis", "control") for place in HEXAGONS]
    for place in ART.places:
        tokens += [*army(place.id, "axis", axis), *army(place.id, "soviet", soviet)]
    boxes = [(sprite.place, covered_by(BOARD, sprite)) for sprite in arrange(ART, tokens)]
    printed = [box for place in HEXAGONS for box in name_and_rating(place)]

    assert not [(here, there) for (here, a), (there, b) in combinations(boxes, 2) if here != there and a.overlaps(b)]
    assert not [place for place, box in boxes if any(box.overlaps(lettering) for lettering in printed)]


def test_a_leader_sits_on_top_of_its_unit_and_small_stacks_are_large() -> None:
    unit, leader, *_ = arrange(ART, list(army("Minsk", "axis", 2)))

    assert leader.id == f"{unit.id}-leader"
    assert leader.x == unit.x
    assert covered_by(BOARD, leader).bottom == pytest.approx(covered_by(BOARD, unit).top, abs=1)
    assert unit.scale > 0.85


def test_arranging_ignores_token_order_other_places_and_trays() -> None:
    tokens = worst_case("Kiev")
    others = [*army("Minsk", "axis", 2), *army("eliminated", "soviet", 1)]

    sprites = arrange(ART, [*others, *reversed(tokens)])

    assert [sprite for sprite in sprites if sprite.place != "Minsk"] == arrange(ART, tokens)
