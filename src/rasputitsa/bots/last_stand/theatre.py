"""A phase of Last Stand, as the operational planner sees it."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import Scores, disc, distance
from rasputitsa.bots.last_stand import tempers, weights
from rasputitsa.bots.last_stand.assaults import supported_shift
from rasputitsa.bots.last_stand.corridor import add_corridor_watch
from rasputitsa.bots.last_stand.depots import score_depot
from rasputitsa.bots.last_stand.geography import ground_at, marches_to
from rasputitsa.bots.last_stand.networks import networks
from rasputitsa.bots.last_stand.odds import ATTACK_DIE, OVERRUN_DIE, Stakes, column_odds, column_worths, expected
from rasputitsa.bots.last_stand.outlook import Outlook
from rasputitsa.bots.last_stand.strengths import (
    attack_of,
    defence_of,
    is_last_turn,
    objective_worth,
    objectives_of,
    steps_of,
)
from rasputitsa.bots.operations.raids import Raiders
from rasputitsa.bots.operations.theatre import Opening, Piece, Posts, Task, Theatre
from rasputitsa.games.last_stand import mobility
from rasputitsa.games.last_stand.battle import AIR_SHIFT, ENTRENCHMENT, SUPPORT_SHIFT
from rasputitsa.games.last_stand.mobility import HALVES
from rasputitsa.games.last_stand.movement import Move
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, Hex
from rasputitsa.games.last_stand.position import Position
from rasputitsa.hexwar.pieces import BaseHex


def planned_units(position: Position) -> int:
    board = position.board
    return (board.combat_units | board.supply_units | board.hqs) & ~board.katyushas


class LastStandTheatre(Theatre):
    def __init__(
        self, position: Position, side: int, move: Move | None = None, in_hand: int = 0, reach: int = 0
    ) -> None:
        board, terrain, enemy = position.board, position.board.map, 1 - side
        self.position, self.side, self.terrain, self.sides = position, side, terrain, terrain.passable
        self.outlook = outlook = Outlook(position, side)
        self._move, survey = move, outlook.survey
        self.temper = tempers.temper_for(side, position.phase, survey.posture.is_advancing, is_last_turn(position))
        self.fighters, self.armour = board.combat_units, board.motorized
        self.with_zoc, self.cancelling, self.hubs = position.exerting, -1, board.supply_units | board.hqs
        self.enemies = self.targets = position.manned[enemy]
        self.enemy_zoc, self.enemy_cancelling = position.zoc(enemy), position.present[enemy]
        self.networks, self.enemy_networks = networks(position, side, True), networks(position, enemy, side == SOVIET)
        self.pieces = self._own_pieces(in_hand, reach)
        self.enemy_pieces = [self._piece(unit.bit, enemy) for unit in board.units_in[survey.enemies]]
        rough, roads = terrain.forest | terrain.marsh, terrain.roads(survey.enemy_weather)
        slips = side == SOVIET and survey.enemy_weather != "snow"
        by_class: dict[bool, tuple[int, int]] = {}
        for pace, hexes in sorted(survey.by_pace.items()):
            is_fast = pace > tempers.FOOT_PACE
            by_class[is_fast] = by_class.get(is_fast, (0, 0))[0] | hexes, round(pace * tempers.EXPLOITATION)
        self.raiders = [
            Raiders(hexes, points, rough if is_fast else 0, slips and is_fast, roads=roads)
            for is_fast, (hexes, points) in by_class.items()
        ]
        self.line = survey.line_hexes
        own, wanted = objectives_of(position, side), objectives_of(position, enemy)
        self.hinterland = terrain.near(own, tempers.HINTERLAND)
        self.places = {place: objective_worth(position, place) for place in terrain.hexes_in[own]}
        self.prizes = {place: objective_worth(position, place) for place in terrain.hexes_in[wanted]}
        for place in terrain.hexes_in[position.present[enemy] & ~self.enemies]:
            self.prizes[place] = (
                self.prizes.get(place, 0.0) + weights.NON_COMBAT_UNIT * position.units(enemy, place).bit_count()
            )

    def _piece(self, units: int, side: int, reach: int = 0) -> Piece:
        position = self.position
        value = (
            sum(steps_of(position, units)) + tempers.HUB_VALUE[side] * (units & position.board.non_combat).bit_count()
        )
        strength = attack_of(position, units & self.fighters)
        return Piece(
            units,
            position.hex_of(units),
            strength,
            value,
            reach,
            bool(strength) and not units & (position.disrupted | position.board.immobile),
        )

    def _own_pieces(self, in_hand: int, reach: int) -> list[Piece]:
        position, pieces = self.position, []
        ready = 0 if position.phase.endswith("combat") else position.ready
        for unit in position.board.units_in[self.outlook.own & ~in_hand]:
            hexes = Move(unit.bit).reach(position).hexes | position.where[unit.index].bit if unit.bit & ready else 0
            pieces.append(self._piece(unit.bit, self.side, hexes))
        return [*pieces, self._piece(in_hand, self.side, reach)] if in_hand else pieces

    def fits(self, units: int) -> bool:
        return self.position.excess(units) <= 0

    def danger(self, place: Hex, units: int) -> float:
        position, survey, crt = self.position, self.outlook.survey, self.position.board.crt
        if not (
            attack := round(survey.threat.get(place, 0) * (tempers.OBJECTIVE_THREAT if place.row.garrisons else 1))
        ):
            return 0.0
        is_trapped = bool(units & position.board.immobile) or self.is_cornered(place)
        prize = (
            tempers.LOST_HEX
            + objective_worth(position, place)
            + weights.NON_COMBAT_UNIT * (units & self.hubs).bit_count()
        )
        steps = tuple(round(step, 1) for step in steps_of(position, units))
        stakes = Stakes(
            self.side, steps, (units & self.fighters).bit_count(), prize, bool(place.row.garrisons), is_trapped
        )
        defence = defence_of(position, units) + ENTRENCHMENT * (self.side == SOVIET and place.row.entrenchment)
        # The Germans keep their support for garrisons, and the Damage from those cannot all be won back.
        is_garrisoned = bool(units & position.board.immobile)
        shift = max(survey.enemy_shift, 0) + SUPPORT_SHIFT if is_garrisoned else survey.enemy_shift
        columns = column_odds(crt, ground_at(self.terrain, place), attack, ((round(defence), 1.0),), shift)
        loss = max(expected(column_worths(crt, stakes, ATTACK_DIE), columns), 0.0)
        return loss / self.temper.caution * tempers.GARRISON_CAUTION if is_garrisoned else loss

    def _worth(self, target: Hex, strength: float, shift: int, die: int, is_trapped: bool) -> float:
        position, outlook, crt = self.position, self.outlook, self.position.board.crt
        stakes = outlook.stakes(target)
        is_trapped = is_trapped or bool(position.stacks[target] & position.board.immobile)
        worths = column_worths(crt, replace(stakes, is_trapped=is_trapped, prize=round(stakes.prize, 1)), die)
        odds = (crt, ground_at(self.terrain, target), round(strength), outlook.survey.defence(target))
        if target.row.garrisons:  # both sides keep their air for these
            shift += AIR_SHIFT * (bool(position.air[self.side]) - bool(position.air[1 - self.side]))
        return expected(worths, column_odds(*odds, shift))

    def attack_worth(self, target: Hex, posts: Posts, is_trapped: bool, bonus: float) -> float:
        """The stakes allow for raiders on the roads already, so the bonus is left out."""
        outlook, board = self.outlook, self.position.board
        far_bank, cramped = outlook.unbridged.across(target.bit), board.armour * (target.row.settlement == "city")
        strength = sum(
            piece.strength / (1 + bool(place.bit & far_bank)) / (1 + bool(piece.units & cramped))
            for piece, place in posts
        )
        shift = outlook.survey.attack_shift
        if self.side == GERMAN and target.row.garrisons:
            spare = outlook.depots(board.units_in[posts[0][0].units][0].formation).bit_count() > (
                not is_last_turn(self.position)
            )
            shift = supported_shift(outlook) if spare else shift
        return self._worth(target, strength, shift, ATTACK_DIE, is_trapped)

    def openings(self, units: int) -> Iterator[Opening]:
        position, outlook, terrain, crt = self.position, self.outlook, self.terrain, self.position.board.crt
        move = self._move if self._move and self._move.units == units else Move(units)
        spare = move.points(position) - mobility.OVERRUN
        if spare <= 0 or move.bar_on_overrunning(position):
            return
        reach, prices, strength = move.reach(position), mobility.tariff(position, units), attack_of(position, units)
        # Soviet units are Disrupted by an overrun, and so give up their attack (5.39).
        tired = (units & ~position.board.guards_cavalry).bit_count() * (self.side == SOVIET)
        toll, shift = (
            tempers.OVERRUN_TOLL + tempers.SPENT * tired * self.temper.attack * strength / units.bit_count(),
            outlook.survey.overrun_shift,
        )
        standing = position.present[self.side] | position.zoc(self.side)
        for cost, hexes in enumerate(reach.by_cost[:spare]):
            for launch in terrain.hexes_in[hexes & self.sides.zone_of(self.enemies)]:
                if not self.fits(position.units(self.side, launch) | units):
                    continue
                for target in terrain.hexes_in[self.sides.across(launch.bit) & self.enemies & ~terrain.cities]:
                    if (left := spare - cost - (prices.off_road_cost(launch, target) or 0)) < 0:
                        continue
                    attack = strength / 2 if outlook.unbridged.across(launch.bit) & target.bit else strength
                    is_trapped = self.is_trapped(target, standing | disc(terrain, launch, 1))
                    if (worth := self._worth(target, attack, shift, OVERRUN_DIE, is_trapped) - toll) > 0:
                        columns = column_odds(
                            crt, ground_at(terrain, target), round(attack), outlook.survey.defence(target), shift
                        )
                        chance = sum(
                            odds * bool(row[column].defender and not row[column].attacker)
                            for column, odds in columns
                            for row in crt.results
                        ) / len(crt.results)
                        yield Opening(launch, target, worth, chance, left / HALVES)

    def tasks(self) -> list[Task]:
        outlook, position, terrain, side = self.outlook, self.position, self.terrain, self.side
        survey, found = outlook.survey, []
        if survey.posture.is_advancing or side == GERMAN:
            share = tempers.OBJECTIVE if survey.posture.is_advancing else tempers.WINTER_OBJECTIVE
            wanted = objectives_of(position, 1 - side) & (-1 if survey.posture.is_advancing else position.recaptured)
            for place in terrain.hexes_in[wanted]:
                worth = objective_worth(position, place)
                found.append(Task(place, share * worth, tempers.OBJECTIVE_NEEDS[side] * worth, "Advancing on {}."))
        for place in terrain.hexes_in[outlook.raiders]:
            needs = max(defence_of(position, position.units(SOVIET, place)), 1)
            found.append(Task(place, tempers.RAIDER, needs, "Clearing the supply road at {}.", tempers.ARMOUR_ON_GUARD))
        for place in terrain.hexes_in[objectives_of(position, side)]:
            if (urgency := 1 - distance(terrain, survey.mobile_hexes, place) / tempers.WATCHED) > 0:
                found.append(
                    Task(
                        place,
                        tempers.GARRISON[survey.posture.is_advancing] * urgency * self.places[place],
                        tempers.GARRISON_NEEDS[side],
                        "Covering {}.",
                        tempers.ARMOUR_ON_GUARD,
                    )
                )
        if not survey.posture.is_advancing:
            for place, weight in survey.line.items():
                found.append(Task(place, tempers.LINE_POST * weight, tempers.LINE_NEEDS, "Holding the line near {}."))
        return found

    def suitability(self, piece: Piece, task: Task) -> float:
        """A German formation is fed only along its own roads."""
        if self.side == SOVIET:
            return 1.0
        leash = self._leashes[self.position.board.units_in[piece.units][0].formation]
        return 1 / (1 + distance(self.terrain, leash, task.place) / tempers.OFF_THE_AXIS)

    @cached_property
    def _leashes(self) -> dict[str, int]:
        return {formation: self.outlook.leash(formation) for formation in self.position.board.in_formation}

    def marches(self, units: int, goal: Hex) -> Sequence[int]:
        halves = marches_to(self.terrain, mobility.tariff(self.position, units), goal)
        return [union(halves[at : at + HALVES]) for at in range(0, len(halves), HALVES)]

    def stations(self, hubs: list[Piece]) -> dict[int, BaseHex]:
        """Each knows where those before it have gone."""
        position, found = self.position.copy(), dict[int, BaseHex]()
        for piece in hubs:
            unit = position.board.units_in[piece.units][0]
            found[piece.units] = place = score_depot(Outlook(position, self.side), unit, piece.reach).best()
            position.put(unit, place)
            position.ready &= ~unit.bit
        return found

    def preferences(self, piece: Piece) -> dict[Hex, float]:
        scores = Scores(self.terrain, piece.reach)
        add_corridor_watch(self.outlook, piece.units, scores)
        return scores
