"""Saves as JSON."""

import os
from codecs import BOM_UTF8
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from secrets import token_hex
from typing import overload

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from rasputitsa.core.errors import BadSave, RasputitsaError
from rasputitsa.core.records import FORMAT, VERSION, Header, Record, Save

LARGEST_SAVE = 64_000_000
UNREADABLE = (UnicodeDecodeError, msgspec.DecodeError, RecursionError)


class _Label(Struct):
    format: object = None
    version: object = None


class _Outline(Struct):
    """A save whose records have been told apart, but not read."""

    format: str
    version: int
    header: Header
    records: list[Raw]
    set_aside: tuple[Record, ...] = ()


class StoredRecords(Sequence[Record]):
    """Reads each record when it is first wanted, so that a long game opens as quickly as a short one."""

    def __init__(self, encoded: Sequence[Raw], name: str) -> None:
        self.encoded = encoded
        self._name = name
        self._read: dict[int, Record] = {}

    def before(self, number: int) -> "StoredRecords":
        return StoredRecords(self.encoded[:number], self._name)

    def __len__(self) -> int:
        return len(self.encoded)

    @overload
    def __getitem__(self, at: int) -> Record: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[Record, ...]: ...
    def __getitem__(self, at: int | slice) -> Record | tuple[Record, ...]:
        if isinstance(at, slice):
            return tuple(map(self.__getitem__, range(len(self))[at]))
        if at not in self._read:
            try:
                self._read[at] = msgspec.json.decode(self.encoded[at], type=Record)
            except UNREADABLE as error:
                raise BadSave(f"{self._name} is a damaged save: record {at}: {error}") from None
        return self._read[at]


def encode_save(save: Save) -> bytes:
    return msgspec.json.encode(save)


def decode_save(data: bytes, name: str = "This file") -> Save:
    save = open_save(data, name)
    return replace(save, records=save.records[:])


def open_save(data: bytes, name: str = "This file") -> Save:
    """As `decode_save`, but a damaged record is found only when it is read."""
    if len(data) > LARGEST_SAVE:
        raise BadSave(f"{name} is larger than the {LARGEST_SAVE // 1_000_000} MB that a save may be")
    data = data.removeprefix(BOM_UTF8)
    try:
        found = msgspec.json.decode(data, type=_Outline)
    except UNREADABLE as error:
        _check_label(_read_label(data, name), name)
        raise BadSave(f"{name} is a damaged save: {error}") from None
    _check_label(_Label(found.format, found.version), name)
    return Save(header=found.header, records=StoredRecords(found.records, name), set_aside=found.set_aside)


def _read_label(data: bytes, name: str) -> _Label:
    try:
        return msgspec.json.decode(data.decode(), type=_Label)
    except UNREADABLE as error:
        if FORMAT.encode() in data[:200]:
            raise BadSave(f"{name} is a damaged or incomplete save: {error}") from None
        raise BadSave(f"{name} is not a Rasputitsa save") from None


def _check_label(label: _Label, name: str) -> None:
    if label.format != FORMAT:
        raise BadSave(f"{name} is not a Rasputitsa save")
    if isinstance(label.version, int) and label.version > VERSION:
        raise BadSave(
            f"{name} is in save format {label.version}, but this Rasputitsa reads up to {VERSION}; upgrade it"
        )
    if label.version != VERSION:
        raise BadSave(f"{name} is a damaged save: it has no valid format version")


def read_save(path: str | PathLike[str]) -> Save:
    try:
        with Path(path).open("rb") as file:
            return open_save(file.read(LARGEST_SAVE + 1), str(path))
    except OSError as error:
        raise BadSave(f"Cannot read {path}: {error.strerror}") from None


def write_save(save: Save, path: str | PathLike[str]) -> None:
    write_whole(encode_save(save), path)


def write_whole(data: bytes, path: str | PathLike[str]) -> None:
    """Write beside the file and then replace it, so that a failure leaves the old one as it was."""
    target = Path(path).resolve()
    draft = target.parent / f".rasputitsa-{token_hex(4)}.tmp"
    try:
        if target.exists() and not target.is_file():  # replacing a device such as /dev/null would destroy it
            raise RasputitsaError(f"Cannot write {path}: it is not an ordinary file")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise RasputitsaError(f"Cannot write {path}: {error.strerror}") from None
