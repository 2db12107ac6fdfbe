"""Routes by which a player asks a bot for help, and watches one think."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rasputitsa.server.exchange import answer, match_of, player_of, read_body, require_turn
from rasputitsa.server.match import Stale


class Consultation(Struct, forbid_unknown_fields=True):
    seq: int
    level: Literal["staff", "general"] = "general"
    units: Annotated[frozenset[str], Meta(max_length=2000)] | None = None  # the only ones that it may use


async def counsel(request: Request) -> Response:
    (match, seat), wanted = await player_of(request), await read_body(request, Consultation)
    if wanted.seq != match.seq:
        raise Stale
    require_turn(match.game, seat)
    advice, reason = await match.consult(wanted.level, wanted.units)
    return answer({**asdict(advice), "reason": reason})


async def progress(request: Request) -> Response:
    return answer({"progress": (await match_of(request)).progress})


ROUTES = [
    Route("/api/games/{id}/counsel", counsel, methods=["POST"]),
    Route("/api/games/{id}/progress", progress),
]
