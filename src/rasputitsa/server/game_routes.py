"""Routes that play one game. They mirror the Python API."""

import asyncio
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rasputitsa.core.errors import IllegalAction
from rasputitsa.core.game import Game
from rasputitsa.core.records import Save
from rasputitsa.server.exchange import answer, player_of, query_number, read_body, require_host, require_turn, viewer_of
from rasputitsa.server.match import INVITE, Match
from rasputitsa.server.staging import stage

Actions = Annotated[list[str], Meta(max_length=100)]


class Move(Struct, forbid_unknown_fields=True):
    """One action, or several that are stored together or not at all."""

    seq: int
    action: str | None = None
    actions: Annotated[list[str], Meta(max_length=1000)] = []  # enough for a delegated phase


class Undo(Struct, forbid_unknown_fields=True):
    seq: int | None = None
    gesture: bool = False  # go on undoing until no piece is left in hand


class Plan(Struct, forbid_unknown_fields=True):
    actions: Actions = []


class Question(Struct, forbid_unknown_fields=True):
    action: str
    after: Actions = []


def _view(match: Match, seat: str | None) -> Response:
    game = match.game
    return answer({"id": match.id, "seq": match.seq, "length": game.length, **asdict(game.view(seat))})


async def view(request: Request) -> Response:
    return _view(*await viewer_of(request))


async def act(request: Request) -> Response:
    (match, seat), move = await player_of(request), await read_body(request, Move)
    if (move.action is None) == (not move.actions):
        raise HTTPException(400, "Send either 'action' or a list of 'actions'")

    def play(game: Game) -> None:
        require_turn(game, seat)
        if move.actions:
            # Refuses a list that runs on past a roll, which could try its luck twice.
            game.preview(move.actions, with_prompt=False)
        for action in move.actions if move.action is None else [move.action]:
            game.apply(action)

    await match.change(move.seq, play)
    return _view(match, seat)


async def undo(request: Request) -> Response:
    (match, seat), wanted = await player_of(request), await read_body(request, Undo)

    def take_back(game: Game) -> None:
        while True:
            (undone,) = game.records(game.length - 1)
            game.undo(seat)
            step, position = game.state.step, game.state.position
            is_mid_gesture = step.is_draft or undone.action in map(str, step.further_legs(position))
            if not (wanted.gesture and is_mid_gesture and game.can_undo(seat)):
                return

    await match.change(match.seq if wanted.seq is None else wanted.seq, take_back)
    return _view(match, seat)


async def preview(request: Request) -> Response:
    (match, seat), plan = await player_of(request), await read_body(request, Plan)
    require_turn(match.game, seat)
    seen = match.game.preview(plan.actions)
    return answer({**asdict(seen), "seq": match.seq, "scene": stage(match.game.rules, seen.scene)})


async def why_not(request: Request) -> Response:
    (match, seat), question = await player_of(request), await read_body(request, Question)
    require_turn(match.game, seat)
    if match.game.preview(question.after, with_prompt=False).barrier:
        raise IllegalAction("'after' cannot include a roll, a reveal or a change of player")
    imagined = match.game.imagine(seat)
    for action in question.after:
        imagined.apply(action)
    refusal = imagined.why_not(question.action)
    if refusal is None:
        return answer({"legal": True})
    return answer({"legal": False, "reason": refusal.reason, "case": refusal.case})


async def advice(request: Request) -> Response:
    (match, seat), question = await player_of(request), await read_body(request, dict[str, object])
    require_turn(match.game, seat)
    return answer(match.game.advise(question))


async def events(request: Request) -> Response:
    match, seat = await viewer_of(request)
    return answer({"events": match.game.events(seat, query_number(request, "since") or 0), "length": match.game.length})


def _download(save: Save) -> Response:
    name = "".join(
        letter for letter in save.header.scenario if letter.isascii() and (letter.isalnum() or letter == "-")
    )
    return answer(save, headers={"Content-Disposition": f'attachment; filename="{save.header.game}-{name}.json"'})


async def export(request: Request) -> Response:
    match, seat = await viewer_of(request)
    return _download(await asyncio.to_thread(match.game.copy().export, seat))


async def save(request: Request) -> Response:
    """The complete save holds the seed, so it is withheld while anyone plays from afar."""
    match, seat = await viewer_of(request)
    if seat is None:
        require_host(request)
    if INVITE in match.seats.values() and not match.game.over:
        raise HTTPException(403, "A running game with remote players offers only exports")
    return _download(match.game.to_save())


ROUTES = [
    Route("/api/games/{id}/view", view),
    Route("/api/games/{id}/actions", act, methods=["POST"]),
    Route("/api/games/{id}/undo", undo, methods=["POST"]),
    Route("/api/games/{id}/preview", preview, methods=["POST"]),
    Route("/api/games/{id}/why-not", why_not, methods=["POST"]),
    Route("/api/games/{id}/advice", advice, methods=["POST"]),
    Route("/api/games/{id}/events", events),
    Route("/api/games/{id}/export", export),
    Route("/api/games/{id}/save", save),
]
