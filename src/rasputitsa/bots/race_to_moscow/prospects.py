"""What draws an Army on beyond its next move: medals, markers, pockets, gaps in the chain and open flanks."""

from collections.abc import Iterable

from rasputitsa.boards.sets import union
from rasputitsa.bots.race_to_moscow import weights
from rasputitsa.bots.race_to_moscow.geography import capture_cost, distances
from rasputitsa.games.race_to_moscow.control import cut_off
from rasputitsa.games.race_to_moscow.pieces import Area, Army, Colour
from rasputitsa.games.race_to_moscow.position import Position


class Prospects:
    """`medal` and `marker` are the worth of a medal, and of a Soviet marker sent back to the pool."""

    def __init__(self, position: Position, colour: Colour, medal: float, marker: float) -> None:
        self.colour, self.medal, self.marker = colour, medal, marker
        armies = union(position.where[army.index].bit for army in colour.armies)
        near = colour.graph.within(armies, weights.POCKET_REACH)
        self._prizes = []
        for area in position.board.areas_in[position.uncontrolled & colour.areas & ~colour.goals]:
            prize = self._booty(position, area.bit) + medal * weights.TROPHY_MEDALS * bool(position.markers & area.bit)
            if near & area.bit:
                prize += self._pocket(
                    position, position.uncontrolled ^ area.bit, [position.fleet, *self._seas(position)]
                )
            if prize > 0:
                self._prizes.append((area, prize))

    def _seas(self, position: Position) -> tuple[Area, ...]:
        """Where this player could send the Fleet next."""
        board = position.board
        if position.fleet is None or self.colour is not board.fleet_colour:
            return ()
        return board.areas_in[board.graph.around(position.fleet.bit)]

    def _booty(self, position: Position, areas: int) -> float:
        objectives = position.board.areas_in[areas & position.board.objectives & self.colour.areas]
        medals = sum(position.medals[area.index] for area in objectives)
        return self.medal * medals + self.marker * (areas & position.markers).bit_count()

    def _pocket(self, position: Position, uncontrolled: int, fleets: Iterable[Area | None]) -> float:
        return max((self._booty(position, cut_off(position, uncontrolled, fleet)) for fleet in fleets), default=0.0)

    def worth(
        self, position: Position, armies: Iterable[Army], armed: int, gaps: int, posts: list[tuple[Area, float]]
    ) -> float:
        """Each Army is drawn to one place, and no two to the same. The first, the spearhead, stands no guard."""
        board, colour = position.board, self.colour
        prizes = [each for each in self._prizes if position.uncontrolled & each[0].bit]
        prizes += [(area, weights.BROKEN_CHAIN + capture_cost(position, colour, area)) for area in board.areas_in[gaps]]
        passable = (position.uncontrolled | position.groups[colour.index].control) & colour.areas
        pulls, decay = [], weights.PROSPECT_DECAY
        for rank, army in enumerate(armies):
            away = distances(board, colour, position.where[army.index].bit, passable)
            feared = 0 if armed & army.bit else position.markers | position.bunkers
            for area, prize in prizes:
                pull = prize * decay ** (away[area.index] - 1)
                pulls.append((pull * weights.UNARMED_PROSPECT if feared & area.bit else pull, army.bit, area.bit))
            for area, loss in posts if rank else ():
                pulls.append((weights.GUARD_POST * loss * decay ** max(away[area.index] - 1, 0), army.bit, area.bit))
        total, busy, claimed = 0.0, 0, 0
        for pull, army_bit, area_bit in sorted(pulls, reverse=True):
            if not (busy & army_bit or claimed & area_bit):
                total, busy, claimed = total + pull, busy | army_bit, claimed | area_bit
        blockade = self._pocket(position, position.uncontrolled, self._seas(position))
        return weights.PROSPECT * total + weights.FLEET_POCKET * blockade
