"""What a position is worth to one Axis player."""

from math import exp
from typing import NamedTuple

from rasputitsa.boards.sets import union
from rasputitsa.bots.race_to_moscow import weights
from rasputitsa.bots.race_to_moscow.geography import capture_cost, depths, distances, drive, token_price
from rasputitsa.bots.race_to_moscow.stores import roles, stores_worth
from rasputitsa.bots.race_to_moscow.weights import Role
from rasputitsa.games.race_to_moscow.control import cut_off
from rasputitsa.games.race_to_moscow.pieces import Area, Army, Colour
from rasputitsa.games.race_to_moscow.position import AMMO_FOR_A_MEDAL, Group, Position
from rasputitsa.games.race_to_moscow.reaction import exposed
from rasputitsa.games.race_to_moscow.victory import scores
from rasputitsa.games.race_to_moscow.winter import snowbound


class Front(NamedTuple):
    """What follows from where the markers and Armies stand. A risk is what a counter-attack there would cost."""

    worth: float
    cast: dict[Army, Role]
    risks: list[tuple[Area, float]]
    snow_risks: list[tuple[Area, float]]


def lead(position: Position, seat: str) -> int:
    """In medals, over the best of the other seats."""
    medals = scores(position)
    return medals.pop(seat) - max(medals.values(), default=0)


def medals_can_win(position: Position) -> bool:
    variant = position.variant
    return not variant.total_war and (variant.players > 1 or variant.soviet_player)


