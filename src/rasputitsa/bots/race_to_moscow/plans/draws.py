"""The odds of the cards that an Army may meet, as the active player knows them."""

from msgspec.structs import replace

from rasputitsa.bots.race_to_moscow.odds import Meeting, Odds, meetings, odds_in
from rasputitsa.games.race_to_moscow.decks import refill_pursuit_deck
from rasputitsa.games.race_to_moscow.loads import Load
from rasputitsa.games.race_to_moscow.pieces import PANZERHAUBITZEN, Area, Army
from rasputitsa.games.race_to_moscow.position import Position

# What an Army has in its favour until it next draws from the deck concerned. A set of them is an integer.
AIR, HOWITZERS, SOVIET_PEEK, PURSUIT_PEEK = 1, 2, 4, 8
AGAINST_MARKERS = AIR | HOWITZERS | SOVIET_PEEK


def forget_peeks(position: Position, peeks: int) -> None:
    if peeks & PURSUIT_PEEK:
        position.group.top = None
    if peeks & SOVIET_PEEK and position.piles[0].top is not None:
        position.set_pile(replace(position.piles[0], top=None))


class Draws:
    """The next card from each deck has its exact odds. Later ones are reckoned to come from the same deck, unseen."""

    def __init__(self, position: Position) -> None:
        self._peeked = position.copy()
        refill_pursuit_deck(self._peeked)
        self._unseen = self._peeked.copy()
        forget_peeks(self._unseen, SOVIET_PEEK | PURSUIT_PEEK)
        self._odds: dict[tuple[str | None, bool], Odds] = {}
        self._meetings: dict[tuple[str | None, Load, int], list[tuple[Meeting, float]]] = {}

    def meetings(
        self, position: Position, army: Army, area: Area, carried: Load, aids: int
    ) -> list[tuple[Meeting, float]]:
        """`aids` are those that count in this area."""
        marker = position.marker_type(area, position.group.colour.id) if position.markers & area.bit else None
        key = marker, carried, aids
        if key not in self._meetings:
            has_peeked = bool(aids & (SOVIET_PEEK | PURSUIT_PEEK))
            decks = self._peeked if has_peeked else self._unseen
            decks.markers, decks.loads[army.index] = position.markers, carried
            decks.group.hand = (PANZERHAUBITZEN,) if aids & HOWITZERS else ()
            if (marker, has_peeked) not in self._odds:
                self._odds[marker, has_peeked] = odds_in(decks, area)
            self._meetings[key] = [*meetings(decks, army, self._odds[marker, has_peeked], bool(aids & AIR)).items()]
        return self._meetings[key]
