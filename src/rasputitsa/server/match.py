"""A stored game that is open in memory, and the bots that play in it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from rasputitsa.bots import bot_names, make_bot
from rasputitsa.bots.counsel import Counsel, counsel
from rasputitsa.bots.staff import GeneralBot, StaffBot
from rasputitsa.catalog import restore
from rasputitsa.core.actions import Action
from rasputitsa.core.errors import RasputitsaError
from rasputitsa.core.game import Game
from rasputitsa.server.storage import Listing, Overtaken, StorageError, Store
from rasputitsa.server.thinking import Thinker

HUMAN, INVITE = "human", "invite"
MOST_BOT_ACTIONS_AT_ONCE = 100
SECONDS_BEFORE_RETRY = 5


class Stale(RasputitsaError):
    """The game has moved on since the client last looked."""

    def __init__(self) -> None:
        super().__init__("The game has moved on since that view; look again before you act")


def listing_of(game: Game, seats: dict[str, str]) -> Listing:
    outcome = "" if game.result is None else game.result.summary
    return Listing(game.rules.name, game.rules.scenario, seats, game.scene(None).period, game.to_act, outcome)


class Match:
    """`game` is only ever replaced, and only by one that is already stored, so readers need no lock."""

    def __init__(self, store: Store, id: str, game: Game, seats: dict[str, str], seq: int) -> None:
        self.id = id
        self.game = game
        self.seats = seats
        self.seq = seq
        self.notices = list(game.notices)
        self.watchers = 0
        self._store = store
        self._writing = asyncio.Lock()
        self._changed = asyncio.Event()
        self._thinking: asyncio.Task[None] | None = None
        # One save and the same moves then give one game. A bot's dice come from a hash, and tell it nothing.
        seed = game.header.seed
        self._bots = {
            seat: Thinker(player, make_bot(player, f"{seat} {seed}"), self._notify)
            for seat, player in seats.items()
            if player in bot_names()
        }
        self._consulting = asyncio.Lock()
        self._adviser: tuple[object, Thinker] | None = None  # the last one asked, and what for

    @classmethod
    def read(cls, store: Store, id: str) -> "Match | None":
        """Blocks. If today's rules refuse the last actions, the database is told that they were set aside."""
        found = store.read(id)
        if found is None:
            return None
        save, listing, seq = found
        game = restore(save, "The stored game")
        if game.notices:
            resumed = game.to_save()
            store.update(id, seq, seq + 1, listing_of(game, listing.seats), 0, resumed.records, resumed.set_aside)
            seq += 1
        return cls(store, id, game, listing.seats, seq)

    @property
    def is_idle(self) -> bool:
        return not self.watchers and not self._writing.locked() and (self._thinking is None or self._thinking.done())

    async def change(self, seq: int, edit: Callable[[Game], None]) -> None:
        """Edit a copy of the game as it stood at `seq`, store it, and only then let anyone see it."""
        async with self._writing:
            if seq != self.seq:
                raise Stale
            edited = self.game.copy()
            edit(edited)
            await self._commit(edited)
        self.prompt_bots()

    async def _commit(self, edited: Game) -> None:
        since = min(self.game.length, edited.length)
        seq = self.seq + abs(edited.length - self.game.length)
        listing, records = listing_of(edited, self.seats), edited.records(since)
        try:
            await asyncio.to_thread(self._store.update, self.id, self.seq, seq, listing, since, records)
        except Overtaken:
            current = await asyncio.to_thread(Match.read, self._store, self.id)
            assert current is not None
            self._publish(current.game, current.seq)
            self.prompt_bots()
            raise Stale from None
        self._publish(edited, seq)

    def _publish(self, game: Game, seq: int) -> None:
        self.game, self.seq = game, seq
        self.wake_watchers()

    def wake_watchers(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def wait_for_change(self, seq: int, seconds: float) -> None:
        if seq == self.seq:
            self.watchers += 1
            try:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), seconds)
            finally:
                self.watchers -= 1

    @property
    def progress(self) -> float | None:
        """Of the search that a bot or an adviser is making, if any."""
        if self._adviser is not None and self._consulting.locked():
            return self._adviser[1].progress
        thinker = self._bots.get(self.game.to_act or "")
        return None if thinker is None else thinker.progress

    async def consult(self, level: str, units: frozenset[str] | None) -> tuple[Counsel, str]:
        """For the seat to act, with a reason. The adviser is kept, since its plan outlasts a roll."""
        game = self.game.copy()
        async with self._consulting:
            task = game.to_act, level, units
            if self._adviser is None or self._adviser[0] != task:
                bot = (GeneralBot if level == "general" else StaffBot)(0, scope=units)
                self._adviser = task, Thinker(level, bot, self._notify)
            adviser, reasons = self._adviser[1], list[str]()

            def choose(imagined: Game) -> Action:
                action = adviser.choose(imagined)
                reasons.append(adviser.reason)
                return action

            advice = await asyncio.to_thread(counsel, game, choose)
        return advice, next(filter(None, reasons[::-1] if not advice.actions else reasons), "")

    def prompt_bots(self) -> None:
        if self.game.to_act in self._bots and (self._thinking is None or self._thinking.done()):
            self._thinking = asyncio.create_task(self._play_bots())

    def stop_bots(self) -> None:
        if self._thinking is not None:
            self._thinking.cancel()

    async def _play_bots(self) -> None:
        while self.game.to_act in self._bots:
            seq = self.seq
            played = await asyncio.to_thread(self._think, self.game.copy())
            try:
                async with self._writing:
                    if seq == self.seq:
                        await self._commit(played)
            except Stale:
                continue
            except StorageError as error:
                self._notify(f"The computer's move could not be stored, and will be tried again. {error}")
                self.wake_watchers()
                await asyncio.sleep(SECONDS_BEFORE_RETRY)

    def _think(self, game: Game) -> Game:
        """In a worker thread: one bot's run of decisions."""
        seat = game.to_act
        assert seat is not None
        for _ in range(MOST_BOT_ACTIONS_AT_ONCE):
            if game.to_act != seat:
                break
            game.apply(self._bots[seat].choose(game))
        game.records(game.length)  # write the records here rather than in the request loop
        return game

    def _notify(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)
