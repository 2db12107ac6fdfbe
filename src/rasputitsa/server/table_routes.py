"""Routes that feed the browser table: the board once, then each change, and the frames that replay it."""

import asyncio
from itertools import islice

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rasputitsa.core.game import Game
from rasputitsa.drawing import draw_board
from rasputitsa.server.batching import batched
from rasputitsa.server.exchange import answer, lobby_of, match_of, query_number, viewer_of
from rasputitsa.server.staging import stage

LONGEST_WAIT = 25
MOST_FRAMES = 60


async def board(request: Request) -> Response:
    match = await match_of(request)
    rules = match.game.rules
    return answer(
        {
            "game": rules.name,
            "title": rules.title,
            "scenario": next(each for each in rules.scenarios(rules.tables) if each.id == rules.scenario),
            "options": [{**asdict(option), "chosen": rules.options[option.name]} for option in rules.all_options],
            "seats": match.seats,
            "board": await asyncio.to_thread(draw_board, rules.artwork()),
            "glossary": rules.glossary(),
            "cards": rules.cards(),
            "summary": rules.summary(),
            "provenance": rules.provenance(),
        }
    )


async def table(request: Request) -> Response:
    """Given the `seq` and `length` that the client has, wait for a change and send only the new events."""
    match, seat = await viewer_of(request)
    seq, length = query_number(request, "seq"), query_number(request, "length")
    if seq is not None and "wait" in request.query_params and not lobby_of(request).is_closing:
        await match.wait_for_change(seq, LONGEST_WAIT)
    game = match.game
    since = 0
    # If `seq` and the length have moved by the same amount, there were only new actions, or only undoing.
    if seq is not None and length is not None and match.seq - seq == abs(game.length - length):
        since = min(length, game.length)
    is_acting = seat is not None and seat == game.to_act
    return answer(
        {
            "seq": match.seq,
            "length": game.length,
            "seat": seat,
            "to_act": game.to_act,
            "can_undo": seat is not None and game.can_undo(seat),
            "knows_secrets": game.view(seat).position != game.view(None).position,
            "result": game.result,
            "notices": match.notices,
            "prompt": game.preview().prompt if is_acting else None,
            "scene": stage(game.rules, game.scene(seat)),
            "since": since,
            "events": game.events(seat, since),
            "actors": [record.seat for record in game.records(since)],
        }
    )


def _frames(game: Game, seat: str | None, since: int, until: int, batch: int) -> list[dict[str, object]]:
    eventful = (frame for frame in islice(game.frames(seat, since), max(until - since, 0)) if frame.events)
    shown = islice(batched(eventful, batch), MOST_FRAMES)
    return [{**asdict(frame), "scene": stage(game.rules, frame.scene)} for frame in shown]


async def frames(request: Request) -> Response:
    match, seat = await viewer_of(request)
    since = query_number(request, "since") or 0
    until, batch = query_number(request, "until") or match.game.length, query_number(request, "batch") or 1
    return answer({"frames": await asyncio.to_thread(_frames, match.game.copy(), seat, since, until, batch)})


ROUTES = [
    Route("/api/games/{id}/board", board),
    Route("/api/games/{id}/table", table),
    Route("/api/games/{id}/frames", frames),
]
