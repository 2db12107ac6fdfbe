"""Saves as JSON."""

import os
from os import PathLike
from pathlib import Path
from secrets import token_hex

import msgspec
from msgspec import Struct

from rasputitsa.core.errors import BadSave, RasputitsaError
from rasputitsa.core.records import FORMAT, VERSION, Save

LARGEST_SAVE = 64_000_000


class _Label(Struct):
    format: object = None
    version: object = None


def encode_save(save: Save) -> bytes:
    return msgspec.json.encode(save)


def decode_save(data: bytes, name: str = "This file") -> Save:
    if len(data) > LARGEST_SAVE:
        raise BadSave(f"{name} is larger than the {LARGEST_SAVE // 1_000_000} MB that a save may be")
    try:
        text = data.decode("utf-8-sig")
        label = msgspec.json.decode(text, type=_Label)
    except (UnicodeDecodeError, msgspec.DecodeError, RecursionError) as error:
        if FORMAT.encode() in data[:200]:
            raise BadSave(f"{name} is a damaged or incomplete save: {error}") from None
        raise BadSave(f"{name} is not a Rasputitsa save") from None
    if label.format != FORMAT:
        raise BadSave(f"{name} is not a Rasputitsa save")
    if isinstance(label.version, int) and label.version > VERSION:
        raise BadSave(
            f"{name} is in save format {label.version}, but this Rasputitsa reads up to {VERSION}; upgrade it"
        )
    if label.version != VERSION:
        raise BadSave(f"{name} is a damaged save: it has no valid format version")
    try:
        return msgspec.json.decode(text, type=Save)
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadSave(f"{name} is a damaged save: {error}") from None


def read_save(path: str | PathLike[str]) -> Save:
    try:
        with Path(path).open("rb") as file:
            return decode_save(file.read(LARGEST_SAVE + 1), str(path))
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
