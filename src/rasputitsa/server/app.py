"""The web application: the API's routes, the table's files, and how errors are answered."""

import mimetypes
from urllib.parse import urlsplit

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from rasputitsa.core.errors import IllegalAction, RasputitsaError
from rasputitsa.server import game_routes, lobby_routes, staff_routes, table_routes
from rasputitsa.server.exchange import answer
from rasputitsa.server.guard import LOOPBACK_NAMES, Guard
from rasputitsa.server.lobby import Lobby
from rasputitsa.server.match import Stale
from rasputitsa.server.storage import StorageError


async def _refuse(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            return answer({"error": error.detail}, error.status_code, dict(error.headers or {}))
        case IllegalAction():
            return answer({"error": str(error), "reason": error.reason, "case": error.case}, 422)
        case _:
            status = 409 if isinstance(error, Stale) else 503 if isinstance(error, StorageError) else 422
            return answer({"error": str(error)}, status)


def create_app(
    lobby: Lobby, host: str = "127.0.0.1", public_url: str | None = None, host_key: str | None = None
) -> Starlette:
    """With a `host_key`, making and listing games needs it."""
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say otherwise, and modules then fail
    public = urlsplit(public_url or "")
    app = Starlette(
        routes=[
            *lobby_routes.ROUTES,
            *game_routes.ROUTES,
            *staff_routes.ROUTES,
            *table_routes.ROUTES,
            Mount("/", StaticFiles(packages=[("rasputitsa", "web")], html=True)),
        ],
        middleware=[
            Middleware(
                Guard,
                host_names=LOOPBACK_NAMES | {host.lower(), public.hostname or host.lower()},
                public_origin=f"{public.scheme}://{public.netloc.lower()}" if public_url else None,
            )
        ],
        exception_handlers=dict.fromkeys((HTTPException, RasputitsaError, ClientDisconnect), _refuse),
    )
    app.state.lobby = lobby
    app.state.host_key = host_key
    return app
