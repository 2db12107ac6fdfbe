"""Counters on a hex map, checked on Last Stand."""

from xml.etree import ElementTree

import pytest

from rasputitsa import new_game
from rasputitsa.core.hex_artwork import HexUnitFace
from rasputitsa.core.scene import Token
from rasputitsa.drawing import Sprite, arrange, draw_board, draw_position, draw_thumbnail
from rasputitsa.drawing.hexes.sites import FLAG_OFFSET
from rasputitsa.drawing.shapes import Box
from rasputitsa.games.last_stand.artwork import artwork
from rasputitsa.games.last_stand.components import load_components
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.tokens import face_of, tokens
from tests.drawing.geometry import covered_by

COMPONENTS = load_components()
ART = artwork(COMPONENTS)
BOARD = draw_board(ART)
FACES = {face.id: face for face in ART.faces if isinstance(face, HexUnitFace)}
FACE_NODES = {node.get("id"): node for node in ElementTree.fromstring(BOARD.svg).iter()}


def first(kind: str) -> str:
    return next(unit.id for unit in COMPONENTS.units if unit.type == kind)


def stack_of(*faces: str, place: str = "2510") -> list[Token]:
    return [Token(f"u{number}", face, place, "soviet", "unit") for number, face in enumerate(faces)]


def printed_on(face: str) -> list[str]:
    return list(FACE_NODES[f"face-{face}"].itertext())


def total_of(sprites: list[Sprite]) -> list[str]:
    return [words for sprite in sprites if sprite.role == "total" for words in printed_on(sprite.face)]


def opening(scenario: str = "standard") -> Position:
    position = new_game("last-stand", scenario, seed=1).state.position
    assert isinstance(position, Position)
    return position


FULL_MOSCOW = (*[first("garrison")] * 3, first("factory"), "untried-rifle", "untried-rifle", first("hq"))


def test_the_strongest_combat_unit_is_on_top_whatever_the_order_of_the_tokens() -> None:
    stack = stack_of(first("panzer"), first("supply"), first("infantry"))
    sprites = arrange(ART, stack)

    assert [sprite.id for sprite in sprites if sprite.role == "unit"] == ["u1", "u2", "u0"]
    assert sprites == arrange(ART, stack[::-1])
    assert len({(sprite.x, sprite.y) for sprite in sprites}) == len(sprites)


def test_a_total_shows_for_two_combat_units_and_marks_what_is_untried() -> None:
    assert total_of(arrange(ART, stack_of(first("panzer"), first("supply")))) == []
    assert total_of(arrange(ART, stack_of(first("infantry"), first("infantry")))) == ["10", "12"]
    assert total_of(arrange(ART, stack_of(*FULL_MOSCOW))) == ["?", "4+?"]
    assert total_of(arrange(ART, stack_of(*[first("infantry")] * 9))) == ["40+", "40+"]


def test_full_stacks_all_round_leave_an_objectives_value_and_name_in_sight() -> None:
    around = ("2510", "2509", "2511", "2409", "2410", "2609", "2610")
    sprites = arrange(ART, [token for place in around for token in stack_of(*FULL_MOSCOW, place=place)])
    x, y = BOARD.places["2510"].x, BOARD.places["2510"].y
    value, name = Box.around((x + FLAG_OFFSET.real - 1, y), 7, 9), Box.around((x, y + 60), 50, 9)

    assert not any(covered_by(BOARD, sprite).overlaps(box) for sprite in sprites for box in (value, name))


def test_statuses_lie_over_every_counter_and_a_marker_makes_way_for_units() -> None:
    marker = Token("control:2510", "occupation", "2510", "german", "control")
    status = Token("supply:u0", "isolated", "2510", "german", "status", "u0")
    neighbour = Token("next", first("panzer"), "2610", "german", "unit")
    [alone] = arrange(ART, [marker, Token("away", first("hq"), "turn 3", "soviet", "unit")])
    beside, *_, last = arrange(ART, [status, marker, *stack_of(first("panzer")), neighbour])

    assert (alone.x, alone.y) == (BOARD.places["2510"].x, BOARD.places["2510"].y)
    assert beside.id == marker.id and beside.x < alone.x - 45
    assert last.id == status.id


def test_an_untried_unit_shows_only_its_type_and_allowance() -> None:
    position = opening()
    untried = COMPONENTS.units_in[COMPONENTS.untried_of["rifle"]]

    assert {face_of(position, unit) for unit in untried} == {"untried-rifle"}
    assert printed_on("untried-rifle") == ["?-?-5"]


def test_a_unit_shows_the_side_that_is_up() -> None:
    position = opening()
    panzer, supply, hq = (COMPONENTS.chart_unit(first(kind)) for kind in ("panzer", "supply", "hq"))
    assert [FACES[face_of(position, unit)].reach for unit in (supply, hq)] == [8, 5]

    position.set_lost(panzer, 2)
    position.set_lost(hq, 1)
    position.offensive = supply.bit

    assert [FACES[face_of(position, unit)].reach for unit in (supply, hq)] == [4, 4]
    assert {"KG", str(panzer.steps[2]), panzer.formation} <= set(printed_on(face_of(position, panzer)))


@pytest.mark.parametrize("scenario", ["standard", "winter-counteroffensive"])
def test_every_token_is_drawn_and_only_units_take_clicks(scenario: str) -> None:
    position = opening(scenario)
    position.out_of_supply = position.disrupted = position.skis = position.moved = position.on_map
    position.partisans = position.recaptured = COMPONENTS.map.capital.bit
    shown = tokens(position)
    sprites = arrange(ART, shown)

    assert len({sprite.id for sprite in sprites}) == len(sprites)
    assert {sprite.id for sprite in sprites if sprite.role != "total"} == {token.id for token in shown}
    assert {sprite.face for sprite in sprites} <= set(BOARD.faces)
    assert all((":" in sprite.id) == (sprite.role != "unit") for sprite in sprites)
    ElementTree.fromstring(draw_position(ART, shown))


def test_a_thumbnail_is_small_has_no_ids_and_shows_both_sides() -> None:
    svg = draw_thumbnail(ART, tokens(opening()))
    nodes = list(ElementTree.fromstring(svg).iter())

    assert len(svg) < 40_000
    assert not any("id" in node.attrib for node in nodes)
    assert {side.colour for side in ART.sides} <= {node.get("fill") for node in nodes}
