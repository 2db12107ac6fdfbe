"""A battle from its declaration to its result: untried units, airpower and the roll (6.0, 6.9, 9.2)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.core.actions import Action, Named
from rasputitsa.core.dice import ONE_DIE, Outcomes
from rasputitsa.core.events import Modifier, Report
from rasputitsa.core.steps import Automatic, Chance, Next
from rasputitsa.games.last_stand.advance import Aftermath
from rasputitsa.games.last_stand.battle import (
    Battle,
    attack_strength,
    column,
    defence_strength,
    defenders,
    ground,
    shifts,
)
from rasputitsa.games.last_stand.crt import Effect, Outcome
from rasputitsa.games.last_stand.losses import Party
from rasputitsa.games.last_stand.morale import morale_test
from rasputitsa.games.last_stand.pieces import GERMAN, SIDE, Counter, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.results import Suffer
from rasputitsa.hexwar.steps import SideDecision

TEN_SIDED_DIE = Outcomes({Action("roll", face): 1 for face in range(1, 11)})
AIR, NO_AIR = Action("air"), Action("no-air")
WALKOVER = Outcome(Effect("-"), Effect("E"))  # 6.18
VERBS = {"attack": "attack", "overrun": "overrun", "katyusha": "fire Katyushas at"}

DECLARED = Report("battle", "{1} {2} {3} with {0}", "6.0")
REVEALED = Report("reveal", "The {0} turns out to be {1}", "6.93")
FLOWN = Report("air", "{0} commit an air point", "9.22")
ROLLED = Report("result", "{0} roll {roll} at {1}: {2}. {3}", "6.0")
UNOPPOSED = Report("result", "No combat unit defends the hex: {0}", "6.18")


def fight(position: Position, battle: Battle) -> Next:
    """The battle can no longer be called off (6.94)."""
    board, defending = position.board, defenders(position, battle)
    if position.log is not None:
        targets = board.map.hexes_in[battle.targets]
        named = " and ".join(map(position.title, targets))
        attackers = board.units_in[battle.attackers]
        position.report_group(DECLARED, attackers, targets, SIDE[position.phasing], VERBS[battle.kind], named)
    if battle.kind == "attack" and not defending:
        position.report(UNOPPOSED, WALKOVER)
        return _apply(position, battle, WALKOVER)
    untried = board.units_in[(battle.attackers | defending) & board.untried]
    reveals = tuple(Reveal(unit) for unit in untried if unit not in position.revealed)
    return (*reveals, Roll(battle) if battle.kind == "katyusha" else CommitAir(position.phasing, battle))


def reveal(position: Position, unit: Unit, outcome: Counter | int) -> None:
    position.cups = position.cups | {unit.type: position.cups[unit.type].after(unit, outcome)}
    if isinstance(outcome, Counter):
        position.revealed = position.revealed | {unit: outcome}


class Reveal(Chance[Position], frozen=True):
    """`entry N` says only that a reorganized unit is a counter that went into the Waiting Box unseen."""

    kind = "reveal"
    case = "6.93"

    unit: Unit

    def outcomes(self, position: Position) -> Outcomes:
        odds = position.cups[self.unit.type].odds(self.unit, position.board.counters_in)
        return Outcomes(
            {Action("counter" if isinstance(each, Counter) else "entry", each): ways for each, ways in odds.items()}
        )

    def prompt(self, position: Position) -> str:
        return f"The strength of the {position.title(self.unit)} in {position.where[self.unit.index]}"

    def on_counter(self, position: Position, counter: Counter) -> Next:
        position.report(REVEALED, self.unit, counter)
        reveal(position, self.unit, counter)
        return ()

    def on_entry(self, position: Position, serial: int) -> Next:
        reveal(position, self.unit, serial)
        return (self,)


class CommitAir(SideDecision[Position], frozen=True):
    """The attacker first, who cannot answer the defender (9.22)."""

    kind = "air"
    case = "9.22"
    decline = NO_AIR

    battle: Battle

    def actions(self, position: Position) -> Sequence[Action]:
        return (AIR, NO_AIR) if position.air[self.side] else (NO_AIR,)

    def prompt(self, position: Position) -> str:
        return f"{describe_odds(position, self.battle)}. Commit an air point, of your {position.air[self.side]}?"

    def subjects(self, position: Position) -> Sequence[Named]:
        return position.board.map.hexes_in[self.battle.targets]

    def on_air(self, position: Position) -> Next:
        position.air[self.side] -= 1
        position.report(FLOWN, SIDE[self.side])
        is_attacker = self.side == position.phasing
        battle = replace(self.battle, attacker_air=True) if is_attacker else replace(self.battle, defender_air=True)
        return replace(self, battle=battle).on_no_air(position)

    def on_no_air(self, position: Position) -> Next:
        return (CommitAir(1 - self.side, self.battle) if self.side == position.phasing else Roll(self.battle),)


def describe_odds(position: Position, battle: Battle) -> str:
    if battle.kind == "katyusha":
        return "the Katyusha column"
    terrain = ground(position, battle)
    heading = position.board.crt.headings[terrain][column(position, battle)]
    strengths = f"{attack_strength(position, battle)} to {defence_strength(position, battle)}"
    return f"{strengths}, on the {terrain} {heading} column"


def die_for(battle: Battle) -> Outcomes:
    return ONE_DIE if battle.kind == "attack" else TEN_SIDED_DIE


def result_on(position: Position, battle: Battle, final_column: int, roll: int) -> Outcome:
    """A Katyusha is spent whatever the table says of the attacker (8.14)."""
    found = position.board.crt.results[roll - 1][final_column]
    return Outcome(Effect("-"), found.defender) if battle.kind == "katyusha" else found


class Roll(Chance[Position], frozen=True):
    kind = "combat-roll"
    case = "6.0"

    battle: Battle

    def outcomes(self, position: Position) -> Outcomes:
        return die_for(self.battle)

    def prompt(self, position: Position) -> str:
        return f"{self.battle.kind.capitalize()} at {describe_odds(position, self.battle)}"

    def result(self, position: Position, roll: int) -> Outcome:
        return result_on(position, self.battle, column(position, self.battle), roll)

    def readings(self, position: Position, outcome: Action) -> dict[str, str]:
        assert isinstance(outcome.target, int)
        return {"Result": str(self.result(position, outcome.target))}

    def modifiers(self, position: Position) -> Sequence[Modifier]:
        return shifts(position, self.battle)

    def meanings(self, position: Position) -> dict[str, str]:
        results = (self.result(position, roll) for roll in range(1, self.outcomes(position).total + 1))
        return {str(result): result.words for result in results}

    def on_roll(self, position: Position, roll: int) -> Next:
        result = self.result(position, roll)
        if position.log is not None:
            odds = describe_odds(position, self.battle)
            position.report_roll(
                ROLLED, roll, self.modifiers(position), SIDE[position.phasing], odds, result, result.words
            )
        return _apply(position, self.battle, result)


def _apply(position: Position, battle: Battle, result: Outcome) -> Next:
    side = position.phasing
    attacker, defender = (
        Party(side, battle.attackers, True, battle),
        Party(1 - side, defenders(position, battle), False, battle),
    )
    position.was_checked = bool(result.attacker)
    is_shaken = side == GERMAN and result.defender and battle.targets & position.board.map.capital.bit
    return (
        *(morale_test(position) if is_shaken else ()),
        Suffer(attacker, result.attacker),
        Suffer(defender, result.defender),
        *((Aftermath(attacker, defender, result.defender),) if battle.kind == "attack" else ()),
        END_BATTLE,
    )


class EndBattle(Automatic[Position], frozen=True):
    def run(self, position: Position) -> Next:
        position.hits, position.paid_in_steps = {}, 0
        return ()


END_BATTLE = EndBattle()
