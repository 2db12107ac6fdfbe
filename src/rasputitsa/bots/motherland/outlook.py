"""One side's view of a position, leaving out the units that it is deciding about."""

from functools import cached_property

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import disc
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.forces import DEFENCE, Deployment, Force, force_of, spread
from rasputitsa.bots.motherland.fronts import Front, find_front
from rasputitsa.bots.motherland.odds import Setting, Stake, certain, worth
from rasputitsa.bots.motherland.survey import lifelines, survey
from rasputitsa.games.motherland.air import umbrellas
from rasputitsa.games.motherland.battle import LEADER_RANGE, SIEGE_BONUS, SIEGE_RANGE, strongholds
from rasputitsa.games.motherland.lines import AXIS_RANGE, Lines
from rasputitsa.games.motherland.pieces import AXIS, SOVIET, Hex, Network
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.stacking import surplus
from rasputitsa.hexwar.odds import Ground


class Outlook:
    def __init__(self, position: Position, side: int, units: int = 0) -> None:
        self.position, self.side, self.units = position, side, units
        self.board, self.terrain = position.board, position.board.map
        self.survey = survey(position, side)
        self.enemy = self.survey.enemy

    def about(self, units: int) -> "Outlook":
        return Outlook(self.position, self.side, units)

    @cached_property
    def force(self) -> Force:
        return force_of(self.position, self.units)

    @cached_property
    def here(self) -> Hex:
        return self.position.hex_of(self.units)

    @cached_property
    def friends(self) -> Deployment:
        """The other fighting units."""
        fighting = self.board.units_of[self.side] & (self.board.with_zoc | self.board.cavalry)
        return Deployment(self.position, fighting & self.position.on_map & ~self.units)

    @cached_property
    def covered(self) -> int:
        """The hexes that those hold, or have in their ZOC."""
        return self.friends.hexes | self.terrain.passable.across(self.friends.hexes)

    @cached_property
    def lines(self) -> Lines:
        return Lines(self.position, self.side)

    @cached_property
    def lifelines(self) -> int:
        return union(lifelines(self.position))

    @property
    def turns_left(self) -> int:
        return self.board.scenario.last_turn - self.position.turn

    @cached_property
    def _strength_ratio(self) -> float:
        return (self.friends.attack.within(-1) + self.force.attack) / max(self.enemy.attack.within(-1), 1)

    @cached_property
    def is_advancing(self) -> bool:
        """Winter belongs to the Soviets. Otherwise it goes by strength."""
        if self.position.is_snow and self.side == AXIS:
            return False
        least = weights.AXIS_ADVANCES_AT if self.side == AXIS else weights.SOVIETS_ADVANCE_AT
        least = weights.WINTER_ADVANCE_AT if self.position.is_snow else least
        return self._strength_ratio >= least

    @cached_property
    def front(self) -> Front:
        return find_front(self.survey, self.lines, self.is_advancing, self._strength_ratio < weights.OUTNUMBERED)

    def supply_area(self, network: Network) -> int:
        """As it is expected to be next turn, when depots that have yet to move will have followed the advance."""
        area, position = self.lines.area(network), self.position
        is_following = position.stage == "axis-movement" and position.ready & self.board.depots and self.turns_left
        if is_following and network in ("german", "allied") and self.is_advancing:
            area |= self.lines.within(union(self.lines.chain[1:]), AXIS_RANGE + weights.DEPOT_PACE)
        return area

    def with_room(self, hexes: int) -> int:
        """Those in which the units would break no stacking limit."""
        position, board = self.position, self.board
        shared = self.terrain.hexes_in[hexes & position.present[self.side]]
        return hexes ^ union([at.bit for at in shared if surplus(board, position.units(self.side, at) | self.units)])

    @cached_property
    def _grounds(self) -> tuple[int, int]:
        terrain = self.terrain
        city = strongholds(self.position) | terrain.swamp * (not self.position.is_snow)
        return city, terrain.forest | terrain.mountains | terrain.swamp

    def ground(self, place: Hex) -> Ground:
        city, rough = self._grounds
        return "city" if place.bit & city else "rough" if place.bit & rough else "clear"

    @cached_property
    def _air_cover(self) -> int:
        return 0 if self.position.is_snow else union(umbrellas(self.position))

    @cached_property
    def _supports(self) -> list[tuple[int, int]]:
        """What the Leaders or the siege gun add to a roll, and against which hexes; the best first."""
        position, board = self.position, self.board
        if self.side == AXIS:
            in_range = self.terrain.near(position.hexes_of(board.siege), SIEGE_RANGE)
            return [(SIEGE_BONUS, in_range & strongholds(position))]
        leaders = sorted(board.units_in[board.leaders & position.on_map], key=lambda unit: -unit.row.rating)
        return [(unit.row.rating, disc(self.terrain, position.where[unit.index], LEADER_RANGE)) for unit in leaders]

    def setting(self, target: Hex, attacker: int, river: str = "", is_overrun: bool = False) -> Setting:
        position = self.position
        modifier = position.this_turn.winter + is_overrun
        if attacker == self.side:
            modifier += next((bonus for bonus, hexes in self._supports if hexes & target.bit), 0)
        shift = (1 if attacker == AXIS else -1) if target.bit & self._air_cover else 0
        return Setting(self.board.crt, self.ground(target), river, shift, modifier, position.edition.has_minimum_odds)

    @cached_property
    def _loss_weight(self) -> float:
        if self.side == SOVIET and self.turns_left < weights.ENDGAME:
            return weights.OWN_LOSSES[SOVIET] * weights.RECKLESSNESS
        return weights.OWN_LOSSES[self.side] * (1 if self.is_advancing and self.turns_left else weights.CAUTION)

    def own_stake(self, force: Force, ground: float = 0.0) -> Stake:
        return Stake(force.steps, round(force.value / force.steps * self._loss_weight, 1), ground)

    def enemy_stake(self, target: Hex, origins: int) -> Stake:
        """It is trapped if every way back is in the ZOC of a friend, or of those in the `origins`."""
        force, passable = self.enemy.at[target], self.terrain.passable
        closed = (self.covered | origins | passable.across(origins)) & ~self.enemy.hexes
        is_trapped = bool(force.units & self.board.immobile) or not passable.across(target.bit) & ~closed
        return Stake(force.steps, round(force.value / force.steps, 1), self.survey.values.get(target, 0.0), is_trapped)

    def attack_worth(
        self, target: Hex, strength: float, origin: Hex, river: str = "", is_overrun: bool = False
    ) -> float:
        """An estimate, with losses falling on units like those in hand."""
        setting = self.setting(target, self.side, river, is_overrun)
        defence = spread(self.position, self.enemy.at[target].units, DEFENCE)
        return worth(
            setting, certain(strength), defence, self.own_stake(self.force), self.enemy_stake(target, origin.bit)
        )
