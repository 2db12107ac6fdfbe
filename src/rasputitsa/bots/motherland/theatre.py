"""A phase of these games, as the operational planner sees it."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import disc
from rasputitsa.bots.motherland import tempers, weights
from rasputitsa.bots.motherland.forces import DEFENCE, force_of, spread
from rasputitsa.bots.motherland.geography import marches_to, overland, steps_to
from rasputitsa.bots.motherland.moves import score_hexes
from rasputitsa.bots.motherland.networks import networks
from rasputitsa.bots.motherland.odds import Stake, certain, worth
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.bots.motherland.posts import river_between
from rasputitsa.bots.motherland.stakes import Reckoning
from rasputitsa.bots.motherland.tasks import all_tasks
from rasputitsa.bots.operations.raids import Raiders
from rasputitsa.bots.operations.theatre import Opening, Piece, Posts, Task, Theatre
from rasputitsa.games.motherland import mobility, overruns
from rasputitsa.games.motherland.pieces import AXIS, SOVIET, Hex
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.stacking import surplus
from rasputitsa.hexwar.pieces import BaseHex


def planned_units(position: Position) -> int:
    board = position.board
    return (board.with_zoc | board.cavalry | board.depots | board.hqs) & ~board.security & ~board.last_movers


class MotherlandTheatre(Theatre):
    def __init__(self, position: Position, side: int, in_hand: int = 0, reach: int = 0) -> None:
        board, terrain, enemy = position.board, position.board.map, 1 - side
        self.position, self.side, self.terrain, self.sides = position, side, terrain, terrain.passable
        self.outlook = outlook = Reckoning(position, side)
        self.temper = tempers.temper_for(side, position.stage, outlook.is_advancing, outlook.turns_left)
        if side == AXIS and outlook.has_ground_to_hold:
            self.temper = replace(self.temper, hub_pace=tempers.DEPOT_PACE)
        self._in_hand = in_hand
        self.fighters, self.armour = board.with_zoc | board.cavalry, board.armour
        self.with_zoc, self.hubs = board.with_zoc & ~position.weak, board.depots | board.hqs
        is_strict = position.edition.only_zoc_units_cancel_zoc
        self.cancelling = self.with_zoc if is_strict else -1
        self.enemies = self.targets = position.present[enemy]
        self.enemy_zoc = position.zoc(enemy)
        self.enemy_cancelling = position.projecting[enemy] if is_strict else self.enemies
        self.networks, self.enemy_networks = networks(position, side), networks(position, enemy)
        self.pieces = self._own_pieces(reach)
        self.enemy_pieces = [
            Piece(
                unit.bit, position.where[unit.index], 0, force_of(position, unit.bit).value * outlook.step_share(enemy)
            )
            for unit in board.units_in[board.units_of[enemy] & position.on_map & ~board.assets]
        ]
        self.raiders = self._raiders() if position.stage != mobility.PANZER_STAGE else []
        self.hinterland, self.line = terrain.land & ~outlook.front.enemy_ground, outlook.front.line
        axis = position.axis_held | terrain.sources[AXIS]
        theirs = axis if side == SOVIET else ~axis
        self.places = {place: value for place, value in outlook.values.items() if not place.bit & theirs}
        self.prizes = {place: value for place, value in outlook.values.items() if place.bit & theirs}

    def _own_pieces(self, reach: int) -> list[Piece]:
        """Those that will be moved afterwards, by habit, are left out."""
        position, board, in_hand = self.position, self.position.board, self._in_hand
        ready = position.ready if position.stage.endswith("movement") else 0
        own = board.units_of[self.side] & position.on_map & ~(ready & ~planned_units(position)) & ~board.partisans
        pieces = []
        for units in (*(unit.bit for unit in board.units_in[own & ~in_hand]), *[in_hand] * bool(in_hand)):
            force, here = force_of(position, units), position.hex_of(units)
            hexes = reach if units == in_hand else 0
            if units & ready:
                hexes = mobility.reach(position, units, False).hexes | here.bit
            may_attack = (
                bool(force.attack)
                and not units & (position.frozen | position.railed)
                and not position.stage.endswith("combat")
            )
            value = force.value * self.outlook.step_share(self.side)
            if units & board.panzers and position.stage != mobility.PANZER_STAGE and self.outlook.is_advancing:
                value *= tempers.SECOND_MOVE
            pieces.append(Piece(units, here, force.attack, value, hexes, may_attack))
        return pieces

    def _raiders(self) -> list[Raiders]:
        position, board, terrain = self.position, self.position.board, self.terrain
        enemies = board.units_of[1 - self.side] & position.on_map & self.fighters & ~position.frozen
        fast = enemies & (board.motorized | board.cavalry) & ~position.unsupplied
        slow_points, fast_points = (
            points + tempers.SNOW_POINTS * (position.is_snow and self.side == AXIS)
            for points in tempers.RAID_POINTS[self.side]
        )
        hills = terrain.mountains | terrain.swamp * (not position.is_snow)
        is_axis = self.side == SOVIET
        found = [Raiders(position.hexes_of(fast), fast_points, hills | terrain.forest | terrain.swamp, slips=is_axis)]
        if self.outlook.turns_left or not is_axis:
            found.append(Raiders(position.hexes_of(enemies & ~fast), slow_points, hills, relieves=not is_axis))
        return [raiders for raiders in found if raiders.hexes]

    def fits(self, units: int) -> bool:
        return not surplus(self.position.board, units)

    @cached_property
    def _overrunners(self) -> list[tuple[int, float]]:
        """For each Soviet stack, strongest first: the hexes that it could overrun, and its strength."""
        position, found = self.position, []
        for place, force in self.outlook.enemy.at.items():
            if force.attack and force.units & ~position.unsupplied:
                radius = tempers.OVERRUN_RANGE[bool(force.units & position.board.motorized)] - (not position.is_snow)
                found.append((disc(self.terrain, place, radius), force.attack))
        return sorted(found, key=lambda each: -each[1])

    def danger(self, place: Hex, units: int) -> float:
        outlook, enemy = self.outlook, 1 - self.side
        if not place.bit & self._threatened:
            return 0.0
        force, beside = force_of(self.position, units), self.sides.across(place.bit)
        is_trapped = bool(units & self.position.board.immobile) or self.is_cornered(place)
        ground = tempers.BREACHED + outlook.values.get(place, 0.0)
        defender = replace(outlook.own_stake(force, round(ground, 1)), is_trapped=is_trapped)
        attacker = Stake(weights.THREAT_RANGE, round(weights.OTHER_STEP[enemy] * outlook.step_share(enemy), 1))

        def loss(strength: float, origins: int, is_overrun: bool = False) -> float:
            if not strength:
                return 0.0
            river = river_between(outlook, origins, place) if origins else ""
            setting = self._enemy_outlook.setting(place, enemy, river, is_overrun)
            return max(worth(setting, certain(strength), certain(force.defence), attacker, defender), 0.0)

        if self.side == SOVIET:
            return loss(outlook.survey.threat(place), beside & outlook.front.enemy_ground)
        total = loss(tempers.BESIDE * outlook.enemy.attack.within(beside), beside & self.enemies)
        if outlook.ground(place) != "city":
            strongest = next((strength for hexes, strength in self._overrunners if hexes & place.bit), 0.0)
            total += tempers.OVERRUN_DANGER * loss(strongest, 0, is_overrun=True)
        return total

    @cached_property
    def _enemy_outlook(self) -> Outlook:
        return Outlook(self.position, 1 - self.side)

    @cached_property
    def _threatened(self) -> int:
        return self.outlook.survey.near(max(tempers.OVERRUN_RANGE))

    def attack_worth(self, target: Hex, posts: Posts, is_trapped: bool, bonus: float) -> float:
        outlook, units = self.outlook, union([piece.units for piece, _ in posts])
        river = river_between(outlook, union([place.bit for _, place in posts]), target)
        force = force_of(self.position, units)
        return worth(
            outlook.setting(target, self.side, river),
            certain(force.attack),
            spread(self.position, outlook.enemy.at[target].units, DEFENCE),
            outlook.own_stake(force),
            outlook.target_stake(target, is_trapped, bonus),
        )

    def openings(self, units: int) -> Iterator[Opening]:
        position, outlook, hexes_in = self.position, self.outlook, self.terrain.hexes_in
        if overruns.bar_on_overrunning(position, units) not in (None, overruns.OVERSTACKED):
            return
        spare = mobility.points_left(position, units) - overruns.overrun_cost(position)
        contact, force = self.sides.zone_of(self.enemies), force_of(position, units)
        if not disc(self.terrain, position.hex_of(units), spare) & contact:
            return
        attacker, odds = outlook.own_stake(force), {}
        for cost, hexes in enumerate(mobility.reach(position, units, units == self._in_hand).by_cost[: spare + 1]):
            for launch in hexes_in[hexes & contact]:
                if not self.fits(position.units(self.side, launch) | units):
                    continue
                targets = self.enemies
                for barred, _ in overruns.target_bars(position, units, launch.bit):
                    targets &= ~barred
                standing = outlook.covered | disc(self.terrain, launch, 1)
                for target in hexes_in[targets]:
                    is_trapped = self.is_trapped(target, standing)
                    if (target, is_trapped) not in odds:
                        odds[target, is_trapped] = outlook.overrun_odds(force, attacker, target, is_trapped)
                    yield Opening(launch, target, *odds[target, is_trapped], spare - cost)

    def tasks(self) -> list[Task]:
        return list(all_tasks(self.outlook, self.places, self.prizes))

    def marches(self, units: int, goal: Hex) -> Sequence[int]:
        if units & self.armour or goal in self.prizes:
            return marches_to(self.terrain, mobility.tariff(self.position, units), goal)
        return overland(self.terrain, goal.bit)

    def stations(self, hubs: list[Piece]) -> dict[int, BaseHex]:
        """From the rear forwards, each knowing where those before it have gone."""
        position, found = self.position.copy(), dict[int, BaseHex]()
        rings = overland(self.terrain, self.outlook.lines.sources)
        for piece in sorted(hubs, key=lambda piece: steps_to(rings, piece.here.bit)):
            place = score_hexes(Outlook(position, self.side, piece.units), piece.reach).best()
            position.put(position.board.units_in[piece.units][0], place)
            position.ready &= ~piece.units
            found[piece.units] = place
        return found
