"""Who plays (4, 14), the optional rules (13), and the rulings on which the balance turns."""

from collections.abc import Mapping
from itertools import permutations

from msgspec import Struct

from rasputitsa.core.options import Option
from rasputitsa.games.race_to_moscow.pieces import COLOUR_IDS, SOVIET

OFF = "Not in play"
ORDERS = {"-".join(order): ", then ".join(order).capitalize() for order in permutations(COLOUR_IDS)}

OPTIONS = (
    Option("turn-order", "Turn order", "4", {"random": "Drawn by lot", **ORDERS}),
    Option(
        "fronts",
        "Front cards",
        "12",
        {
            "basic": "Basic: one counter-attack on a rival, or else a new marker",
            "advanced": "Advanced: every possible counter-attack, and a new marker too",
        },
    ),
    Option("redeployment", "Army Redeployment", "13.1", {"off": OFF, "on": "A train may carry a Field Army"}),
    Option(
        "difficulty",
        "Difficulty",
        "13.2",
        {
            "normal": "Normal: 3, 4 or 6 markers in the pool for one, two or three Axis players",
            "hard": "Hard: 2, 2 or 3 markers",
            "veteran": "Veteran: 1, 0 or 0 markers",
        },
    ),
    Option(
        "abwehr",
        "Abwehr",
        "13.3",
        {
            "off": OFF,
            "on": "Each player chooses their Soviet Reaction freely (two or three players, with no Soviet one)",
        },
    ),
    Option("winter", "Winter counter-attacks", "13.4", {"off": OFF, "on": "No area in the snow is safe"}),
    Option(
        "total-war",
        "Total War",
        "13.5",
        {"off": OFF, "on": "OKH cards are bought with medals, and only a Victory area wins"},
    ),
    Option(
        "absent-supplies",
        "The supplies of absent colours",
        "4",
        {"out": "Stay in the box", "stock": "Go to the Supply Stock (a house rule)"},
        is_ruling=True,
    ),
    Option(
        "advanced-cascade",
        "Advanced counter-attacks",
        "12",
        {"fixed": "Strike only what was exposed at the start", "cascade": "Go on into whatever each loss exposes"},
        is_ruling=True,
    ),
    Option(
        "total-war-winner",
        "A Victory area in Total War",
        "13.5",
        {"captor": "Wins for the player who takes it", "all": "Wins for every Axis player"},
        is_ruling=True,
    ),
)


class Seating(Struct, frozen=True):
    """A scenario: which colours play, and whether someone plays the Soviets."""

    colours: tuple[str, ...]
    has_soviet_player: bool

    @property
    def id(self) -> str:
        axis = {1: f"solitaire-{self.colours[0]}", 3: "three-players"}.get(len(self.colours), "-".join(self.colours))
        return axis + "-vs-soviet" * self.has_soviet_player

    @property
    def seats(self) -> tuple[str, ...]:
        return self.colours + (SOVIET,) * self.has_soviet_player


AXIS_SEATINGS = (
    COLOUR_IDS,
    ("gray", "white"),
    ("gray", "brown"),
    ("white", "brown"),
    ("gray",),
    ("white",),
    ("brown",),
)
SEATINGS = tuple(Seating(colours, against) for against in (False, True) for colours in AXIS_SEATINGS)


class Variant(Struct, frozen=True):
    """The seating and the options as the rules read them."""

    seating: Seating
    players: int  # Axis ones
    soviet_player: bool
    order: tuple[str, ...]  # empty if it is to be drawn
    advanced_fronts: bool
    redeployment: bool
    difficulty: str
    free_reaction: bool
    winter: bool
    total_war: bool
    absent_supplies_in_stock: bool
    cascade: bool
    shared_victory: bool

    @classmethod
    def from_options(cls, seating: Seating, options: Mapping[str, str]) -> "Variant":
        players = len(seating.colours)
        order = tuple(colour for colour in options["turn-order"].split("-") if colour in seating.colours)
        return cls(
            seating=seating,
            players=players,
            soviet_player=seating.has_soviet_player,
            order=seating.colours if players == 1 else order,
            advanced_fronts=options["fronts"] == "advanced",
            redeployment=options["redeployment"] == "on",
            difficulty=options["difficulty"],
            free_reaction=seating.has_soviet_player or (options["abwehr"] == "on" and players > 1),
            winter=options["winter"] == "on",
            total_war=options["total-war"] == "on",
            absent_supplies_in_stock=options["absent-supplies"] == "stock",
            cascade=options["advanced-cascade"] == "cascade",
            shared_victory=options["total-war"] == "on" and options["total-war-winner"] == "all",
        )
