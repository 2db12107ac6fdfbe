"""The game's components in words, for the start page, the cards, hover details and the manual."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from rasputitsa.core.rules import ProvenanceNote, ScenarioInfo
from rasputitsa.core.wording import counted, listed
from rasputitsa.games.race_to_moscow import pieces
from rasputitsa.games.race_to_moscow.components import Components
from rasputitsa.games.race_to_moscow.options import SEATINGS, Seating
from rasputitsa.games.race_to_moscow.pieces import BACKS, OKH_CARDS, Area, Army, Card, Colour, EventCard, SovietCard
from rasputitsa.games.race_to_moscow.setup import blocked_areas

ARMY_GROUPS = {"gray": "North", "white": "Center", "brown": "South"}
OKH_TEXTS = {
    pieces.TRANSPORTFLOTTILLE: "Land 1 fuel, 1 ammo and 1 food from the Stock in a harbour of yours.",
    pieces.BRANDENBURG: "In a fight, send the Soviet card to the bottom of its deck and draw another.",
    pieces.LUFTBRUECKE: "Fly 1 supply from the Stock to one of your Armies.",
    pieces.PANZERHAUBITZEN: "A moving or fighting Army gains 1 ammo from the Stock.",
    pieces.PIONIEREN: "As an Army is activated: it clears bunkers without spending ammo.",
    pieces.GROSSTRANSPORTRAUM: "In one Transport action, place an extra truck, and carry 1 more on each truck.",
    pieces.SCHNELLKAMPFGRUPPE: "A moving Armored Army may go a fourth area.",
    pieces.AUFTRAGSTAKTIK: "Move one Army without using an action.",
    pieces.STUKA: "Use Air Support without spending it, or make spent Air Support ready.",
    pieces.SICHERUNG: "Cancel Partisans who have picked your railway.",
    pieces.EISENBAHNPIONIERE: "Lay rail in any one area of yours.",
    pieces.WOLFSSCHANZE: "Move a medal to another uncontrolled objective, up to two there.",
}
PURSUIT_TEXTS = {
    "auxiliary": "Take one more Core action.",
    "recon": "Look at a deck's top card, or at a Soviet player's marker.",
    "partisans": "A rival's area loses its rail; playing alone, one of your own does.",
    "medal": "Move a medal between two uncontrolled double-coloured objectives.",
}


class CardFace(Struct, frozen=True):
    """What the table prints on a card. `deck` is okh, pursuit, or a Soviet card's back."""

    name: str
    deck: str
    text: str
    effect: str = ""
    supplies: dict[str, int] = {}
    halts: bool = False
    has_medal: bool = False


def card_text(card: Card) -> str:
    if not isinstance(card, EventCard):
        return OKH_TEXTS[card]
    if card.effect == "unit":
        return f"Spend {card.supplies.words} to beat it{', and win a medal' * card.has_medal}."
    if card.effect == "supplies":
        return f"The Army gains {card.supplies.words}."
    return PURSUIT_TEXTS.get(card.effect) or ("The advance is held up." if card.halts else "Nothing happens.")


@lru_cache(maxsize=16)
def card_faces(board: Components) -> dict[str, CardFace]:
    faces = {card.id: CardFace(card.name, "okh", card_text(card)) for card in OKH_CARDS}
    for card in (*board.pursuit_cards, *board.soviet_cards, board.reserve_army):
        deck = BACKS[card.back] if isinstance(card, SovietCard) else "pursuit"
        amounts = card.supplies.amounts
        faces[card.id] = CardFace(card.name, deck, card_text(card), card.effect, amounts, card.halts, card.has_medal)
    return faces


def goals(board: Components, colour: Colour, blocked: int) -> str:
    """The Victory areas that it can reach."""
    reached = colour.graph.reach(colour.main_base.bit, colour.areas & ~blocked)
    return listed(board.areas_in[colour.goals & reached], "a Victory area", "or")


def _scenario(board: Components, seating: Seating) -> ScenarioInfo:
    colours, is_alone = seating.colours, len(seating.colours) == 1
    if is_alone:
        title = f"Army Group {ARMY_GROUPS[colours[0]]} alone"
        colour = next(each for each in board.colours if each.id in colours)
        victory = f"Take {goals(board, colour, blocked_areas(board, seating))}, with a chain of areas back to your base"
    else:
        title = "Three Army Groups" if len(colours) == 3 else listed(ARMY_GROUPS[colour] for colour in colours)
        victory = "Be first to take a Victory area with a chain of areas back to your base"
    if seating.has_soviet_player:
        title += " against a Soviet player"
        victory += ", or have the most medals when the Soviet pool runs out; the Soviets score those left on the map."
    else:
        victory += f", {'before' if is_alone else 'or have the most medals when'} the Soviet pool runs out."
    length = f"{counted(len(seating.seats), 'seat')}: {listed(seating.seats)}"
    info = ScenarioInfo(seating.id, title, length, victory, "printed", seating is SEATINGS[0])
    if not seating.has_soviet_player:
        return info
    return replace(info, variant_of=Seating(colours, False).id, variation="A Soviet player as well")


@lru_cache(maxsize=16)
def scenarios(board: Components) -> list[ScenarioInfo]:
    return [_scenario(board, seating) for seating in SEATINGS]


def provenance(board: Components) -> list[ProvenanceNote]:
    charts = board.charts
    marks: dict[str, Sequence[str]] = {
        "Map": [each.row.provenance for each in board.areas] + [each.row.provenance for each in board.lines],
        "Armies": [army.row.provenance for army in board.armies],
        "Soviet cards": [card.provenance for card in board.soviet_cards],
        "Pursuit cards": [card.provenance for card in board.pursuit_cards],
        "Front cards": [colour.front.provenance for colour in board.colours],
        "Charts": [each.provenance for each in (charts.limits, charts.setup, *charts.logistics, charts.additions)],
    }
    return [ProvenanceNote(table, dict(Counter(rows))) for table, rows in marks.items()]


def glossary(board: Components) -> dict[str, list[str]]:
    entries = {area.id: _area(board, area) for area in board.areas}
    entries |= {army.id: _army(army) for army in board.armies}
    entries |= {id: [face.name, face.text] for id, face in card_faces(board).items()}
    entries[pieces.FLEET.id] = ["The Fleet", "Closes the harbours of its sea area, so that they can be encircled (8.3)"]
    return entries


def _area(board: Components, area: Area) -> list[str]:
    row = area.row
    if row.kind == "sea":
        return [area.id, f"Sea area, with the harbours of {listed(board.areas_in[board.harbours_on[area]], 'no city')}"]
    notes = [
        (True, f"Open to {listed(row.colours)}"),
        (row.printed_control, "Always controlled, with rail (3.2)"),
        (row.base, f"{row.base.capitalize()} Supply Base, holding up to {area.limit} supplies (8.4)"),
        (row.victory, "Victory area: hold it with a chain of areas back to your Main Supply Base to win (5)"),
        (row.medals, f"Objective, which begins with {counted(row.medals, 'medal')}"),
        (row.fortified, "Fortified until first entered, which costs 1 ammo (8.2)"),
        (row.harbour_on, f"Harbour on the {row.harbour_on}"),
        (row.winter, "In the snow, if winter counter-attacks are in play (13.4)"),
    ]
    return [area.id, *(note for applies, note in notes if applies)]


def _army(army: Army) -> list[str]:
    if army.is_armored:
        return [army.row.name, "Armored Army: up to 3 areas for 1 fuel, as an action of its own (8.2)"]
    return [army.row.name, "Field Army: 1 area, or 2 for 1 food; all Field Armies move in one action (8.1)"]
