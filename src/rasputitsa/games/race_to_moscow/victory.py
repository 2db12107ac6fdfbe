"""Both ways of ending the game, and the tie-breaks (5, 13.5, 14.9)."""

from rasputitsa.core.events import Report
from rasputitsa.core.position import Result
from rasputitsa.core.wording import counted
from rasputitsa.games.race_to_moscow.pieces import SOVIET
from rasputitsa.games.race_to_moscow.position import Group, Position

ENDED = Report("end", "{0}", "5")


def scores(position: Position) -> dict[str, int]:
    """The Soviet player's medals are those still on the board (14.9)."""
    found = {group.colour.id: group.medals for group in position.groups if group.control}
    return found | {SOVIET: sum(position.medals)} if position.variant.soviet_player else found


def linked_to_base(group: Group) -> int:
    return group.colour.graph.reach(group.colour.main_base.bit, group.control)


def check_sudden_victory(position: Position) -> None:
    """Holding a Victory area wins as soon as a chain of one's own areas joins it to the Main Supply Base."""
    for group in (position.group, *position.groups):
        held = group.control & group.colour.goals
        if held and (linked := held & linked_to_base(group)):
            city = position.board.areas_in[linked][0]
            summary = f"{group.colour.title} holds {city}, with a chain of areas back to {group.colour.main_base}."
            winners = position.variant.seating.colours if position.variant.shared_victory else (group.colour.id,)
            _end(position, winners, "Victory area", summary)
            return


def end_by_medals(position: Position) -> None:
    variant, left = position.variant, sum(position.medals)
    why = "The Soviet pool ran out" if position.is_last_round else f"Round {position.round} is the last allowed"
    # Later in the order wins a full tie, and `max` keeps the first that it meets.
    best = max(reversed(position.playing), key=lambda group: (group.medals, group.encircled))
    if variant.total_war or (variant.players == 1 and not variant.soviet_player):
        winners = (SOVIET,) * variant.soviet_player
        _end(position, winners, "Defeat", f"{why}, and no Victory area was taken and linked to its base.")
    elif variant.soviet_player and left > best.medals:
        summary = f"{why}. The Soviets keep {counted(left, 'medal')}, against {best.colour.title}'s {best.medals}."
        _end(position, (SOVIET,), "Medals", summary)
    else:
        summary = f"{why}. {best.colour.title} wins with {counted(best.medals, 'medal')}{_tie_break(position, best)}."
        _end(position, (best.colour.id,), "Medals", summary)


def _tie_break(position: Position, best: Group) -> str:
    level = [group for group in position.playing if group is not best and group.medals == best.medals]
    if not level:
        return ""
    if all(group.encircled < best.encircled for group in level):
        return ", and more encircled Soviet cards to break the tie"
    return ", and the later place in the turn order to break the tie"


def _end(position: Position, winners: tuple[str, ...], level: str, summary: str) -> None:
    position.report(ENDED, summary)
    position.result = Result(winners, scores(position), level, summary)
