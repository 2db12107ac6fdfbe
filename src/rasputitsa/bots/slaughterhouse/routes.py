"""Where pieces can go in this impulse, found by trying the legal actions."""

from collections.abc import Iterator

from msgspec import Struct

from rasputitsa.bots.lookahead import after_all, with_verb
from rasputitsa.bots.slaughterhouse.escorts import escort_changes, hand
from rasputitsa.core.actions import Action
from rasputitsa.core.state import State
from rasputitsa.games.slaughterhouse.movement import movement_factor
from rasputitsa.games.slaughterhouse.pieces import Area, Counter, Leader, Unit
from rasputitsa.games.slaughterhouse.position import Position


class Route(Struct, frozen=True):
    """The actions that take a piece to an Area, and the state just before the last of them."""

    piece: Counter
    area: Area
    actions: tuple[Action, ...]
    last_stop: State

    def outcome(self) -> State:
        return self.last_stop.after(self.actions[-1])


class Routes:
    """`moves` commit a piece to nothing; `entries` take a unit, with the best leader it can have, to the enemy."""

    def __init__(self, state: State, pieces: int) -> None:
        self.moves: list[Route] = []
        self.entries: dict[Area, list[Route]] = {}
        held = hand(state)
        for piece in state.position.board.counters_in[pieces]:
            if held is not None and piece is held.piece:
                self._explore(state, piece, ())
            elif (pick := Action("pick", piece)) in state.actions and _moves_by_itself(state.position, piece):
                self._explore(state.after(pick), piece, (pick,))

    def _explore(self, holding: State, piece: Counter, picking: tuple[Action, ...]) -> None:
        position = holding.position
        reached = position.where[piece.index].bit
        first_legs = list(self._legs(holding, piece, picking, reached))
        if holding.step.kind != "advance" or movement_factor(position, piece) == 1:
            return
        for leg in first_legs:
            reached |= leg.area.bit
        # Two routes to one Area differ only if one captures something on the way, so those are tried first.
        prizes = position.control[1 - piece.side] & position.board.urban
        for leg in sorted(first_legs, key=lambda leg: (-leg.area.row.vp, not leg.area.bit & prizes)):
            moved = leg.outcome()
            if moved.to_act is not None and hand(moved) is not None:
                for onward in self._legs(moved, piece, leg.actions, 0 if leg.area.bit & prizes else reached):
                    reached |= onward.area.bit

    def _legs(self, holding: State, piece: Counter, so_far: tuple[Action, ...], skipped: int) -> Iterator[Route]:
        """Records every step from here, and yields those that are moves."""
        position = holding.position
        may_attack = holding.step.kind != "march" and isinstance(piece, Unit)
        enemies = position.occupied[1 - piece.side] if may_attack else 0
        changes = escort_changes(holding, is_attacking=False)
        escorted = (after_all(holding, changes) or holding) if changes else holding
        for move in with_verb(holding, "move", "storm"):
            area = move.target
            assert isinstance(area, Area)
            if area.bit & skipped:
                continue
            if area.bit & enemies:
                entries = self.entries.setdefault(area, [])
                if all(entry.piece is not piece for entry in entries):
                    actions = (*so_far, *escort_changes(holding, is_attacking=True), move)
                    entries.append(Route(piece, area, actions, holding))
            if not area.bit & enemies & ~position.contested_at_start:
                self.moves.append(Route(piece, area, (*so_far, *changes, move), escorted))
                yield self.moves[-1]


def _moves_by_itself(position: Position, piece: Counter) -> bool:
    """A leader who is with his own unit goes where it goes, and Hitler stays at home."""
    if not isinstance(piece, Leader):
        return True
    own = position.face(piece).unit
    is_with_own = own is not None and position.where[own.index] is position.where[piece.index]
    return not is_with_own and piece is not position.board.hitler
