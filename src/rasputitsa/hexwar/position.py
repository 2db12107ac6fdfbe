"""Where the units of a hex game are. A set of hexes or of units is an integer."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec.structs import replace

from rasputitsa.core.events import Report
from rasputitsa.core.position import BasePosition
from rasputitsa.core.wording import listed
from rasputitsa.hexwar.pieces import BaseHex, BaseUnit, Side

H = TypeVar("H", bound=BaseHex)
U = TypeVar("U", bound=BaseUnit)


class HexPosition(BasePosition, Generic[H, U], kw_only=True, eq=False):
    side_ids: ClassVar[Sequence[str]]

    board: Any  # a game narrows this to its own, which has `units_of`, `units_in` and `map.hexes_in`

    # Kept in step by `put`.
    where: list[H]  # by unit
    stacks: dict[H, int]  # the units of each hex or box that has any
    on_map: int = 0
    present: list[int]  # for each side, the hexes with any of its units

    def put(self, unit: U, place: H) -> None:
        stacks, old, bit = self.stacks, self.where[unit.index], unit.bit
        self.where[unit.index] = place
        if left := stacks[old] ^ bit:
            stacks[old] = left
        else:
            del stacks[old]
        stacks[place] = stacks.get(place, 0) | bit
        if (not old.bit) != (not place.bit):
            self.on_map ^= bit
        if old.bit:
            self.review(unit, old)
        if place.bit:
            self.review(unit, place)

    def review(self, unit: U, place: H) -> None:
        """Bring `present`, and the game's own such sets, up to date for a hex that a unit has left or entered."""
        raise NotImplementedError

    def units(self, side: int, place: H) -> int:
        found: int = self.stacks.get(place, 0) & self.board.units_of[side]
        return found

    def units_at(self, side: int, hexes: int) -> int:
        found = 0
        for place in self.board.map.hexes_in[hexes & self.present[side]]:
            found |= self.stacks[place]
        own: int = self.board.units_of[side]
        return found & own

    def hexes_of(self, units: int) -> int:
        found = 0
        for unit in self.board.units_in[units]:
            found |= self.where[unit.index].bit
        return found

    def hex_of(self, units: int) -> H:
        """Of a stack."""
        return self.where[units.bit_length() - 1]

    def titles(self, units: int) -> str:
        return listed(map(self.title, self.board.units_in[units]), "nobody")

    def report_group(self, report: Report, units: Sequence[U], places: Sequence[H], *facts: object) -> None:
        """The first fact is the names of the units, and the event points at all of them and at the places."""
        if self.log is not None:
            event = self._event(report, (listed(map(self.title, units)), *facts))
            pieces, hexes = tuple(map(str, units)), tuple(map(str, places))
            self.log.append(replace(event, side=self.side_ids[units[0].side], pieces=pieces, places=hexes))

    def side_concerned(self, facts: tuple[object, ...]) -> str:
        for fact in facts:
            if isinstance(fact, Side):
                return fact.id
            if isinstance(fact, BaseUnit):
                return self.side_ids[fact.side]
        return ""