class Outlook:
    """Its aims are fixed by the position that it is made from, so that the futures of that one can be compared."""

    def __init__(self, position: Position, colour: Colour) -> None:
        self.colour = colour
        self.is_last_round = position.is_last_round
        self.future = weights.LAST_ROUND_FUTURE if position.is_last_round else 1.0
        self.medal = weights.MEDAL if medals_can_win(position) else weights.IDLE_MEDAL
        self.patience = 1.0
        if medals_can_win(position) and not (position.variant.players == 1 and lead(position, colour.id) < 0):
            is_ahead = lead(position, colour.id) >= weights.SAFE_LEAD
            self.patience = weights.LEADERS_POOL if is_ahead else weights.CONTESTED_POOL
        self._pool_scale = weights.POOL_SCALE[position.variant.players - 1]
        self._prizes = self._find_prizes(position)
        self._fronts: dict[tuple[object, ...], Front] = {}

    def group(self, position: Position) -> Group:
        return position.groups[self.colour.index]

    def point(self, position: Position) -> Area:
        """Where the spearhead stands."""
        return position.where[next(iter(self.front(position).cast)).index]

    def worth(self, position: Position) -> float:
        group = position.groups[self.colour.index]
        front = self.front(position)
        future = front.worth + stores_worth(position, group, front.cast) + self._pool(position.pool)
        future -= self._reaction(position, front) + weights.AIR_SUPPORT * group.air_spent
        for card in group.hand:
            future += weights.KEEPING * weights.OKH.get(card, 0)
        worth = self.future * future + self.medal * (group.medal_tokens + group.medal_cards)
        if group.defeated:
            ammo = group.trophy_ammo
            worth += self.medal * (ammo // AMMO_FOR_A_MEDAL if self.is_last_round else ammo / AMMO_FOR_A_MEDAL)
        if position.result is not None:
            stake = weights.LAST_CHANCE_VICTORY if self.is_last_round or position.pool <= 2 else weights.VICTORY
            worth += stake if self.colour.id in position.result.winners else -weights.LAST_CHANCE_VICTORY
        return worth

    def _pool(self, markers: int) -> float:
        if markers <= 0:
            return -self.patience * weights.EMPTY_POOL
        return self.patience * weights.FULL_POOL * (1 - exp(-markers / self._pool_scale))

    def front(self, position: Position) -> Front:
        group, loads = position.groups[self.colour.index], position.loads
        armed = tuple([loads[army.index].ammo >= weights.ARMED for army in self.colour.armies])
        key = (group.control, group.rail, position.uncontrolled, position.markers, position.bunkers, position.halted)
        whole = (key, armed, *position.where)
        if whole not in self._fronts:
            self._fronts[whole] = self._survey(position, group, armed)
        return self._fronts[whole]

    def _survey(self, position: Position, group: Group, armed: tuple[bool, ...]) -> Front:
        board, colour = position.board, self.colour
        cast, way = roles(position, colour), drive(position, group)
        point = position.where[next(iter(cast)).index]
        chain = way.road(colour.main_base)
        worth = weights.AREA * group.control.bit_count()
        worth -= weights.CHAIN_SHARE * way.cost(colour.main_base) + (1 - weights.CHAIN_SHARE) * way.cost(point)
        worth -= weights.SPEARHEAD_STEP * (road := way.road(point)).bit_count()
        worth -= weights.IN_THE_WAY * (road & position.occupied).bit_count()
        worth -= sum(role.halt for army, role in cast.items() if position.halted & army.bit)
        worth += self._prospects(position, armed, chain & ~road & position.uncontrolled)

        def risks(areas: int) -> list[tuple[Area, float]]:
            return [(area, self._loss(position, area, chain)) for area in board.areas_in[areas & group.control]]

        return Front(worth, cast, risks(exposed(position)), risks(snowbound(position)))

    def _loss(self, position: Position, area: Area, chain: int) -> float:
        loss = weights.LOST_AREA + self.medal * position.won[area.index] / self.future
        if chain & area.bit:
            loss += weights.BROKEN_CHAIN + weights.CHAIN_SHARE * capture_cost(position, self.colour, area)
            loss += weights.LOST_RAIL * bool(self.group(position).rail & area.bit)
        return loss

    def _reaction(self, position: Position, front: Front) -> float:
        """What the Soviets are likely to have done before this player's next turn."""
        variant, depth = position.variant, depths(position.board, self.colour)
        harm = marker = self._pool(position.pool) - self._pool(position.pool - 1) + weights.NEW_MARKER
        losses = [
            loss + position.ground[area.index].total * token_price(depth[area.index]) for area, loss in front.risks
        ]
        losses.sort(reverse=True)
        if variant.advanced_fronts and not variant.free_reaction:
            harm += sum(losses)
        elif variant.players > 1 or variant.soviet_player:
            harm += sum(share * loss for share, loss in zip(weights.RIVAL_STRIKES, losses, strict=False))
            harm += weights.OPEN_FLANK * sum(losses[len(weights.RIVAL_STRIKES) :])
        elif losses:  # alone, a player picks the counter-attack, and it saves a marker
            harm = losses[-1] + weights.OPEN_FLANK * sum(loss for loss in losses[:-1] if loss > weights.BROKEN_CHAIN)
        for area, loss in front.snow_risks:
            army = position.army_in(area)
            can_hold = army is not None and position.loads[army.index].ammo >= variant.players
            harm += variant.players * token_price(depth[area.index]) if can_hold else loss + marker
        return harm

    def _find_prizes(self, position: Position) -> list[tuple[Area, float]]:
        """What taking each area would bring in medals and markers, with any pocket that it closes."""
        board, colour = position.board, self.colour
        marker = self._pool(position.pool + 1) - self._pool(position.pool)
        armies = union(position.where[army.index].bit for army in colour.armies)
        near = colour.graph.within(armies, weights.POCKET_REACH)
        fleets = [position.fleet]
        if position.fleet is not None and colour is board.fleet_colour:
            fleets += board.areas_in[board.graph.around(position.fleet.bit)]

        def booty(areas: int) -> float:
            medals = sum(
                position.medals[area.index] for area in board.areas_in[areas & board.objectives & colour.areas]
            )
            return self.medal * medals + marker * (areas & position.markers).bit_count()

        prizes = []
        for area in board.areas_in[position.uncontrolled & colour.areas & ~colour.goals]:
            prize = booty(area.bit) + self.medal * weights.TROPHY_MEDALS * bool(position.markers & area.bit)
            if near & area.bit:
                prize += max(booty(cut_off(position, position.uncontrolled ^ area.bit, fleet)) for fleet in fleets)
            if prize > 0:
                prizes.append((area, prize))
        return prizes

    def _prospects(self, position: Position, armed: tuple[bool, ...], gaps: int) -> float:
        """Each Army is drawn to one prize or gap in the chain, and no two to the same."""
        board, colour = position.board, self.colour
        prizes = [each for each in self._prizes if position.uncontrolled & each[0].bit]
        prizes += [(area, weights.BROKEN_CHAIN + capture_cost(position, colour, area)) for area in board.areas_in[gaps]]
        passable = (position.uncontrolled | self.group(position).control) & colour.areas
        pulls = []
        for army, is_armed in zip(colour.armies, armed, strict=True):
            away = distances(board, colour, position.where[army.index].bit, passable)
            feared = 0 if is_armed else position.markers | position.bunkers
            for area, prize in prizes:
                pull = prize * weights.PROSPECT_DECAY ** (away[area.index] - 1)
                pulls.append((pull * weights.UNARMED_PROSPECT if feared & area.bit else pull, army.bit, area.bit))
        total, busy, claimed = 0.0, 0, 0
        for pull, army_bit, area_bit in sorted(pulls, reverse=True):
            if not (busy & army_bit or claimed & area_bit):
                total, busy, claimed = total + pull, busy | army_bit, claimed | area_bit
        return weights.PROSPECT * total
