"""What the planner takes steps and places to be worth, which changes as the end of the game comes nearer."""

from functools import cached_property

from rasputitsa.bots.motherland import tempers
from rasputitsa.bots.motherland.forces import DEFENCE, Force, spread
from rasputitsa.bots.motherland.odds import DIE, Stake, certain, worth
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.games.motherland.pieces import SOVIET, Hex


class Reckoning(Outlook):
    def step_share(self, side: int) -> float:
        if side == SOVIET and self.turns_left < len(tempers.LAST_SOVIET_STEPS):
            return tempers.LAST_SOVIET_STEPS[self.turns_left]
        return tempers.STEP_SHARE[side]

    @cached_property
    def values(self) -> dict[Hex, float]:
        position, found = self.position, dict(self.survey.values)
        share = tempers.PRIZE + (tempers.LAST_PRIZE - tempers.PRIZE) / (1 + self.turns_left)
        for place, points in self.terrain.prizes.items():
            found[place] += share * points
        for place in self.terrain.hexes_in[position.hexes_of(self.board.factories & position.on_map)]:
            found[place] = found.get(place, 0.0) + tempers.FACTORY
        if not self.turns_left:  # only what scores is still worth anything
            found = {
                place: value
                for place, value in found.items()
                if place in self.terrain.prizes or self.board.scenario.scores_assets
            }
        return found

    @property
    def has_ground_to_hold(self) -> bool:
        return bool(self.terrain.prizes or self.board.scenario.scores_assets)

    def own_stake(self, force: Force, ground: float = 0.0) -> Stake:
        return Stake(force.steps, round(force.value / force.steps * self.step_share(self.side), 1), ground)

    def target_stake(self, target: Hex, is_trapped: bool, bonus: float = 0.0) -> Stake:
        force, value = self.enemy.at[target], self.values.get(target, 0.0)
        step = force.value * self.step_share(1 - self.side) + tempers.GARRISON_BREAKING * value
        is_trapped = is_trapped or bool(force.units & self.board.immobile)
        return Stake(
            force.steps,
            round(step / force.steps, 1),
            round(value + bonus + tempers.GROUND_GAINED * self.is_advancing, 1),
            is_trapped,
        )

    def enemy_stake(self, target: Hex, origins: int) -> Stake:
        return self.target_stake(target, super().enemy_stake(target, origins).is_trapped)

    def overrun_odds(self, force: Force, attacker: Stake, target: Hex, is_trapped: bool) -> tuple[float, float]:
        """Its worth, and its chance of clearing the hex at mean strengths."""
        setting, crt, held = self.setting(target, self.side, is_overrun=True), self.board.crt, self.enemy.at[target]
        defender = self.target_stake(target, is_trapped)
        value = worth(setting, certain(force.attack), spread(self.position, held.units, DEFENCE), attacker, defender)
        column = crt.shifted(crt.column(setting.ground, round(force.attack), round(held.defence)), setting.shift)
        effects = [crt.result(column, roll + setting.modifier).defender for roll in DIE]
        cleared = sum(
            each.is_elimination or each.number >= held.steps or (each.may_retreat and not defender.is_trapped)
            for each in effects
        )
        return value, cleared / len(DIE)
