"""A Combat Phase: declaring attacks (7.2, 7.3; 8.2, 8.3)."""

from collections.abc import Iterator, Sequence

from rasputitsa.boards.bars import Bars, allowed, barring
from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action, Named, Rule
from rasputitsa.core.steps import Automatic, Next
from rasputitsa.core.wording import listed
from rasputitsa.games.motherland.battle import HOPELESS, battle_for, is_hopeless, strikers, strikes, toothless
from rasputitsa.games.motherland.decisions import PhasingDecision, StageDecision
from rasputitsa.games.motherland.movers import FROZEN, NOT_YOURS, RAILED, note_activity
from rasputitsa.games.motherland.pieces import AXIS, SOVIET, Hex, Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.resolution import end_battle, fight
from rasputitsa.hexwar.menus import END_PHASE

ATTACK, ALL = Action("attack"), Action("all")

HAS_FOUGHT = Rule("7.2.4|8.23", "A unit attacks once in a phase")
NO_STRENGTH = Rule("7.2.6|8.24", "A unit with no attack strength cannot attack")
NOT_ADJACENT = Rule("7.2.2|8.21", "An attacker must be next to the target, and not across a lake or the sea")
ONE_TO_MANY = Rule("7.3.1|8.34", "Only a unit that attacks alone may attack several hexes")
ALLIES_APART = Rule("7.3.1|8.36", "Two different allies of Germany never join in one attack")
NO_ENEMY = Rule("7.2.2|8.21", "There is no enemy unit there")
ATTACKED_ALREADY = Rule("7.2.5|8.23", "Those units have been attacked in this phase")
NO_ATTACKER = Rule("7.2.2|8.21", "No unit that can still attack is next to that hex")


def largest_parties(position: Position, units: int) -> list[int]:
    """Of those that may attack together: everybody, or else the Germans with each ally in turn."""
    board = position.board
    return [units & (nation | ~board.allied) for nation in board.allies if units & nation] or [units]


def viable_parties(position: Position, units: int, targets: int) -> Iterator[int]:
    """The largest that could reach the table. A unit across a major river may cost more than it brings (7.4.2)."""
    far_bank = position.board.map.major_rivers.across(targets)
    for party in largest_parties(position, units):
        if not is_hopeless(position, battle_for(position, party, targets)):
            yield party
        elif far_bank:
            rest = party & ~position.units_at(position.phasing, far_bank)
            if rest and not is_hopeless(position, battle_for(position, rest, targets)):
                yield rest


def why_not_target(position: Position, place: Hex) -> Rule | None:
    enemies = position.units(1 - position.phasing, place) if place.bit else 0
    if not enemies & ~position.fought:
        return ATTACKED_ALREADY if enemies else NO_ENEMY
    if not (units := strikers(position, place.bit) & position.ready):
        return NO_ATTACKER
    if not position.edition.has_minimum_odds:
        return None
    return None if any(viable_parties(position, units, place.bit)) else HOPELESS


def review_targets(position: Position, hexes: int = -1) -> None:
    """Weighing every hex at every decision would be slow, so only those that a battle has touched are done again."""
    terrain = position.board.map
    in_contact = position.present[1 - position.phasing] & terrain.grid.sides.across(position.present[position.phasing])
    fit = union([place.bit for place in terrain.hexes_in[in_contact & hexes] if not why_not_target(position, place)])
    position.targets = position.targets & ~hexes | fit


def review_attackers(position: Position) -> None:
    in_contact = strikers(position, position.present[1 - position.phasing])
    fresh = in_contact & ~position.frozen & ~position.railed & ~position.fought
    position.ready = fresh & ~toothless(position, fresh)


class CombatPhase(StageDecision, frozen=True):
    kind = "combat-phase"
    case = "7.1.1|8.0"

    def prepare(self, position: Position) -> None:
        board, side = position.board, position.phasing
        review_attackers(position)
        near_soviets = board.map.grid.sides.across(position.present[SOVIET])
        position.siege_in_contact = side == AXIS and bool(position.hexes_of(board.siege) & near_soviets)
        review_targets(position)

    def actions(self, position: Position) -> Sequence[Action]:
        return (*position.board.on_hexes["target"][position.targets], END_PHASE)

    def prompt(self, position: Position) -> str:
        return "Choose a hex to attack, or end the phase."

    def why_not(self, position: Position, action: Action) -> Rule | None:
        return why_not_target(position, action.target) if isinstance(action.target, Hex) else None

    def on_target(self, position: Position, place: Hex) -> Next:
        return (Declare(0, place.bit), self)


