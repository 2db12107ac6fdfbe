"""A hex map must never leave a doubt about what is in a hex or on a hexside."""

from itertools import pairwise
from xml.etree import ElementTree

import pytest
from msgspec.structs import replace

from rasputitsa.core.hex_artwork import HexArtwork, Hexside, Source
from rasputitsa.drawing import draw_board, draw_position, draw_thumbnail
from rasputitsa.drawing.hexes.courses import trace_rivers
from rasputitsa.drawing.hexes.curves import Bend, smooth_ring
from rasputitsa.drawing.hexes.ground import RIMS, patch_outlines
from rasputitsa.drawing.hexes.lattice import PITCH, Lattice, lattice_of
from rasputitsa.drawing.hexes.routes import trace_routes
from rasputitsa.games.last_stand.artwork import artwork
from rasputitsa.games.last_stand.components import load_components
from tests.drawing.made_up_map import made_up_map

MOSCOW = artwork(load_components())
POINTED = made_up_map("pointed", 14, 16)
on_both_maps = pytest.mark.parametrize("art", [MOSCOW, POINTED], ids=["flat", "pointed"])


def points_on(bends: list[Bend], each: int = 4) -> list[complex]:
    return [bend.at((step + 0.5) / each) for bend in bends for step in range(each)]


def encloses(rings: list[list[complex]], point: complex) -> bool:
    crossings = (
        point.real < a.real + (b.real - a.real) * (point.imag - a.imag) / (b.imag - a.imag)
        for ring in rings
        for a, b in pairwise([*ring, ring[0]])
        if (a.imag > point.imag) != (b.imag > point.imag)
    )
    return sum(crossings) % 2 == 1


def hexes_passed(lattice: Lattice, points: list[complex]) -> list[complex]:
    passed = [min(lattice.hexes, key=lambda centre: abs(centre - points[0]))]
    for point in points:
        passed.append(min((passed[-1] + step for step in (0, *lattice.steps)), key=lambda centre: abs(centre - point)))
    return [centre for centre in passed if centre in lattice.hexes]


@on_both_maps
def test_every_hex_is_a_place_and_its_neighbours_are_a_pitch_away(art: HexArtwork) -> None:
    board = draw_board(art)
    centres = {number: complex(spot.x, spot.y) for number, spot in board.places.items()}

    assert list(centres) == [place.id for place in art.places]
    assert all(abs(centres[side.one] - centres[side.other]) == pytest.approx(PITCH, abs=1) for side in art.hexsides)
    assert all(spot.rx < spot.x < board.width - spot.rx for spot in board.places.values())
    assert all(spot.ry < spot.y < board.height - spot.ry for spot in board.places.values())


@on_both_maps
def test_the_svg_is_self_contained_and_has_nothing_slow_to_paint(art: HexArtwork) -> None:
    nodes = list(ElementTree.fromstring(draw_board(art).svg).iter())
    ids = [f"#{node.get('id')}" for node in nodes if "id" in node.attrib]
    references = {value for node in nodes for name, value in node.items() if name == "href" or "url(" in value}

    assert len(ids) == len(set(ids))
    assert {each.removeprefix("url(").removesuffix(")") for each in references} <= set(ids)
    assert {f"#face-{face}" for face in draw_board(art).faces} <= set(ids)
    assert not any("style" in node.attrib or node.tag.endswith(("}filter", "}mask", "}clipPath")) for node in nodes)


@on_both_maps
def test_the_middle_of_each_hex_shows_its_own_terrain_and_no_other(art: HexArtwork) -> None:
    lattice = lattice_of(art)
    for terrain in RIMS:
        for patch in patch_outlines(lattice, terrain):
            rings = [points_on(smooth_ring(outline), 2) for outline in patch]
            corners = [point for ring in rings for point in ring]
            for centre, place in lattice.hexes.items():
                if min(abs(centre - point) for point in corners[::3]) < PITCH:
                    inside = {encloses(rings, centre + corner / 2) for corner in (0, *lattice.corners)}
                    assert inside == {False} or (inside == {True} and place.terrain == terrain), place.id


@on_both_maps
def test_roads_and_railways_cross_exactly_their_own_hexsides(art: HexArtwork) -> None:
    lattice = lattice_of(art)
    routes, _ = trace_routes(lattice, art.hexsides)
    for kind in ("primary", "secondary", "railway"):
        walks = (hexes_passed(lattice, points_on(route.bends, 8)) for route in routes if route.kind == kind)
        crossed = {frozenset(step) for walk in walks for step in pairwise(walk) if step[0] != step[1]}
        listed = (side for side in art.hexsides if side.road == kind or (kind == "railway" and side.railway))

        assert crossed == {frozenset((lattice.centres[side.one], lattice.centres[side.other])) for side in listed}


@on_both_maps
def test_a_river_keeps_to_its_hexsides(art: HexArtwork) -> None:
    lattice = lattice_of(art)
    drawn = {course: points_on(course.bends) for course in trace_rivers(lattice, art.hexsides)}
    for side in (side for side in art.hexsides if side.river):
        points = (point for course, own in drawn.items() if course.name == side.river for point in own)

        assert min(abs(point - lattice.edge_of(side).middle) for point in points) < 10


def test_the_oka_flows_east_and_grows_by_its_tributaries() -> None:
    courses = trace_rivers(lattice_of(MOSCOW), MOSCOW.hexsides)
    oka = [course for course in courses if course.name == "Oka"][-1]

    assert oka.corners[-1].real > oka.corners[0].real
    assert oka.drained == sorted(oka.drained)
    assert oka.drained[-1] > 2 * len(oka.corners)


def test_each_label_has_a_rank_and_is_centred_on_its_anchor() -> None:
    [group] = [node for node in ElementTree.fromstring(draw_board(MOSCOW).svg) if node.get("id") == "map-labels"]
    ranks = {label[0].text: label.get("data-rank") for label in group}

    assert [ranks[name] for name in ("MOSCOW", "Vyazma", "Gzhatsk", "Oka")] == ["1", "2", "3", "4"]
    assert {label.get("data-label") for label in group} - {None} == {each.id for each in MOSCOW.places if each.name}
    assert all(len(label) == 1 and label[0].get("x") == "0" and "transform" in label.attrib for label in group)


def test_an_owners_odd_edits_are_still_drawn() -> None:
    art = made_up_map("flat", 7, 9)
    round_0405 = ("0404", "0505", "0506", "0406", "0306", "0305")
    odd = (
        *(Hexside("0405", other, river="<Loop> & co") for other in round_0405),
        *(Hexside("0405", other, lake="Moat", road="primary") for other in round_0405),
        *(Hexside(*pair, railway=True) for pair in pairwise((*round_0405, "0404"))),
        *(Hexside(*pair, "Twice", lake="Twice", road="secondary") for pair in (("0607", "0608"), ("0608", "0607"))),
        Hexside("0108", "0109", river="Short"),
    )
    everywhere = tuple(place.id for place in art.places)
    sources = Source("Inland", "#ffffff", ("0405",)), Source("All", "#ffffff", everywhere), Source("None", "#ffffff")
    for edited in (replace(art, hexsides=odd, sources=sources), HexArtwork("One hex", "flat", art.places[:1])):
        ElementTree.fromstring(draw_position(edited, []))
        ElementTree.fromstring(draw_thumbnail(edited, []))


def test_a_map_of_four_thousand_hexes_is_under_a_megabyte() -> None:
    assert len(draw_board(made_up_map("pointed", 60, 67)).svg) < 1_000_000
