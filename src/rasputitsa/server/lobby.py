"""All the server's games: making them, opening them, and knowing who holds each seat."""

import asyncio
from collections.abc import Mapping
from secrets import token_hex, token_urlsafe

from rasputitsa.bots import bot_names
from rasputitsa.core.errors import RasputitsaError, UnknownName, unknown
from rasputitsa.core.game import Game
from rasputitsa.server.match import HUMAN, INVITE, Match, listing_of
from rasputitsa.server.storage import SecretKind, Store

MOST_OPEN_MATCHES = 500


def new_secret() -> str:
    return token_urlsafe(24)


def seating(game: Game, wanted: Mapping[str, str]) -> dict[str, str]:
    """Who takes each seat; any that is not named goes to a person at this screen."""
    if game.header.dice == "manual":
        raise RasputitsaError("This game uses manual dice, which only the Python API can roll")
    players = [HUMAN, INVITE, *bot_names()]
    for seat, player in wanted.items():
        if seat not in game.seats:
            raise UnknownName(unknown("seat", seat, game.seats))
        if player not in players:
            raise UnknownName(unknown("player", player, players))
    return {seat: wanted.get(seat, HUMAN) for seat in game.seats}


class Lobby:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.is_closing = False
        self._open: dict[str, Match] = {}

    async def create(self, game: Game, seats: dict[str, str]) -> tuple[Match, dict[str, str], dict[str, str]]:
        """The match, with a token for each human seat and an invitation for each invited one."""
        tokens = {seat: new_secret() for seat, player in seats.items() if player == HUMAN}
        invitations = {seat: new_secret() for seat, player in seats.items() if player == INVITE}
        secrets: dict[str, tuple[SecretKind, str]] = {token: ("token", seat) for seat, token in tokens.items()}
        secrets |= {invitation: ("invitation", seat) for seat, invitation in invitations.items()}
        match = Match(self.store, token_hex(12), game, seats, 0)
        await asyncio.to_thread(self.store.create, match.id, game.to_save(), listing_of(game, seats), secrets)
        return self._keep(match), tokens, invitations

    async def find(self, id: str) -> Match | None:
        if id in self._open:
            self._open[id] = self._open.pop(id)  # now the most recently used
            return self._open[id]
        match = await asyncio.to_thread(Match.read, self.store, id)
        return None if match is None else self._keep(match)

    def _keep(self, match: Match) -> Match:
        if len(self._open) >= MOST_OPEN_MATCHES:
            self._open.pop(next((each.id for each in self._open.values() if each.is_idle), ""), None)
        match = self._open.setdefault(match.id, match)  # two requests may have read it at once
        match.prompt_bots()
        return match

    def close(self) -> None:
        self.is_closing = True
        for match in self._open.values():
            match.stop_bots()
            match.wake_watchers()
