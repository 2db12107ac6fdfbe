"""The traps of the rules, which the table names before they spring."""

from rasputitsa.boards.sets import union
from rasputitsa.core.actions import Action
from rasputitsa.core.guides import Caution
from rasputitsa.core.state import State
from rasputitsa.core.wording import counted, listed
from rasputitsa.games.motherland.air import grounded
from rasputitsa.games.motherland.battle import Battle
from rasputitsa.games.motherland.combat import ATTACK
from rasputitsa.games.motherland.movers import free_to_move
from rasputitsa.games.motherland.pieces import Unit
from rasputitsa.games.motherland.position import Position
from rasputitsa.games.motherland.results import bystanders
from rasputitsa.games.motherland.stacking import overstacked
from rasputitsa.games.motherland.supply import assess
from rasputitsa.games.motherland.table.forecasts import Change, burning_note, carriers, some_of
from rasputitsa.games.motherland.table.precedence import MARCHES, closed_by
from rasputitsa.games.motherland.table.proposals import casualties_of
from rasputitsa.games.motherland.table.prospects import prospects
from rasputitsa.hexwar.menus import DONE, END_PHASE
from rasputitsa.hexwar.table.overlays import ids


def _caution(position: Position, topic: str, triggers: tuple[str, ...], text: str, case: str, units: int) -> Caution:
    return Caution(topic, triggers, text, position.cite(case), ids(position, position.hexes_of(units)))


def out_of_order(position: Position, rank: int) -> list[Caution]:
    """For the first leg of a move of this rank."""
    closed = closed_by(position, rank)
    if not closed:
        return []
    is_grave, units = MARCHES in closed, union(closed.values())
    who = (
        f"{some_of(position, closed[MARCHES])} will not march"
        if is_grave
        else f"{some_of(position, units)} could still use {'that' if len(closed) == 1 else 'them'}"
    )
    text = f"This move closes {listed(closed)} for the phase: {who}."
    topic = "moves that close normal movement" if is_grave else "moves that close sea and strategic movement"
    return [
        _caution(
            position,
            topic,
            ("move", "overrun"),
            text,
            "3.2|5.33" if is_grave else "3.5.2|3.0",
            closed[MARCHES] if is_grave else units,
        )
    ]


def crowding(position: Position, trigger: Action) -> list[Caution]:
    side = position.phasing
    hexes = position.board.map.hexes_in[overstacked(position, side)]
    if not hexes:
        return []
    who = "The enemy" if position.edition.opponent_culls else "You"
    text = f"Overstacked: {listed(map(position.title, hexes))}. {who} will eliminate units there until it is legal."
    return [Caution("", (str(trigger),), text, position.cite("4.0.7|4.18"), list(map(str, hexes)))]


def isolation(position: Position) -> list[Caution]:
    """As a side's last movement phase ends; and for the Axis, also the last in which depots move."""
    board, side = position.board, position.phasing
    is_last_turn = position.turn == board.scenario.last_turn
    if is_last_turn and not position.edition.has_closing_supply_phase:
        return []
    if position.stage == "axis-movement" and not carriers(position, free_to_move(position)):
        return []
    found = assess(position, [side])
    leaving = found.out_of_supply & (board.hqs | board.leaders | board.airbases)
    isolated = found.isolated & ~leaving & ~board.hqs
    fates = [f"{some_of(position, isolated)} will be isolated, and roll for attrition"] * bool(isolated)
    fates += [f"{some_of(position, leaving)} will be out of supply, and leave the map"] * bool(leaving)
    if not fates:
        return []
    text = f"If nothing changes before the next Supply Phase, {'; '.join(fates)}."
    text += " Depots and HQs do not move again before then." * (position.stage == "axis-movement")
    return [_caution(position, "isolation", (str(END_PHASE),), text, "10.5|9.58", isolated | leaving)]


def end_of_movement(position: Position) -> list[Caution]:
    return crowding(position, END_PHASE) + isolation(position)


def idle_fleets(position: Position) -> list[Caution]:
    bases = grounded(position)
    text = f"{counted(bases.bit_count(), 'air fleet')} will stay on the ground for the whole turn."
    return [_caution(position, "air fleets left unplaced", (str(DONE),), text, "12.1.2|10.11", bases)] * bool(bases)


def wasted_depot(position: Position, action: Action, depot: Unit, found: Change) -> list[Caution]:
    text = burning_note(position, found)
    return [
        _caution(
            position,
            "depots that feed nobody or break a chain",
            (str(action),),
            text,
            "10.2.4|9.26",
            depot.bit | found.lost,
        )
    ] * (not found.gained or bool(found.lost))


def bystanders_at_risk(position: Position, battle: Battle) -> list[Caution]:
    """They perish if the attackers of their hex retreat or die."""
    board, units = position.board, bystanders(position, battle, battle.origins)
    if not units:
        return []
    stacks = (position.stacks[place] & battle.attackers for place in board.map.hexes_in[position.hexes_of(units)])
    steps = min(sum(map(position.steps, board.units_in[stack])) for stack in stacks)
    effects = ((result.attacker, chance) for result, chance in prospects(position, battle).results.items())
    risk = sum(chance for each, chance in effects if each.is_elimination or each.may_retreat or each.number >= steps)
    text = (
        f"Not in this attack, but stacked with it: {position.titles(units)}. They are eliminated if the attackers "
        f"there retreat or die, and {max(risk, 0.01):.0%} of the results could bring that about."
    )
    return [_caution(position, "attacks that risk bystanders", (str(ATTACK),), text, "7.9.10", units)] * bool(risk)


def deadly_retreats(state: State) -> list[Caution]:
    """Each way of giving ground that eliminates a unit, even if the rest of the retreat is made as well as may be."""
    position, found = state.position, []
    for action in (action for action in state.actions if action.verb in ("give-ground", "retreat")):
        if dead := casualties_of(state, action):
            text = f"This retreat eliminates {position.titles(dead)}."
            found.append(_caution(position, "", (str(action),), text, "7.10.7|8.103", dead))
    return found
