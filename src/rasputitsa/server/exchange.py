"""Reading requests and writing answers, for all the routes."""

import asyncio
from hmac import compare_digest
from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from rasputitsa.core.errors import IllegalAction, quote
from rasputitsa.core.game import Game
from rasputitsa.server.lobby import Lobby
from rasputitsa.server.match import Match

LARGEST_REQUEST = 64_000
LONGEST_NUMBER = 12

T = TypeVar("T")


def answer(content: object, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    return Response(msgspec.json.encode(content), status, headers, "application/json")


async def read_bytes(request: Request, limit: int) -> bytes:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > limit:
            raise HTTPException(413, f"The request is larger than the limit of {limit:,} bytes")
    return bytes(data)


async def read_body(request: Request, shape: type[T]) -> T:
    try:
        return msgspec.json.decode(await read_bytes(request, LARGEST_REQUEST) or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise HTTPException(400, f"Cannot read the request: {error}") from None


def query_number(request: Request, name: str) -> int | None:
    text = request.query_params.get(name)
    if text is None:
        return None
    if not (text.isascii() and text.isdecimal() and len(text) <= LONGEST_NUMBER):
        raise HTTPException(400, f"{name} must be a whole number, not {quote(text)}")
    return int(text)


def lobby_of(request: Request) -> Lobby:
    lobby: Lobby = request.app.state.lobby
    return lobby


def require_host(request: Request) -> None:
    """Whoever can reach a loopback server is its host. Any other server asks for the key that it printed."""
    key = request.app.state.host_key
    if key is not None and not compare_digest(request.headers.get("x-host-key", "").encode(), key.encode()):
        raise HTTPException(401, "This needs the host's key: open the address that the server printed when it started")


def require_turn(game: Game, seat: str) -> None:
    if game.over:
        raise IllegalAction("The game is over")
    if game.to_act != seat:
        raise HTTPException(403, f"It is for {game.to_act} to act, not {seat}")


async def match_of(request: Request) -> Match:
    match = await lobby_of(request).find(request.path_params["id"])
    if match is None:
        raise HTTPException(404, "There is no game with that id")
    return match


async def viewer_of(request: Request) -> tuple[Match, str | None]:
    """The game, and the seat that the request's token holds; without a token, a spectator."""
    match = await match_of(request)
    authorization = request.headers.get("authorization")
    if authorization is None:
        return match, None
    scheme, _, token = authorization.partition(" ")
    seat = await asyncio.to_thread(lobby_of(request).store.seat_of, match.id, token.strip())
    if seat is None or scheme.lower() != "bearer":
        raise HTTPException(401, "That token holds no seat in this game", {"WWW-Authenticate": "Bearer"})
    return match, seat


async def player_of(request: Request) -> tuple[Match, str]:
    match, seat = await viewer_of(request)
    if seat is None:
        raise HTTPException(401, "Send your seat's token as 'Authorization: Bearer'", {"WWW-Authenticate": "Bearer"})
    return match, seat
