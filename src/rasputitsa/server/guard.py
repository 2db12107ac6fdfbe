"""Keeps other sites' pages away from the server, and sets the headers that keep the table's own page safe."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK_NAMES = frozenset({"localhost", "127.0.0.1", "::1"})
SAFETY_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def _host_name(host: str) -> str | None:
    try:
        parts = urlsplit(f"//{host}")
    except ValueError:
        return None
    return parts.hostname if parts.netloc == host and "@" not in host else None


class Guard:
    """A foreign Host header is a DNS rebinding; a foreign Origin is another site's script or form."""

    def __init__(self, app: ASGIApp, host_names: frozenset[str], public_origin: str | None) -> None:
        self.app = app
        self.host_names = host_names
        self.public_origin = public_origin

    def _fault(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if _host_name(host) not in self.host_names:
            return "This server does not answer to that host name; to use another, start it with --public-url"
        if origin is not None and origin not in (f"http://{host}", self.public_origin):
            return "Requests from other sites are refused"
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(SAFETY_HEADERS)
            await send(message)

        fault = None if scope["type"] == "lifespan" else self._fault(Headers(scope=scope))
        await (self.app if fault is None else JSONResponse({"error": fault}, 403))(scope, receive, send_safely)
