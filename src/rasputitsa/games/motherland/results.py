"""Paying for a result in steps or in ground (7.8, 7.9; 8.8, 8.9)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.core.wording import counted
from rasputitsa.games.motherland.battle import Battle
from rasputitsa.games.motherland.casualties import eliminate_all, lose_step
from rasputitsa.games.motherland.crt import Effect
from rasputitsa.games.motherland.pieces import Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.retreats import retreat_party
from rasputitsa.hexwar.steps import SideDecision

GIVE_GROUND = Action("give-ground")

ABANDONED = Report("result", "Left behind by the attackers of their hex: {0}", "7.9.10")

NOT_IN_IT = Rule("7.8.1|8.22", "Only units that fought take losses")
FRONT_RANK_FIRST = Rule("7.9.9|8.95", "Units with a ZOC take every loss before those without one")
SPREAD = Rule("7.9.8|8.95", "Each unit takes one loss before any takes a second")
STEPS_ONLY = Rule("7.8.2|8.86", "This result must be paid in steps")
PINNED = Rule("7.13.3|8.101", "An economic asset cannot retreat, and nor can the units that stand on it")


def bystanders(position: Position, battle: Battle, hexes: int) -> int:
    """Those that perish if the attackers leave these hexes or die there (7.9.10, 7.10.3)."""
    if battle.is_overrun or not position.edition.bystanders_perish:
        return 0
    return position.units_at(position.phasing, hexes) & ~battle.attackers & ~position.attackers


def _abandon(position: Position, battle: Battle, hexes: int) -> Next:
    if units := bystanders(position, battle, hexes):
        position.report_group(ABANDONED, position.board.units_in[units], ())
    return eliminate_all(position, units)


def loss_candidates(position: Position, side: int) -> int:
    party = position.party(side)
    members = position.board.units_in[party & position.front_rank or party]
    fewest = min([position.hits.get(unit, 0) for unit in members])
    return union([unit.bit for unit in members if position.hits.get(unit, 0) == fewest])


def is_pinned(position: Position, side: int) -> bool:
    board, party = position.board, position.party(side)
    if position.edition.assets_pin_attackers and party & board.with_zoc:
        party |= position.units_at(side, position.hexes_of(party & board.with_zoc))
    return bool(party & board.immobile)


class Suffer(Automatic[Position], frozen=True):
    """Steps come first, and a loss for which no unit is left is ignored."""

    side: int
    effect: Effect
    battle: Battle

    def run(self, position: Position) -> Next:
        party, effect = position.party(self.side), self.effect
        if party and effect.is_elimination:
            return (*eliminate_all(position, party), self)
        if party and effect.number:
            return (Pay(self.side, effect, self.battle),)
        if self.side != position.phasing:
            return ()
        return _abandon(position, self.battle, self.battle.origins & ~position.hexes_of(party))


class Pay(SideDecision[Position], frozen=True):
    kind = "losses"
    case = "7.8.2|8.84"

    effect: Effect  # what is left of it
    battle: Battle

    def may_retreat(self, position: Position) -> bool:
        return self.effect.may_retreat and not is_pinned(position, self.side)

    def actions(self, position: Position) -> Sequence[Action]:
        losses = position.board.on_units["lose"][loss_candidates(position, self.side)]
        return (*losses, GIVE_GROUND) if self.may_retreat(position) else losses

    def prompt(self, position: Position) -> str:
        if not self.may_retreat(position):
            return f"Lose {counted(self.effect.number, 'step')}."
        choice = f"You owe {self.effect.number}: lose a step, or retreat every unit for all that is left."
        doomed = bystanders(position, self.battle, self.battle.origins) if self.side == position.phasing else 0
        return f"{choice} A retreat eliminates {position.titles(doomed)}, left behind." if doomed else choice

    def subjects(self, position: Position) -> Sequence[Named]:
        party = position.party(self.side)
        return (*position.board.units_in[party], *position.board.map.hexes_in[position.hexes_of(party)])

    def why_not(self, position: Position, action: Action) -> Rule | None:
        party = position.party(self.side)
        match action.verb, action.target:
            case "give-ground", _:
                return PINNED if self.effect.may_retreat else STEPS_ONLY
            case "lose", Unit(bit=bit):
                is_shielded = party & position.front_rank and not bit & position.front_rank
                return NOT_IN_IT if not bit & party else FRONT_RANK_FIRST if is_shielded else SPREAD
        return None

    def on_lose(self, position: Position, unit: Unit) -> Next:
        position.hits = position.hits | {unit: position.hits.get(unit, 0) + 1}
        axis, soviet = position.steps_paid
        position.steps_paid = (axis, soviet + 1) if self.side else (axis + 1, soviet)
        rest = replace(self.effect, number=self.effect.number - 1)
        return (*lose_step(position, unit), Suffer(self.side, rest, self.battle))

    def on_give_ground(self, position: Position) -> Next:
        lost = _abandon(position, self.battle, self.battle.origins) if self.side == position.phasing else ()
        return (*lost, *retreat_party(position, self.side, self.effect.number))
