"""What a hex game works out for the player at a decision, beyond its choices; and its overlays and charts."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from rasputitsa.core.actions import Action
from rasputitsa.core.barriers import Barrier, barrier_between
from rasputitsa.core.events import Event, Modifier
from rasputitsa.core.state import State

LONGEST_PLAN = 80  # the server previews 100 actions at once

Tone = Literal["good", "", "bad"]
Judge = Callable[[State], Action | None]
"""Gives the answer to a decision, or None if it has no opinion."""


class Shape(Struct, frozen=True):
    """Part of an overlay. An area is tinted and edged; a border is only edged, and a range more lightly; and a line
    joins its hexes in order."""

    kind: Literal["area", "border", "range", "line"]
    hexes: list[str]
    colour: str
    label: str = ""


class Plan(Struct, frozen=True, omit_defaults=True):
    """Several actions for one click. Only the last can cross a barrier."""

    actions: list[str]
    label: str
    note: str = ""
    barrier: Barrier = ""
    leaves_draft: bool = False
    restarts: str = ""  # a verb: the actions replace the draft, from its first action with that verb
    routes: list[list[str]] = []
    arrivals: dict[str, str] = {}  # the hex for each unit that it brings on
    losses: list[str] = []  # a unit for each step lost
    affects: tuple[str, ...] = ()
    group: str = ""
    is_folded: bool = False
    tier: int = 0  # a tour of the stacks goes round the lowest first
    ghosts: dict[str, str] = {}  # the hex for each face that it brings on, of something that lies in no tray
    shapes: list[Shape] = []


class Conversion(Struct, frozen=True):
    """Counters that a plan exchanges for others. Each is its face, then that of any plate on it."""

    plan: Plan
    before: list[list[str]]
    after: list[list[str]]


class Caution(Struct, frozen=True):
    """A trap that some answers would spring, so the table asks about them twice. The best proposal is exempt."""

    topic: str  # by which a player can switch it off; or nothing, if it is too grave for that
    triggers: tuple[str, ...]  # actions, or verbs
    text: str
    case: str
    hexes: list[str]


class Prospect(Struct, frozen=True):
    result: str
    words: str
    chance: float
    tone: Tone  # for the attacker
    rolls: list[int]  # if the column is certain
    is_harmless: bool  # to both sides


class BattleSheet(Struct, frozen=True, omit_defaults=True):
    """A battle on an odds table, before its roll. A strength or odds that is not yet known is written as a range."""

    title: str
    attack: str
    defence: str
    odds: str  # the heading of the median column, after shifts
    tone: Tone
    ground: str
    columns: list[tuple[str, float]]  # each heading, and the chance of rolling on it
    shifts: list[Modifier]
    prospects: list[Prospect]
    notes: list[str] = []
    route: list[str] = []  # of the move that ends in this battle
    modifiers: list[Modifier] = []  # to the roll


class Reach(Struct, frozen=True):
    """Where the units in hand can go."""

    steps: dict[str, tuple[str, str]]  # by hex: its cost, and the hex before it
    points: str  # those left
    supplied: str  # what is said of a hex that is not among `unsupplied`
    lacking: str  # and of one that is
    unsupplied: list[str]
    full: list[str]
    measure: str = "movement points"


class Guide(Struct, frozen=True, omit_defaults=True):
    proposals: list[Plan] = []  # the best first
    shortcuts: dict[str, Plan] = {}  # what a click means: on a stack, by its hex, or on one unit of it
    buttons: list[Plan] = []
    reach: Reach | None = None
    battle: BattleSheet | None = None  # the one in hand
    battles: dict[str, BattleSheet] = {}  # those that a click would bring about, by its hex or its button's action
    follow_up: Plan | None = None  # taken up unasked when the player has just answered on the map; always a draft
    may_mute: Literal["", "turn", "game"] = ""  # for how long an interruption may be waved away
    cautions: list[Caution] = []
    notes: list[str] = []
    tags: dict[str, tuple[str, Tone]] = {}  # a few letters on each of some hexes
    conversions: list[Conversion] = []
    overlays: list[str] = []  # shown for this decision, whatever the switches say
    radius: int = 0  # of the piece in hand, to be drawn round the hex under the pointer
    foresees: bool = False  # `Rules.advise` answers {"foresee": actions} with what they would do to supply


class Overlay(Struct, frozen=True):
    shapes: list[Shape]
    notes: list[tuple[str, Tone]] = []


class Chart(Struct, frozen=True):
    """A printed table. The first cell of a row is its heading."""

    title: str
    case: str
    head: list[list[str]]
    rows: list[list[str]]
    notes: list[str]
    provenance: str


class Rehearsal(Struct, frozen=True):
    actions: list[Action]
    events: list[Event]
    barrier: Barrier
    end: State


def rehearse(state: State, judge: Judge) -> Rehearsal:
    """Follows a judge on a copy, up to the first barrier or the first decision on which it has no opinion."""
    actions: list[Action] = []
    events: list[Event] = []
    barrier: Barrier = ""
    while not barrier and len(actions) < LONGEST_PLAN and (action := judge(state)) is not None:
        after = state.copy()
        after.position.log = events
        after.apply(action)
        after.position.log = None
        actions.append(action)
        barrier, state = barrier_between(state, after), after
    return Rehearsal(actions, events, barrier, state)
