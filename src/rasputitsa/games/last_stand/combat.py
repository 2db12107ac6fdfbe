"""The Combat Phase: declaring attacks (6.1), Offensive Support (7.4) and ski troops (8.5)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.events import Report
from rasputitsa.core.steps import Next
from rasputitsa.games.last_stand.battle import Battle, has_support, supported_by
from rasputitsa.games.last_stand.decisions import PhasingDecision
from rasputitsa.games.last_stand.lines import SOVIET_RANGE, Network
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, Hex, Unit
from rasputitsa.games.last_stand.position import Position
from rasputitsa.games.last_stand.resolution import fight
from rasputitsa.hexwar.menus import DONE, END_PHASE

SKI_MARKERS = 2  # 8.51
ATTACK, ALL = Action("attack"), Action("all")

COMMITTED = Report("support", "{0} turns to Offensive Support in {1}", "7.43")
SKIS = Report("marker", "{0} gets skis in {1}", "8.51")

NOT_YOURS = Rule("6.11", "That is not one of your units on the map")
HAS_FOUGHT = Rule("6.13", "A unit attacks once in a phase")
DISRUPTED = Rule("6.17", "Disrupted units cannot attack")
NO_STRENGTH = Rule("6.17", "A unit with no attack strength cannot attack")
NOT_ADJACENT = Rule("6.11", "An attacker must be next to the target, and not across a lake")
ONE_TO_MANY = Rule("6.16", "Only a unit that attacks alone may attack several hexes")
NO_ENEMY = Rule("6.11", "There is no enemy unit there")
ATTACKED_ALREADY = Rule("6.13", "Those units have been attacked in this phase")
NO_ATTACKER = Rule("6.11", "No unit that can still attack is next to that hex")


def toothless(position: Position, units: int) -> int:
    """Those with no attack strength. A face-down unit is taken to have some."""
    members = position.board.units_in[units]
    return union(unit.bit for unit in members if not position.factors(unit).attack and not position.is_face_down(unit))


def able_to_attack(position: Position) -> int:
    """At the start of the phase."""
    side = position.phasing
    in_contact = position.units_at(side, position.board.map.passable.across(position.present[1 - side]))
    return in_contact & ~position.disrupted & ~toothless(position, in_contact)


def target_bars(position: Position, attackers: int) -> Bars:
    enemy = 1 - position.phasing
    reached = position.board.map.passable.across(position.hexes_of(attackers)) & position.present[enemy]
    spent = position.hexes_of(position.fought & position.board.units_of[enemy]) & reached
    for place in position.board.map.hexes_in[spent]:
        spent ^= place.bit if position.stacks[place] & ~position.fought else 0
    return [(~position.present[enemy], NO_ENEMY), (~reached, NO_ATTACKER), (spent, ATTACKED_ALREADY)]


class CombatPhase(PhasingDecision, frozen=True):
    kind = "combat-phase"
    case = "6.0"
    always_ask = True
    is_checkpoint = True

    def actions(self, position: Position) -> Sequence[Action]:
        board = position.board
        return (
            *board.on_hexes["target"][allowed(board.map.everywhere, target_bars(position, position.ready))],
            END_PHASE,
        )

    def prompt(self, position: Position) -> str:
        return "Choose a hex to attack, or end the phase."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return barring(action.target, target_bars(position, position.ready)) if isinstance(action.target, Hex) else None

    def on_target(self, position: Position, place: Hex) -> Next:
        return (Declare(Battle("attack", 0, 0, place.bit)), self)

    def on_end_phase(self, position: Position) -> Next:
        return ()


def support_limit(position: Position) -> int:
    """Attacks for each supply unit (6.34)."""
    return 1 if position.weather == "snow" else 2


class Declare(PhasingDecision, frozen=True):
    kind = "declare"
    case = "6.12"
    is_draft = True
    always_ask = True

    battle: Battle

    def attacker_bars(self, position: Position) -> Bars:
        board, battle, side = position.board, self.battle, position.phasing
        beside = position.units_at(side, board.map.passable.across(battle.targets))
        return [
            (~(board.units_of[side] & position.on_map), NOT_YOURS),
            (position.fought | battle.attackers, HAS_FOUGHT),
            (position.disrupted, DISRUPTED),
            (~beside, NOT_ADJACENT),
            (~position.ready, NO_STRENGTH),
            (-1 if battle.targets.bit_count() > 1 else 0, ONE_TO_MANY),
        ]

    def joiners(self, position: Position) -> int:
        return allowed(position.ready, self.attacker_bars(position))

    def supporters(self, position: Position) -> int:
        """Supply units that would support an attacker who has no support yet, while the attack still lacks it."""
        battle = self.battle
        if not position.offensive or not battle.attackers or has_support(position, battle):
            return 0
        network, units = Network(position, GERMAN), position.board.units_in[position.offensive]
        reached = {unit: supported_by(position, unit, network) & battle.attackers for unit in units}
        served = union(members for unit, members in reached.items() if unit.bit & battle.support)
        fresh = (unit for unit in units if position.support_given.get(unit, 0) < support_limit(position))
        return union(unit.bit for unit in fresh if reached[unit] & ~served)

    def actions(self, position: Position) -> Sequence[Action]:
        board, battle, joiners = position.board, self.battle, self.joiners(position)
        found = board.on_units["add"][joiners] + (ALL,) * (joiners.bit_count() > 1)
        if battle.attackers.bit_count() == 1:
            found += board.on_hexes["target"][allowed(~battle.targets, target_bars(position, battle.attackers))]
        return (*found, *board.on_units["support"][self.supporters(position)], ATTACK) if battle.attackers else found

    def prompt(self, position: Position) -> str:
        targets = " and ".join(map(position.title, position.board.map.hexes_in[self.battle.targets]))
        return f"Choose the units that attack {targets}."

    def subjects(self, position: Position) -> Sequence[Named]:
        board, battle = position.board, self.battle
        return (*board.units_in[battle.attackers | battle.support], *board.map.hexes_in[battle.targets])

    def why_not(self, position: Position, action: Action) -> Rule | None:
        match action.verb, action.target:
            case "add", Unit() as unit:
                return barring(unit, self.attacker_bars(position))
            case "target", Hex() as place if self.battle.attackers.bit_count() == 1:
                return barring(place, target_bars(position, self.battle.attackers))
            case "target", Hex():
                return ONE_TO_MANY
            case "support", Unit():
                limit = f"for {support_limit(position)} attacks at most"
                return Rule(
                    "7.44", f"A supply unit in Offensive Support mode serves its formation within 4 hexes, {limit}"
                )
        return None

    def _with(self, position: Position, units: int) -> Next:
        attackers = self.battle.attackers | units
        return (Declare(replace(self.battle, attackers=attackers, origins=position.hexes_of(attackers))),)

    def on_add(self, position: Position, unit: Unit) -> Next:
        return self._with(position, unit.bit)

    def on_all(self, position: Position) -> Next:
        return self._with(position, self.joiners(position))

    def on_target(self, position: Position, place: Hex) -> Next:
        return (Declare(replace(self.battle, targets=self.battle.targets | place.bit)),)

    def on_support(self, position: Position, unit: Unit) -> Next:
        return (Declare(replace(self.battle, support=self.battle.support | unit.bit)),)

    def on_attack(self, position: Position) -> Next:
        """Support that reaches too few of the attackers is not spent."""
        battle = self.battle if has_support(position, self.battle) else replace(self.battle, support=0)
        for unit in position.board.units_in[battle.support]:
            position.support_given = position.support_given | {unit: position.support_given.get(unit, 0) + 1}
        position.ready &= ~battle.attackers
        position.fought |= battle.attackers | position.units_at(1 - position.phasing, battle.targets)
        return fight(position, battle)


class SupplyMode(PhasingDecision, frozen=True):
    kind = "supply-mode"
    case = "7.43"

    def actions(self, position: Position) -> Sequence[Action]:
        alone_in_zoc = position.units_at(GERMAN, position.zoc(SOVIET) & ~position.manned[GERMAN])  # 7.46
        units = position.board.supply_units & position.on_map & ~position.offensive & ~alone_in_zoc
        return (*position.board.on_units["commit"][units], DONE)

    def prompt(self, position: Position) -> str:
        return "Choose supply units to turn to Offensive Support. Each is used up when the Combat Phase ends."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return Rule("7.46", "Only a supply unit turns to Offensive Support, and not while alone in an enemy ZOC")

    def on_commit(self, position: Position, unit: Unit) -> Next:
        position.offensive |= unit.bit
        position.report(COMMITTED, unit, position.where[unit.index])
        return (self,)

    def on_done(self, position: Position) -> Next:
        return ()


class GiveSkis(PhasingDecision, frozen=True):
    kind = "skis"
    case = "8.51"

    left: int = SKI_MARKERS

    def actions(self, position: Position) -> Sequence[Action]:
        board, network = position.board, Network(position, SOVIET)
        hq = board.chart_unit(position.this_turn.ski_hq)
        origin = position.where[hq.index].bit & network.rear(network.sources) * (not position.disrupted & hq.bit)
        rifles = position.units_at(SOVIET, network.within(origin, SOVIET_RANGE)) & board.untried_of["rifle"]
        return (*board.on_units["ski"][rifles & ~position.impaired & ~position.skis], DONE)

    def prompt(self, position: Position) -> str:
        return f"Give skis to {'a rifle unit' if self.left == 1 else f'{self.left} rifle units'}: now or never."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        hq = position.board.chart_unit(position.this_turn.ski_hq).name
        return Rule(
            "8.51", f"Skis go to a rifle unit in good order that traces supply to {hq}, which needs a rear line"
        )

    def on_ski(self, position: Position, unit: Unit) -> Next:
        position.skis |= unit.bit
        position.report(SKIS, unit, position.where[unit.index])
        return (GiveSkis(self.left - 1),) if self.left > 1 else ()

    def on_done(self, position: Position) -> Next:
        return ()