class Declare(PhasingDecision, frozen=True):
    kind = "declare"
    case = "7.1.2|8.1"
    is_draft = True
    always_ask = True

    attackers: int
    targets: int

    def attacker_bars(self, position: Position) -> Bars:
        board, attackers, beside = position.board, self.attackers, strikers(position, self.targets)
        bars = [
            (~(board.units_of[position.phasing] & position.on_map), NOT_YOURS),
            (position.fought | attackers, HAS_FOUGHT),
            (position.frozen, FROZEN),
            (position.railed, RAILED),
            (~beside, NOT_ADJACENT),
            (~position.ready, NO_STRENGTH),
            (-1 if self.targets & self.targets - 1 else 0, ONE_TO_MANY),
        ]
        if beside & board.allied or board.map.major_rivers.across(self.targets):
            for parties, rule in (
                (largest_parties(position, beside & position.ready), ALLIES_APART),
                (viable_parties(position, beside & position.ready, self.targets), HOPELESS),
            ):
                bars.append((~union([each for each in parties if each & attackers == attackers]), rule))
        return bars

    def joiners(self, position: Position) -> int:
        return allowed(position.ready, self.attacker_bars(position))

    def why_not_also(self, position: Position, place: Hex) -> Rule | None:
        if self.attackers.bit_count() != 1:
            return ONE_TO_MANY
        if not position.units(1 - position.phasing, place) & ~position.fought or place.bit & self.targets:
            return why_not_target(position, place) or ATTACKED_ALREADY
        if not strikes(position, self.attackers) & place.bit:
            return NOT_ADJACENT
        return (
            HOPELESS if is_hopeless(position, battle_for(position, self.attackers, self.targets | place.bit)) else None
        )

    def actions(self, position: Position) -> Sequence[Action]:
        board, attackers, joiners = position.board, self.attackers, self.joiners(position)
        found = board.on_units["add"][joiners]
        if joiners & joiners - 1 and len(largest_parties(position, joiners)) == 1:
            found += (ALL,)
        if attackers.bit_count() == 1:
            hexes = board.map.hexes_in[
                strikes(position, attackers) & position.present[1 - position.phasing] & ~self.targets
            ]
            found += board.on_hexes["target"][
                union([each.bit for each in hexes if not self.why_not_also(position, each)])
            ]
        return (
            (*found, ATTACK)
            if attackers and not is_hopeless(position, battle_for(position, attackers, self.targets))
            else found
        )

    def prompt(self, position: Position) -> str:
        return f"Choose the units that attack {listed(map(position.title, position.board.map.hexes_in[self.targets]))}."

    def subjects(self, position: Position) -> Sequence[Named]:
        return (*position.board.units_in[self.attackers], *position.board.map.hexes_in[self.targets])

    def why_not(self, position: Position, action: Action) -> Rule | None:
        match action.verb, action.target:
            case "add", Unit() as unit:
                return barring(unit, self.attacker_bars(position))
            case "target", Hex() as place:
                return self.why_not_also(position, place)
            case "attack", _ if self.attackers:
                return HOPELESS
        return None

    def on_add(self, position: Position, unit: Unit) -> Next:
        return (Declare(self.attackers | unit.bit, self.targets),)

    def on_all(self, position: Position) -> Next:
        return (Declare(self.attackers | self.joiners(position), self.targets),)

    def on_target(self, position: Position, place: Hex) -> Next:
        return (Declare(self.attackers, self.targets | place.bit),)

    def on_attack(self, position: Position) -> Next:
        battle = battle_for(position, self.attackers, self.targets)
        position.ready &= ~battle.attackers
        position.fought |= battle.attackers | battle.defenders
        note_activity(position, battle.attackers)
        others = position.on_map & ~battle.attackers & ~battle.defenders
        return (*fight(position, battle), AfterAttack(battle.origins | battle.targets, others))


class AfterAttack(Automatic[Position], frozen=True):
    """`others` are the units that were not in the battle. If one has been pushed or lost, anything may have changed."""

    hexes: int
    others: int

    def run(self, position: Position) -> Next:
        others = position.on_map & ~position.attackers & ~position.defenders
        is_contained = others == self.others and not any(unit.bit & others for unit in position.fled_from)
        end_battle(position)
        if not is_contained:
            review_attackers(position)
        review_targets(position, position.board.map.near(self.hexes, 1) if is_contained else -1)
        return ()
