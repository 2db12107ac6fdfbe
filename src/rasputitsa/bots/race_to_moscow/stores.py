"""What a colour's supplies are worth: each token goes to the Army that gains most by it, less the way still to go."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rasputitsa.bots.memo import Memo
from rasputitsa.bots.race_to_moscow import weights
from rasputitsa.bots.race_to_moscow.geography import FAR, depths, distances, haulage
from rasputitsa.bots.race_to_moscow.weights import Role
from rasputitsa.games.race_to_moscow.loads import NOTHING
from rasputitsa.games.race_to_moscow.pieces import Army, Colour
from rasputitsa.games.race_to_moscow.position import Group, Position

FOOD_KIND = 2  # after fuel and ammo

Piles = tuple[tuple[int, int], ...]
"""Of one kind of token: the index of an area, and how many are there."""


class Customer(NamedTuple):
    role: Role
    depth: int
    span: int  # the lines between it and a base, which are more than its depth if the chain winds
    away: tuple[int, ...]
    is_halted: bool


def roles(position: Position, colour: Colour) -> dict[Army, Role]:
    """The spearhead comes first. It is the Armored Army nearest to a Victory area."""
    to_go = distances(position.board, colour, colour.goals)
    first, *others = sorted(
        colour.armies, key=lambda army: (not army.is_armored, to_go[position.where[army.index].index])
    )
    return {first: weights.SPEARHEAD} | {
        army: weights.SECOND_PANZER if army.is_armored else weights.INFANTRY for army in others
    }


_worths = Memo[float]()


def stores_worth(position: Position, group: Group, cast: dict[Army, Role]) -> float:
    """An Army's card and its area count as one pile, since it can trade between them at will."""
    board, ground, where = position.board, position.ground, position.where
    piles = {area.index: pile for area in board.areas_in[group.control] if (pile := ground[area.index]) is not NOTHING}
    for army in cast:
        index, carried = where[army.index].index, position.loads[army.index]
        piles[index] = piles[index] + carried if index in piles else carried
    open_land = position.uncontrolled & group.colour.areas
    layout = (group.control, open_land, position.halted, *[where[army.index] for army in group.colour.armies])
    kinds = (
        tuple([(index, pile.fuel) for index, pile in piles.items() if pile.fuel]),
        tuple([(index, pile.ammo) for index, pile in piles.items() if pile.ammo]),
        tuple([(index, pile.food) for index, pile in piles.items() if pile.food]),
    )
    total = 0.0
    for kind, tokens in enumerate(kinds):
        key = (layout, kind, tokens)
        worth = _worths.get(key)
        total += (
            _worths.keep(key, _share_out(_customers(position, group, cast), kind, tokens)) if worth is None else worth
        )
    return total


def _customers(position: Position, group: Group, cast: dict[Army, Role]) -> list[Customer]:
    board, colour, customers = position.board, group.colour, []
    for army, role in cast.items():
        area = position.where[army.index]
        away = haulage(board, colour, area.bit, group.control, position.uncontrolled & colour.areas)
        depth = depths(board, colour)[area.index]
        span = max(depth, min(away[base.index] for base in board.areas_in[colour.bases]))
        customers.append(Customer(role, depth, span, away, bool(position.halted & army.bit)))
    return customers


@lru_cache(maxsize=4096)
def _nearness(depth: int, span: int, distance: int, is_needed: bool) -> float:
    share = max(1 - distance / (span + weights.AT_BASE), weights.FAR_BEHIND / distance if distance else 0)
    readiness = weights.READY[distance] if is_needed and distance < len(weights.READY) else 0
    return weights.HAUL * (depth + weights.AT_BASE) * share + readiness


@dataclass(slots=True)
class Bid:
    """One Army's claim on one kind of token. `sources` are distances and areas, the nearest last."""

    uses: tuple[float, ...]
    needs: int
    depth: int
    span: int
    sources: list[tuple[int, int]]
    served: int = 0


def _share_out(customers: list[Customer], kind: int, tokens: Piles) -> float:
    """The best match of a token with an Army is made first."""
    left, bids, total = dict(tokens), [], 0.0
    for role, depth, span, away, is_halted in customers:
        uses, needs = role.uses[kind], role.needs[kind]
        if is_halted and kind == FOOD_KIND:
            uses, needs = (uses[0] + weights.HALT_FOOD * role.halt, *uses), needs + 1
        sources = sorted([(away[index], index) for index in left if away[index] != FAR], reverse=True)
        bids.append(Bid(uses, needs, depth, span, sources))
    while True:
        winner, highest = None, 0.0
        for bid in bids:
            sources = bid.sources
            while sources and not left[sources[-1][1]]:
                sources.pop()
            if sources and bid.served < len(bid.uses):
                offer = bid.uses[bid.served] * _nearness(bid.depth, bid.span, sources[-1][0], bid.served < bid.needs)
                if offer > highest:
                    winner, highest = bid, offer
        if winner is None:
            return total + weights.SPARE_TOKEN * sum(left.values())
        total += highest
        winner.served += 1
        left[winner.sources[-1][1]] -= 1
