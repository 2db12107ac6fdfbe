"""Routes about the games as a whole: what can be played, starting, importing and coming back."""

import asyncio
from functools import cache

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rasputitsa.bots import DEFAULT_LEVEL, bot_names
from rasputitsa.catalog import GAMES, new_game, restore, rules_type
from rasputitsa.core.files import LARGEST_SAVE, decode_save
from rasputitsa.core.game import Game
from rasputitsa.drawing import draw_thumbnail
from rasputitsa.server.exchange import answer, lobby_of, match_of, read_body, read_bytes, require_host
from rasputitsa.server.lobby import new_secret, seating
from rasputitsa.server.match import HUMAN, listing_of


class Setup(Struct, forbid_unknown_fields=True):
    game: str
    scenario: str | None = None
    options: dict[str, str | bool] = {}
    seats: dict[str, str] = {}


class Claim(Struct, forbid_unknown_fields=True):
    invitation: str


async def catalog(request: Request) -> Response:
    games = [
        {
            "name": kind.name,
            "title": kind.title,
            "subtitle": kind.subtitle,
            "scenarios": kind.scenarios(kind.built_in_tables()),
            "options": kind.all_options,
        }
        for kind in map(rules_type, GAMES)
    ]
    return answer({"games": games, "bots": bot_names(), "default_bot": DEFAULT_LEVEL})


async def seats(request: Request) -> Response:
    """The seats depend on the scenario and options."""
    setup = await read_body(request, Setup)
    game = new_game(setup.game, setup.scenario, setup.options)
    return answer(
        {"seats": game.seats, "provenance": game.rules.provenance(), "idle_options": game.rules.idle_options()}
    )


@cache
def _thumbnail(game: str, scenario: str) -> str:
    opening = new_game(game, scenario)
    return draw_thumbnail(opening.rules.artwork(), opening.scene(None).tokens)


async def thumbnail(request: Request) -> Response:
    svg = await asyncio.to_thread(_thumbnail, request.path_params["game"], request.path_params["scenario"])
    return Response(svg, media_type="image/svg+xml")


async def _seat_players(request: Request, game: Game, wanted: dict[str, str]) -> Response:
    match, tokens, invitations = await lobby_of(request).create(game, seating(game, wanted))
    return answer({"id": match.id, "tokens": tokens, "invitations": invitations, "seats": match.seats})


async def create_game(request: Request) -> Response:
    require_host(request)
    setup = await read_body(request, Setup)
    return await _seat_players(request, new_game(setup.game, setup.scenario, setup.options), setup.seats)


async def _uploaded_game(request: Request) -> Game:
    require_host(request)
    data = await read_bytes(request, LARGEST_SAVE)
    return await asyncio.to_thread(lambda: restore(decode_save(data)))


async def inspect_save(request: Request) -> Response:
    game = await _uploaded_game(request)
    return answer(listing_of(game, seating(game, {})))


async def import_game(request: Request) -> Response:
    """The body is the save, and the query names who takes each seat."""
    return await _seat_players(request, await _uploaded_game(request), dict(request.query_params))


async def list_games(request: Request) -> Response:
    require_host(request)
    return answer({"games": await asyncio.to_thread(lobby_of(request).store.games)})


async def resume_game(request: Request) -> Response:
    """New tokens for the seats played at the host's screen, so that a cleared browser loses no game."""
    require_host(request)
    match = await match_of(request)
    tokens = {seat: new_secret() for seat, player in match.seats.items() if player == HUMAN}
    await asyncio.to_thread(lobby_of(request).store.add_tokens, match.id, tokens)
    return answer({"id": match.id, "tokens": tokens})


async def claim_seat(request: Request) -> Response:
    match, claim, token = await match_of(request), await read_body(request, Claim), new_secret()
    seat = await asyncio.to_thread(lobby_of(request).store.claim, match.id, claim.invitation, token)
    if seat is None:
        raise HTTPException(403, "That invitation is not valid, or has already been used")
    return answer({"id": match.id, "tokens": {seat: token}})


ROUTES = [
    Route("/api/catalog", catalog),
    Route("/api/catalog/seats", seats, methods=["POST"]),
    Route("/api/catalog/{game}/{scenario}/thumbnail.svg", thumbnail),
    Route("/api/games", list_games),
    Route("/api/games", create_game, methods=["POST"]),
    Route("/api/saves/inspect", inspect_save, methods=["POST"]),
    Route("/api/saves/import", import_game, methods=["POST"]),
    Route("/api/games/{id}/resume", resume_game, methods=["POST"]),
    Route("/api/games/{id}/claim", claim_seat, methods=["POST"]),
]
