"""A plan for a whole phase: where each piece ends and what it attacks, with a running total of what that is worth."""

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import Scores, disc, rings_around
from rasputitsa.bots.operations import weights
from rasputitsa.bots.operations.briefing import Briefing
from rasputitsa.bots.operations.prospects import Prospect, Prospects
from rasputitsa.bots.operations.theatre import Piece, Posts, Theatre
from rasputitsa.bots.planning import Meter
from rasputitsa.hexwar.pieces import BaseHex

Order = tuple[BaseHex, BaseHex | None]
"""Where to end, and which hex to attack from there."""


class Layout:
    def __init__(self, theatre: Theatre, briefing: Briefing, meter: Meter) -> None:
        self.theatre, self.briefing, self.meter = theatre, briefing, meter
        self.movers = [piece for piece in theatre.pieces if piece.reach]
        self.bearings: dict[Piece, Scores[BaseHex]] = {each: briefing.bearings(theatre, each) for each in self.movers}
        self.orders: dict[Piece, Order] = {}
        self.stacks: dict[BaseHex, int] = {}
        self.parties: dict[BaseHex, Posts] = {}
        self.held = self._projecting = self._cancelling = 0
        self._local = 0.0  # the sum of all that turns on one hex
        self._prospects = Prospects(theatre, briefing)
        self._hubs = [[each for each in theatre.pieces if each.units & net.hubs] for net in theatre.networks]
        self._members = [[each for each in theatre.pieces if each.units & net.members] for net in theatre.networks]
        self._helpless = [piece for piece in theatre.pieces if not piece.units & theatre.fighters]
        self._unscreened = union(raiders.reach(theatre.sides, 0, 0) for raiders in theatre.raiders)
        self._stack_worths: dict[tuple[BaseHex, int], float] = {}
        self._attack_worths: dict[tuple[BaseHex, Posts, bool], float] = {}
        self._targets_beside: dict[BaseHex, tuple[BaseHex, ...]] = {}
        self._exits = {each: theatre.sides.across(each.bit) for each in theatre.terrain.hexes_in[theatre.targets]}
        for piece in theatre.pieces:
            self.put(piece, piece.here, self.best_aim(piece, piece.here)[1])
        self._turn_homeward()

    def _turn_homeward(self) -> None:
        """Being out of supply costs the same anywhere, so those that cannot get back in one move need a slope."""
        theatre = self.theatre
        for members, (area, _, _) in zip(self._members, self.prospect().areas, strict=True):
            for piece in members:
                if piece.reach & ~area and area:
                    rings = rings_around(theatre.terrain, area)
                    order = self.lift(piece)
                    self.bearings[piece].slope(rings, -weights.HOMEWARD * theatre.temper.supply * piece.value)
                    self.put(piece, *order)

    def stack_worth(self, place: BaseHex, units: int) -> float:
        if not units:
            return 0.0
        if (worth := self._stack_worths.get((place, units))) is None:
            theatre, worth = self.theatre, 0.0
            if not theatre.fits(units):
                worth = -weights.OVERSTACKED * units.bit_count()
            elif units & theatre.fighters:
                worth = theatre.prizes.get(place, 0.0)
                if place.bit & self._unscreened:  # the line in front of it may be broken
                    worth += theatre.temper.garrison * theatre.places.get(place, 0.0)
                worth -= theatre.temper.caution and theatre.temper.caution * theatre.danger(place, units)
            self._stack_worths[place, units] = worth
        return worth

    def joining(self, piece: Piece, place: BaseHex) -> float:
        """What a piece that has been lifted would add in a hex, apart from attacks and prospects."""
        others = self.stacks.get(place, 0)
        bearing = self.bearings[piece].get(place, 0.0) if piece.reach else 0.0
        return bearing + self.stack_worth(place, others | piece.units) - self.stack_worth(place, others)

    def attack_worth(self, target: BaseHex, posts: Posts, covered: int) -> float:
        if not posts:
            return 0.0
        theatre = self.theatre
        is_trapped = not self._exits[target] & (theatre.enemies | ~covered)
        if (worth := self._attack_worths.get((target, posts, is_trapped))) is None:
            around = disc(theatre.terrain, target, 1)
            nuisance = weights.NUISANCE * max(
                (load for _, hexes, load in self.briefing.routes if hexes & around), default=0
            )
            worth = theatre.temper.attack * max(theatre.attack_worth(target, posts, is_trapped, nuisance), 0.0)
            self._attack_worths[target, posts, is_trapped] = worth
        return worth

    def best_aim(self, piece: Piece, place: BaseHex) -> tuple[float, BaseHex | None]:
        """The attack that a piece which has been lifted would add most to from a hex, and how much."""
        theatre = self.theatre
        if not piece.may_attack or not theatre.temper.attack:
            return 0.0, None
        if (targets := self._targets_beside.get(place)) is None:
            targets = theatre.terrain.hexes_in[theatre.sides.across(place.bit) & theatre.targets]
            self._targets_beside[place] = targets
        most, best = -1.0, None
        if targets:
            covered = self.held | theatre.sides.zone_of(self._projecting)
            with_it = covered | disc(theatre.terrain, place, 1)
            for target in targets:
                party = self.parties.get(target, ())
                gain = self.attack_worth(target, (*party, (piece, place)), with_it)
                gain += weights.INERTIA * len(party) - self.attack_worth(target, party, covered)
                if gain > most:
                    most, best = gain, target
        return max(most, 0.0), best

    def put(self, piece: Piece, place: BaseHex, aim: BaseHex | None) -> None:
        self._local += self.joining(piece, place)
        self.orders[piece] = place, aim
        self._restack(place, self.stacks.get(place, 0) | piece.units)
        if aim is not None:
            self.parties[aim] = (*self.parties.get(aim, ()), (piece, place))

    def lift(self, piece: Piece) -> Order:
        place, aim = order = self.orders.pop(piece)
        self._restack(place, self.stacks[place] ^ piece.units)
        self._local -= self.joining(piece, place)
        if aim is not None:
            self.parties[aim] = tuple([post for post in self.parties[aim] if post[0] is not piece])
        return order

    def assign(self, orders: dict[Piece, Order]) -> dict[Piece, Order]:
        """Returns the orders that these replace."""
        before = {piece: self.lift(piece) for piece in orders}
        for piece, order in orders.items():
            self.put(piece, *order)
        return before

    def _restack(self, place: BaseHex, units: int) -> None:
        theatre, before, bit = self.theatre, self.stacks.get(place, 0), place.bit
        self.stacks[place] = units
        if (not before & theatre.fighters) != (not units & theatre.fighters):
            self.held ^= bit
        if (not before & theatre.with_zoc) != (not units & theatre.with_zoc):
            self._projecting ^= bit
        if (not before & theatre.cancelling) != (not units & theatre.cancelling):
            self._cancelling ^= bit

    def prospect(self) -> Prospect:
        orders = self.orders
        hubs = tuple([tuple([orders[hub][0].bit for hub in each if hub in orders]) for each in self._hubs])
        return self._prospects.of(self.held, self._projecting, self._cancelling, hubs)

    def network_of(self, piece: Piece) -> int | None:
        return next((at for at, each in enumerate(self.theatre.networks) if piece.units & each.members), None)

    def hunger(self, place: BaseHex, areas: tuple[int, int, int]) -> float:
        """The share of a unit's value that its supply there costs."""
        temper, bit = self.theatre.temper, place.bit
        return temper.supply * (not bit & areas[0]) + temper.supply_risk * (
            1 if not bit & areas[1] else weights.CHAIN_BROKEN * (not bit & areas[2])
        )

    def worth(self) -> float:
        """Pieces that have been lifted count for nothing."""
        self.meter.spend()
        prospect, orders = self.prospect(), self.orders
        total = self._local + prospect.worth
        for target, party in self.parties.items():
            if party:
                total += self.attack_worth(target, party, prospect.covered)
        for members, areas in zip(self._members, prospect.areas, strict=True):
            safe = areas[2]
            for piece in members:
                if (order := orders.get(piece)) and not order[0].bit & safe:
                    total -= piece.value * self.hunger(order[0], areas)
        for piece in self._helpless:
            if (order := orders.get(piece)) and order[0].bit & prospect.raided:
                total -= self.theatre.temper.exposure * piece.value
        return total

    def attacked(self) -> int:
        """The hexes that it is worth attacking as planned."""
        covered = self.prospect().covered
        return union(each.bit for each, party in self.parties.items() if self.attack_worth(each, party, covered))
