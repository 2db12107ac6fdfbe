"""Games in SQLite: the same header and records as a save file, committed before anyone is told."""

import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Raw, Struct

from rasputitsa.core.errors import BadSave, RasputitsaError
from rasputitsa.core.files import StoredRecords
from rasputitsa.core.records import Header, Record, Save

SCHEMA_VERSION = 1
SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY, seq INTEGER NOT NULL, updated REAL NOT NULL, listing BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS headers (game TEXT PRIMARY KEY, header BLOB NOT NULL, set_aside BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS records (
    game TEXT NOT NULL, number INTEGER NOT NULL, record BLOB NOT NULL, PRIMARY KEY (game, number)
);
CREATE TABLE IF NOT EXISTS secrets (
    hash TEXT PRIMARY KEY, kind TEXT NOT NULL, game TEXT NOT NULL, seat TEXT NOT NULL
);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""

SecretKind = Literal["token", "invitation"]


class StorageError(RasputitsaError):
    """The database could not be read or written. Nothing was changed."""


class Overtaken(Exception):
    """Another server on the same database has changed the game."""


class Listing(Struct, frozen=True):
    """What the start page shows of a game without opening it. `seats` gives "human", "invite" or a bot for each."""

    game: str
    scenario: str
    seats: dict[str, str]
    period: str
    to_act: str | None
    outcome: str


class StoredGame(Struct, frozen=True):
    id: str
    updated: float
    listing: Listing | None  # None if it cannot be read


class Store:
    """Safe to call from any thread."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "games.sqlite"
        self._lock = threading.Lock()
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._connection = sqlite3.connect(self.path, check_same_thread=False)
            (version,) = self._connection.execute("PRAGMA user_version").fetchone()
            if version > SCHEMA_VERSION:
                self._connection.close()
                raise StorageError(f"{self.path} was written by a newer Rasputitsa; upgrade to open it")
            self._connection.execute("PRAGMA journal_mode = WAL")
            self._connection.execute("PRAGMA synchronous = FULL")
            self._connection.executescript(SCHEMA)
        except (OSError, sqlite3.Error) as error:
            raise StorageError(f"Cannot keep games in {self.path}: {error}") from None

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._connection:
                yield self._connection
        except sqlite3.Error as error:
            raise StorageError(f"The database failed, so nothing was changed: {error}") from None

    def create(self, game: str, save: Save, listing: Listing, secrets: Mapping[str, tuple[SecretKind, str]]) -> None:
        """`secrets` gives the kind and seat of each."""
        with self._transaction() as database:
            database.execute("INSERT INTO games VALUES (?, 0, ?, ?)", (game, time.time(), _json(listing)))
            database.execute("INSERT INTO headers VALUES (?, ?, ?)", (game, _json(save.header), _json(save.set_aside)))
            _write_records(database, game, 0, save.records)
            for secret, (kind, seat) in secrets.items():
                _add_secret(database, secret, kind, game, seat)

    def update(
        self,
        game: str,
        old_seq: int,
        new_seq: int,
        listing: Listing,
        since: int,
        records: Sequence[Record],
        set_aside: Sequence[Record] | None = None,
    ) -> None:
        """Replace the records from number `since` on."""
        with self._transaction() as database:
            cursor = database.execute(
                "UPDATE games SET seq = ?, updated = ?, listing = ? WHERE id = ? AND seq = ?",
                (new_seq, time.time(), _json(listing), game, old_seq),
            )
            if cursor.rowcount != 1:
                raise Overtaken
            _write_records(database, game, since, records)
            if set_aside is not None:
                database.execute("UPDATE headers SET set_aside = ? WHERE game = ?", (_json(set_aside), game))

    def read(self, game: str) -> tuple[Save, Listing, int] | None:
        """The save, the listing and the sequence number."""
        with self._transaction() as database:
            database.execute("BEGIN")  # so that both queries see one moment
            found = database.execute(
                "SELECT header, set_aside, listing, seq FROM games JOIN headers ON game = id WHERE id = ?", (game,)
            ).fetchone()
            rows = database.execute("SELECT record FROM records WHERE game = ? ORDER BY number", (game,)).fetchall()
        if found is None:
            return None
        header, set_aside, listing, seq = found
        try:
            save = Save(
                header=msgspec.json.decode(header, type=Header),
                records=StoredRecords([Raw(record) for (record,) in rows], "The stored game"),
                set_aside=msgspec.json.decode(set_aside, type=tuple[Record, ...]),
            )
            return save, msgspec.json.decode(listing, type=Listing), seq
        except msgspec.DecodeError as error:
            raise BadSave(f"The stored game is damaged: {error}") from None

    def games(self) -> list[StoredGame]:
        """The most recently played first."""
        with self._transaction() as database:
            rows = database.execute("SELECT id, updated, listing FROM games ORDER BY updated DESC").fetchall()
        return [StoredGame(game, updated, _listing_or_none(listing)) for game, updated, listing in rows]

    def seat_of(self, game: str, token: str) -> str | None:
        with self._transaction() as database:
            return _seat(database, token, "token", game)

    def add_tokens(self, game: str, tokens: Mapping[str, str]) -> None:
        with self._transaction() as database:
            for seat, token in tokens.items():
                _add_secret(database, token, "token", game, seat)

    def claim(self, game: str, invitation: str, token: str) -> str | None:
        """Exchange an invitation, once, for a token. Returns its seat."""
        with self._transaction() as database:
            database.execute("BEGIN IMMEDIATE")
            seat = _seat(database, invitation, "invitation", game)
            if seat is not None:
                database.execute("DELETE FROM secrets WHERE hash = ?", (_hash(invitation),))
                _add_secret(database, token, "token", game, seat)
            return seat


def _json(value: object) -> bytes:
    return msgspec.json.encode(value)


def _hash(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def _listing_or_none(data: bytes) -> Listing | None:
    try:
        return msgspec.json.decode(data, type=Listing)
    except msgspec.DecodeError:
        return None


def _write_records(database: sqlite3.Connection, game: str, since: int, records: Sequence[Record]) -> None:
    database.execute("DELETE FROM records WHERE game = ? AND number >= ?", (game, since))
    rows = [(game, number, _json(record)) for number, record in enumerate(records, since)]
    database.executemany("INSERT INTO records VALUES (?, ?, ?)", rows)


def _add_secret(database: sqlite3.Connection, secret: str, kind: SecretKind, game: str, seat: str) -> None:
    database.execute("INSERT INTO secrets VALUES (?, ?, ?, ?)", (_hash(secret), kind, game, seat))


def _seat(database: sqlite3.Connection, secret: str, kind: SecretKind, game: str) -> str | None:
    query = "SELECT seat FROM secrets WHERE hash = ? AND kind = ? AND game = ?"
    found = database.execute(query, (_hash(secret), kind, game)).fetchone()
    return None if found is None else str(found[0])
