"""The colours, areas, lines, Armies and cards as the rules see them.

A set of areas, lines, Armies, colours or Soviet cards is an integer, in which each member's `bit` is set.
"""

from msgspec import Struct

from rasputitsa.boards.graph import Graph
from rasputitsa.boards.sets import Members
from rasputitsa.core.actions import Named, Piece, Place
from rasputitsa.games.race_to_moscow.loads import Load
from rasputitsa.games.race_to_moscow.tables import AreaRow, ArmyRow, ColourId, Front, LineRow, PursuitEffect

COLOUR_IDS: tuple[ColourId, ...] = ("gray", "white", "brown")
SOVIET = "soviet"
GREEN, BLUE = 0, 1
BACKS = ("green", "blue")
INFANTRY, ARMOR = "infantry", "armor"


class Side(Named, frozen=True, eq=False):
    """A seat as the subject of a log line."""

    title: str


SOVIETS = Side(SOVIET, "The Soviets")
FLEET = Piece("Fleet")


class Area(Place, frozen=True, eq=False):
    """An area of land or sea."""

    index: int
    bit: int
    row: AreaRow
    limit: int  # supplies (8.4)


class Line(Named, frozen=True, eq=False):
    """Its id is its two ends, such as `Danzig~Königsberg`."""

    index: int
    bit: int
    row: LineRow
    start: Area
    end: Area


class Army(Piece, frozen=True, eq=False):
    index: int
    bit: int
    row: ArmyRow
    colour: int  # the index of its Colour
    is_armored: bool
    start: Area
    first_load: Load


class Card(Piece, frozen=True, eq=False):
    """On its own, an OKH card."""

    name: str


class EventCard(Card, frozen=True, eq=False):
    """A Pursuit card, or a Soviet one. `supplies` is what a unit costs to beat, or what the card gives."""

    effect: PursuitEffect
    supplies: Load
    halts: bool
    has_medal: bool
    provenance: str


class SovietCard(EventCard, frozen=True, eq=False):
    """The Reserve Army, which stands in when a deck has run out, has a `bit` of 0."""

    bit: int
    back: int
    is_armor: bool


class Deck(Piece, frozen=True, eq=False):
    """A Soviet deck: the only one, or the infantry or the armored one (14.3)."""

    name: str
    by_back: tuple[int, int]
    members: Members[SovietCard]


PURSUIT_DECK = Card("pursuit-deck", "their Pursuit deck")


class Colour(Side, frozen=True, eq=False):
    """What is printed for one Army Group. Fields of type int after `bit` are sets."""

    index: int
    bit: int
    areas: int  # those that its Armies may enter
    printed: int
    goals: int  # its Victory areas
    bases: int
    lines: int
    armies: tuple[Army, ...]
    field_armies: int
    main_base: Area
    graph: Graph  # by its own lines
    pursuit_cards: tuple[EventCard, ...]
    front: Front
    front_cities: int
    nearest_goal_first: tuple[int, ...]  # the areas at each distance from the Front card's goal


class StandIn(Struct, frozen=True):
    """A Pursuit card that does duty, on an Army's card, for a token that the Stock lacked (8.2)."""

    army: Army
    card: EventCard


# 9.4
TRANSPORTFLOTTILLE = Card("Transportflottille", "Transportflottille")
BRANDENBURG = Card("Brandenburg", "Brandenburg")
LUFTBRUECKE = Card("Luftbrücke", "Luftbrücke")
PANZERHAUBITZEN = Card("Panzerhaubitzen", "Panzerhaubitzen")
PIONIEREN = Card("Pionieren", "Pionieren")
GROSSTRANSPORTRAUM = Card("Grosstransportraum", "Grosstransportraum")
SCHNELLKAMPFGRUPPE = Card("Schnellkampfgruppe", "Schnellkampfgruppe")
AUFTRAGSTAKTIK = Card("Auftragstaktik", "Auftragstaktik")
STUKA = Card("Stuka", "Stuka Geschwader")
SICHERUNG = Card("Sicherung", "Sicherungs-Division")
EISENBAHNPIONIERE = Card("Eisenbahnpioniere", "Eisenbahnpioniere")
WOLFSSCHANZE = Card("Wolfsschanze", "Wolfsschanze")
OKH_CARDS = (
    *(TRANSPORTFLOTTILLE, BRANDENBURG, LUFTBRUECKE, PANZERHAUBITZEN, PIONIEREN, GROSSTRANSPORTRAUM),
    *(SCHNELLKAMPFGRUPPE, AUFTRAGSTAKTIK, STUKA, SICHERUNG, EISENBAHNPIONIERE, WOLFSSCHANZE),
)
