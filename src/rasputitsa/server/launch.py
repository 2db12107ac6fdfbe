"""Starts the server."""

import ipaddress
import socket
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn
from platformdirs import user_data_path

from rasputitsa.core.errors import RasputitsaError, quote
from rasputitsa.server.app import create_app
from rasputitsa.server.lobby import Lobby, new_secret
from rasputitsa.server.storage import Store

USUAL_PORTS = range(1941, 1961)


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, lobby: Lobby) -> None:
        super().__init__(config)
        self.lobby = lobby

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.lobby.close()  # or each open table's wait for a change would hold the shutdown up
        await super().shutdown(sockets)


def _listen(host: str, port: int | None) -> socket.socket:
    failure: Exception | None = None
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            listener = socket.create_server(
                (host, candidate), family=socket.AF_INET6 if ":" in host else socket.AF_INET
            )
        except (OSError, OverflowError, TypeError) as error:
            failure = error
        else:
            # Connections inherit this. Without it, each answer's body waits 40 ms behind its headers.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise RasputitsaError(f"Cannot listen on {quote(host)}: {failure}")


def _check_public_url(url: str) -> None:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/") and not parts.query:
            return
    raise RasputitsaError(f"The public URL must look like https://example.org, with no path, not {quote(url)}")


def serve(
    host: str = "127.0.0.1",
    port: int | None = None,
    data: Path | None = None,
    public_url: str | None = None,
    open_browser: bool = False,
) -> None:
    """Serve the table until interrupted. Without a port, the first free one from 1941 is taken."""
    if public_url is not None:
        _check_public_url(public_url)
    with _listen(host, port) as listener:
        bound, port = listener.getsockname()[:2]
        is_private = public_url is None and ipaddress.ip_address(bound).is_loopback
        host_key = None if is_private else new_secret()
        lobby = Lobby(Store(data or user_data_path("rasputitsa", appauthor=False)))
        name = "localhost" if ipaddress.ip_address(bound).is_unspecified else f"[{host}]" if ":" in host else host
        address = (public_url or f"http://{name}:{port}").rstrip("/") + ("/" if is_private else f"/#key={host_key}")
        print(f"Rasputitsa is at {address}", flush=True)
        print(f"Games are kept in {lobby.store.path}. Press Ctrl+C to stop.", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        app = create_app(lobby, host, public_url, host_key)
        config = uvicorn.Config(app, log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=3)
        with suppress(KeyboardInterrupt):
            _Server(config, lobby).run([listener])
        lobby.store.close()
