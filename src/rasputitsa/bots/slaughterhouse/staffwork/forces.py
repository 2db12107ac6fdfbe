"""What each stack amounts to: its strength, and how heavily it bears on every Victory Point Area."""

import struct
from functools import lru_cache

from msgspec import Struct

from rasputitsa.boards.bars import allowed
from rasputitsa.bots.memo import Memo
from rasputitsa.bots.slaughterhouse.clock import coming_weather
from rasputitsa.bots.slaughterhouse.geography import distances
from rasputitsa.bots.slaughterhouse.strength import punch, stack, steps, worth
from rasputitsa.games.slaughterhouse.components import Components
from rasputitsa.games.slaughterhouse.movement import forbidden_ground
from rasputitsa.games.slaughterhouse.pieces import SOVIET, Area, Unit
from rasputitsa.games.slaughterhouse.position import Position

ARMS = PANZERS, INFANTRY, SOVIETS = range(3)
FADING = 0.6  # what is left of a unit's pull, one Area further away
TYPICAL_PUNCH = 8
MOST_FORCES = 20_000
FULL_PULL = 1 << 20  # that of a typical unit on the spot

# Pulls are summed for every position appraised, so a stack's are packed into one integer, with a lane for each
# Victory Point Area and arm.
LANE, LANE_BITS = "Q", 64


class Force(Struct, frozen=True, gc=False):
    area: Area
    pulls: int
    worth: float
    steps: int
    attack: int  # without air
    siege: int  # the same against a Fortress, where Panzers cannot lead
    defense: int
    is_fast: bool


@lru_cache(maxsize=1024)
def _pulls_from(board: Components, area: Area, ground: int, arm: int) -> int:
    """Those of one point of punch."""
    far = distances(board, area.bit, ground | area.bit)
    return sum(
        round(FULL_PULL / TYPICAL_PUNCH * FADING ** far[objective.index]) << LANE_BITS * (len(ARMS) * number + arm)
        for number, objective in enumerate(board.areas_in[board.victory_areas])
    )


@lru_cache(maxsize=2)
def _remembered(*all_else_that_matters: object) -> Memo[Force]:
    return Memo(MOST_FORCES)


class Forces:
    """Weighs the stacks in positions of one turn."""

    def __init__(self, start: Position) -> None:
        self._panzers_are_fast = coming_weather(start) != "rain"
        self._lanes = struct.Struct(f"<{len(ARMS) * start.board.victory_areas.bit_count()}{LANE}")
        self._known = _remembered(start.board, self._panzers_are_fast, start.hitler_in_command)

    def of(self, position: Position, side: int) -> dict[int, Force]:
        """By the index of the Area."""
        board, stacks, flipped, known = position.board, position.stacks, position.flipped, self._known
        own, found = board.units_of[side] | board.leaders_of[side], {}
        for area in board.areas_in[position.occupied[side]]:
            index = area.index
            pieces = stacks[index] & own
            key = index, pieces, pieces & flipped
            found[index] = known.get(key) or known.keep(key, self._weigh(position, side, area))
        return found

    def unpack(self, pulls: int) -> tuple[int, ...]:
        """For each Victory Point Area in turn, the pull of each arm."""
        return self._lanes.unpack(pulls.to_bytes(self._lanes.size, "little"))

    def _weigh(self, position: Position, side: int, area: Area) -> Force:
        board, units, held = position.board, position.units(side, area), stack(position, side, area)
        punches = {unit: punch(position, unit) for unit in board.units_in[units]}
        on_foot = [value for unit, value in punches.items() if not unit.is_panzer]
        panzers = (units & board.panzers).bit_count()
        return Force(
            area,
            sum(self._pulls(position, unit, area, value) for unit, value in punches.items()),
            worth(position, units),
            steps(position, units),
            held.attack,
            max(on_foot) + len(on_foot) - 1 + 2 * panzers if on_foot else 0,
            held.defense,
            bool(panzers) and self._panzers_are_fast,
        )

    def _pulls(self, position: Position, unit: Unit, area: Area, punch: int) -> int:
        board = position.board
        arm = SOVIETS if unit.side == SOVIET else PANZERS if unit.is_panzer else INFANTRY
        if arm == SOVIETS:  # they mostly defend, for which steps count as much as leaders
            punch += 2 * steps(position, unit.bit)
        return punch * _pulls_from(board, area, allowed(board.everywhere, forbidden_ground(position, unit)), arm)
