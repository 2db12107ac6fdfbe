"""What a position is worth to one Axis player."""

from math import exp
from typing import NamedTuple

from rasputitsa.boards.bars import allowed
from rasputitsa.boards.sets import union
from rasputitsa.bots.race_to_moscow import weights
from rasputitsa.bots.race_to_moscow.geography import capture_cost, depths, drive, supply_route, token_price
from rasputitsa.bots.race_to_moscow.prospects import Prospects
from rasputitsa.bots.race_to_moscow.stores import roles, stores_worth
from rasputitsa.bots.race_to_moscow.weights import Role
from rasputitsa.games.race_to_moscow.pieces import Area, Army, Colour
from rasputitsa.games.race_to_moscow.position import AMMO_FOR_A_MEDAL, Group, Position
from rasputitsa.games.race_to_moscow.reaction import NEAR_ARMY, counter_attack_bars
from rasputitsa.games.race_to_moscow.supplies import at_hand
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
        self.medal, self.patience = weights.IDLE_MEDAL, 1.0
        ahead, players = lead(position, colour.id), position.variant.players
        if medals_can_win(position):
            self.medal = weights.MEDAL * (1 + weights.HASTE * players / max(position.pool, 1))
            if players > 1 or ahead >= 0:
                self.patience = weights.LEADERS_POOL if ahead >= weights.SAFE_LEAD else weights.CONTESTED_POOL
        self._pool_scale = weights.POOL_SCALE[players - 1]
        self._prospects = Prospects(
            position, colour, self.medal, self._pool(position.pool + 1) - self._pool(position.pool)
        )
        self._fronts: dict[tuple[object, ...], Front] = {}

    def group(self, position: Position) -> Group:
        return position.groups[self.colour.index]

    def spearhead(self, position: Position) -> Army:
        return next(iter(self.front(position).cast))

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
            stake = (
                weights.LAST_CHANCE_VICTORY
                if self.is_last_round or position.pool <= weights.LAST_CHANCE_POOL
                else weights.VICTORY
            )
            worth += stake if self.colour.id in position.result.winners else -weights.LAST_CHANCE_VICTORY
        return worth

    def _pool(self, markers: int) -> float:
        if markers <= 0:
            return -self.patience * weights.EMPTY_POOL
        return self.patience * weights.FULL_POOL * (1 - exp(-markers / self._pool_scale))

    def front(self, position: Position) -> Front:
        group = position.groups[self.colour.index]
        armed = sum([army.bit for army in self.colour.armies if at_hand(position, army).ammo >= weights.ARMED])
        key = (group.control, group.rail, position.uncontrolled, position.markers, position.bunkers, position.halted)
        whole = (key, armed, position.fleet, *position.where)
        if whole not in self._fronts:
            self._fronts[whole] = self._survey(position, group, armed)
        return self._fronts[whole]

    def _survey(self, position: Position, group: Group, armed: int) -> Front:
        board, colour = position.board, self.colour
        cast, way = roles(position, colour), drive(position, group)
        point = position.where[next(iter(cast)).index]
        lifeline = union(area.bit for area in supply_route(position, group, point))
        chain = way.road(colour.main_base) | lifeline
        worth = weights.AREA * group.control.bit_count()
        worth -= weights.CHAIN_SHARE * way.cost(colour.main_base) + (1 - weights.CHAIN_SHARE) * way.cost(point)
        worth -= weights.SPEARHEAD_STEP * (road := way.road(point)).bit_count()
        worth -= weights.CUT_LIFELINE * (lifeline & position.uncontrolled).bit_count()
        worth -= weights.IN_THE_WAY * (road & position.occupied).bit_count()
        worth -= sum(role.halt for army, role in cast.items() if position.halted & army.bit)

        def risks(areas: int) -> list[tuple[Area, float]]:
            return [(area, self._loss(position, area, chain)) for area in board.areas_in[areas & group.control]]

        bars = counter_attack_bars(position)
        unguarded = allowed(chain | board.objectives, [bar for bar in bars if bar[1] is not NEAR_ARMY])
        worth += self._prospects.worth(
            position, cast, armed, (chain & ~road | lifeline) & position.uncontrolled, risks(unguarded)
        )
        return Front(worth, cast, risks(allowed(board.land, bars)), risks(snowbound(position)))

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
            can_hold = army is not None and at_hand(position, army).ammo >= variant.players
            harm += variant.players * token_price(depth[area.index]) if can_hold else loss + marker
        return harm
