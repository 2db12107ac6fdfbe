"""The HTTP API and the table that it serves."""

from rasputitsa.server.launch import serve

__all__ = ["serve"]
