"""What a position is worth to one side, in Victory Points."""

from math import tanh

from rasputitsa.bots.memo import Memo
from rasputitsa.bots.slaughterhouse import weights
from rasputitsa.bots.slaughterhouse.clock import chance_turn_ends, initiative, time_left
from rasputitsa.bots.slaughterhouse.lines import Lines, lines
from rasputitsa.bots.slaughterhouse.posts import Posts
from rasputitsa.bots.slaughterhouse.strength import air_support, stack, steps, success_chance, worth
from rasputitsa.games.slaughterhouse.advantage import shift_advantage
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDES, SOVIET, Area
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.supply import units_in
from rasputitsa.games.slaughterhouse.victory import points_needed, victory_points


def security_posts(position: Position) -> int:
    """Where Security hinders the Soviets: in a city that they could march into, or pinning them in a battle."""
    board = position.board
    open_cities = position.control[AXIS] & board.urban & ~board.victory_areas
    return open_cities & board.graph.within(position.occupied[SOVIET], 2) | position.contested


class Outlook:
    """Judges positions that are a few actions on from `start`, which must not change while it is in use."""

    def __init__(self, start: Position, side: int) -> None:
        self.side = side
        self.sign = 1 if side == AXIS else -1
        turns = time_left(start)
        self.left_in_turn = turns[0][1]
        left_in_game = sum(impulses for _, impulses in turns)
        is_last_turn, ending = len(turns) == 1, chance_turn_ends(start)
        self.initiative = initiative(start)
        self.urgency = 1 / (1 + self.left_in_turn / 2) if is_last_turn else 0.0
        game_ending = 1.0 if not left_in_game else ending * is_last_turn
        self.score_share = weights.SCORE_SHARE + weights.LAST_TURN_SCORE_SHARE[side] * game_ending
        self.time_share = max(weights.LEAST_MATERIAL_SHARE, min(1, left_in_game / weights.IMPULSES_FOR_FULL_MATERIAL))
        is_desperate = is_last_turn and (victory_points(start) >= points_needed(start)) != (side == AXIS)
        self.material_share = self.time_share * (weights.DESPERATION if is_desperate else 1)
        self.boldness = weights.BOLDNESS if is_desperate else 0.0
        self.starving = weights.CUT_OFF + (1 - weights.CUT_OFF) * ending
        self.enemy_starving = max(weights.ENEMY_CUT_OFF * self.starving, ending if side == AXIS else 0)
        self._capital_bonus = 0.0 if is_last_turn else weights.CAPITAL
        self.posts = Posts(start, side, self.material_share)
        self.security_posts = security_posts(start)
        self._approach = [self._approach_chances(start, each, left_in_game) for each in SIDES]
        self._strongest = [self._strongest_attack(start, each) for each in SIDES]
        self._values = Memo[float]()
        self._material: dict[tuple[int, int], float] = {}
        self._prospects: dict[tuple[int, int, int, int], float] = {}

    def _approach_chances(self, start: Position, attacker: int, left_in_game: float) -> list[float]:
        """By distance. An attacker gets no credit for nearing what he will have no time to reach."""
        scale = weights.OWN_APPROACH if attacker == self.side else 1
        fading = 1 if self.initiative == attacker else weights.WITHOUT_INITIATIVE
        moves = left_in_game + (attacker == AXIS and start.phase == "maneuvers" and start.phasing == SOVIET)
        return [
            scale * chance * fading ** max(1, far) * min(1, moves / max(1, far))
            for far, chance in enumerate(weights.APPROACH)
        ]

    def _strongest_attack(self, start: Position, side: int) -> int:
        if side != self.side:
            return self.posts.enemy_stacks[0][0] if self.posts.enemy_stacks else 0
        values = [stack(start, side, area).attack for area in start.board.areas_in[start.occupied[side]]]
        return max(values, default=0) + air_support(start, side)

    def value(self, position: Position) -> float:
        if position.result is not None:
            winners = position.result.winners
            return 0.0 if not winners else weights.VICTORY * (1 if position.seats[self.side] in winners else -1)
        tempo = position.advantage, position.advantage_spent_by, position.combined_operations, position.hedgehog
        key = *position.stacks, position.flipped, position.control[AXIS], tempo
        value = self._values.get(key)
        return self._values.keep(key, self._judge(position)) if value is None else value

    def _judge(self, position: Position) -> float:
        if position.advantage_spent_by is not None:
            position = position.copy()
            shift_advantage(position)
        traced = lines(position, self.side, self.posts.fast_enemies)
        for_axis = (
            self._score(position, traced)
            + self._objectives(position, traced)
            + self._material_balance(position)
            + self._markers(position)
            + self._tempo(position, traced)
        )
        return self.sign * for_axis + self._supply(position, traced) + self.posts.total(position)

    def _score(self, position: Position, traced: Lines) -> float:
        # Cut paths and the Partisan come and go, so they matter only as the game nears its end.
        value = points = (1 - self.score_share) * (
            traced.marked_points + position.peace_refused
        ) + self.score_share * traced.points
        value += weights.CITY * self.material_share * (position.control[AXIS] & position.board.urban).bit_count()
        if position.control[AXIS] & position.board.capital.bit:
            value += self._capital_bonus
        if self.urgency:
            margin = points - points_needed(position) + 0.5
            value += weights.BEING_AHEAD * self.urgency * tanh(margin * self.urgency * 2)
        return value + (weights.VICTORY / 2 * self.starving if traced.is_automatic_victory else 0)

    def _objectives(self, position: Position, traced: Lines) -> float:
        """The points that the Axis looks likely to gain, less those that it looks likely to lose."""
        board, stacks, flipped, known = position.board, position.stacks, position.flipped, self._prospects
        holdings = board.units_of[SOVIET] | board.stalin.bit, board.units_of[AXIS]
        value = 0.0
        for area, attacker, distance in traced.approaches:
            garrison = stacks[area.index] & holdings[attacker]
            key = area.index, attacker, garrison, garrison & flipped
            prospect = known.get(key)
            if prospect is None:
                prospect = known[key] = self._prospect(position, area, attacker)
            value += prospect * self._approach[attacker][distance]
        if position.where[board.stalin.index] is board.capital:
            value -= weights.STALIN_IN_CAPITAL
        return value

    def _prospect(self, position: Position, area: Area, attacker: int) -> float:
        """The Area's worth to the Axis if it falls, scaled down by how long its garrison should last."""
        garrison = steps(position, position.units(1 - attacker, area))
        odds = success_chance(self._strongest[attacker] - area.row.tem - (garrison + 1) // 2)
        prize = area.row.vp + self._capital_bonus * (area is position.board.capital)
        if not garrison:
            prize *= 1 if attacker == self.side else weights.LEFT_OPEN
        elif attacker == self.side:  # every step of a siege counts alike, or the first would never seem worth taking
            prize *= max(0, 1 - weights.SIEGE_STEP * garrison) * (1 + odds) / 2
        else:
            against_weak, against_strong = weights.GARRISON_STEP
            prize /= 1 + garrison * (against_weak + (against_strong - against_weak) * odds)
        if garrison and position.where[position.board.stalin.index] is area:
            prize += weights.STALIN_CAUGHT * odds / garrison
        return prize if attacker == AXIS else -prize

    def _material_balance(self, position: Position) -> float:
        board = position.board
        units = position.on_map & board.all_units
        key = units, units & position.flipped
        if key not in self._material:
            balance = worth(position, units & board.units_of[AXIS]) - worth(position, units & board.units_of[SOVIET])
            self._material[key] = balance * self.material_share
        return self._material[key]

    def _supply(self, position: Position, traced: Lines) -> float:
        side, value = self.side, 0.0
        for owner, areas, share in (
            (side, traced.cut_off, -self.starving),
            (side, traced.thinly_supplied, -self.starving * weights.THIN_LINE[self.initiative == side]),
            (1 - side, traced.enemy_cut_off, self.enemy_starving),
        ):
            if areas:
                led = weights.LEADER_LOST * (areas & position.led[owner]).bit_count()
                value += share * (worth(position, units_in(position, owner, areas)) + led)
        return value * self.material_share

    def _markers(self, position: Position) -> float:
        security, partisan = position.marked
        value = weights.SECURITY_POST * (security & self.security_posts).bit_count()
        if partisan & security:
            value += weights.PARTISAN_HUNTED * self.score_share
        return value - weights.PARTISAN_IN_BATTLE if partisan & position.contested else value

    def _tempo(self, position: Position, traced: Lines) -> float:
        value = weights.ADVANTAGE * self.time_share if position.advantage == AXIS else 0.0
        if position.combined_operations and self.initiative == AXIS:
            value += weights.COMBINED_OPERATIONS * self.left_in_turn
        if position.hedgehog and traced.points >= points_needed(position):
            value += weights.HEDGEHOG * self.left_in_turn
        return value
