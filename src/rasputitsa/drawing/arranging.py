"""Giving every token on the board its spot."""

from collections import defaultdict
from collections.abc import Sequence

from rasputitsa.core.hex_artwork import AnyArtwork, HexArtwork
from rasputitsa.core.scene import Token
from rasputitsa.drawing.faces import face_sizes
from rasputitsa.drawing.hexes.stacks import stack_in_hexes
from rasputitsa.drawing.layout import lay_out
from rasputitsa.drawing.slots import fill_slots
from rasputitsa.drawing.sprites import Sprite
from rasputitsa.drawing.stacks import stack
from rasputitsa.drawing.traffic import line_up


def arrange(artwork: AnyArtwork, tokens: Sequence[Token]) -> list[Sprite]:
    """Sprites in painting order, whatever the order of `tokens`. Tokens that are off the board are left out."""
    if isinstance(artwork, HexArtwork):
        return stack_in_hexes(artwork, tokens)
    layout = lay_out(artwork)
    sizes = face_sizes(artwork)
    side_order = {side.id: number for number, side in enumerate(artwork.sides)}
    by_place: defaultdict[str, list[Token]] = defaultdict(list)
    on_links: list[Token] = []

    def precedence(token: Token) -> tuple[int, int, str, str]:
        return token.rank, side_order.get(token.side, len(side_order)), token.side, token.id

    for token in sorted(tokens, key=precedence):
        (on_links if token.towards else by_place[token.place]).append(token)

    sprites = line_up(artwork, on_links) if on_links else []
    for place_id, place in layout.places.items():
        if here := by_place.get(place_id):
            centre = layout.centres[place_id]
            sprites += fill_slots(centre, here, sizes) if place.shape == "oval" else stack(place, centre, here, sizes)
    return sprites
