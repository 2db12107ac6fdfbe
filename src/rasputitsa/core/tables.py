"""Component tables: the text of a game's CSV and TOML files, and the one loader that validates them."""

import csv
import io
import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from hashlib import sha256
from importlib.resources import files
from os import PathLike
from pathlib import Path
from typing import Annotated, Literal, TypeVar
from unicodedata import normalize

import msgspec
from msgspec import Meta, Struct, inspect

from rasputitsa.core.errors import BadComponents, RasputitsaError, quote, unknown

Provenance = Literal["printed", "reported", "reconstructed"]
Name = Annotated[str, Meta(pattern=r"^\w[\w .'-]{0,39}$", description="up to 40 letters, digits, spaces or . ' -")]
Word = Annotated[str, Meta(pattern=r"^\w[\w.'-]{0,39}$", description="one word of up to 40 letters, digits or . ' -")]
Pack = str | PathLike[str] | Mapping[str, str]
"""A folder of tables, or their texts by file name. Tables that a pack leaves out are the built-in ones."""

LARGEST_TABLE = 2_000_000
SUFFIXES = (".csv", ".toml")
SEPARATORS = ",;\t"
YES_AND_NO = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False, "": False}

C = TypeVar("C")
R = TypeVar("R", bound=Struct)


class Tables(Struct, frozen=True):
    """Hashable, so that a game can parse each set of components once."""

    texts: tuple[tuple[str, str], ...]

    @classmethod
    @cache
    def built_in(cls, module: str) -> "Tables":
        """Those in the `data` folder beside a module."""
        found = [file for file in (files(module.rpartition(".")[0]) / "data").iterdir() if file.name.endswith(SUFFIXES)]
        return cls(tuple(sorted((file.name, file.read_text("utf-8")) for file in found)))

    def overlaid(self, pack: Pack) -> "Tables":
        texts = dict(self.texts)
        for name, text in (pack if isinstance(pack, Mapping) else read_folder(Path(pack))).items():
            if name.lower() not in texts:
                raise BadComponents(unknown("component table", name, texts))
            if len(text) > LARGEST_TABLE:
                raise BadComponents(f"{name} is longer than the limit of {LARGEST_TABLE:,} characters")
            texts[name.lower()] = normalize("NFC", text)  # so that a name matches itself however its accents were typed
        return Tables(tuple(texts.items()))

    def write(self, folder: Path) -> None:
        """As a pack to edit. Nothing is ever overwritten."""
        try:
            if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
                raise RasputitsaError(f"{folder} already exists; name a new or empty folder")
            folder.mkdir(parents=True, exist_ok=True)
            for name, text in self.texts:
                with (folder / name).open("x", encoding="utf-8") as file:
                    file.write(text)
        except OSError as error:
            raise RasputitsaError(f"Cannot write {folder}: {error.strerror}") from None

    def digest(self) -> str:
        return sha256(msgspec.json.encode(self.texts)).hexdigest()[:16]

    def document(self, name: str, shape: type[R]) -> R:
        """A TOML table."""
        try:
            return msgspec.convert(tomllib.loads(dict(self.texts)[name]), shape)
        except (ValueError, msgspec.ValidationError, RecursionError) as error:  # tomllib raises plain ValueErrors too
            raise BadComponents(f"{name}: {error}") from None

    def rows(self, name: str, shape: type[R], most: int | None = None) -> list[R]:
        """A CSV table with a column for each field of `shape`. Given `most`, it has from 1 to so many rows."""
        described = inspect.type_info(shape)
        assert isinstance(described, inspect.StructType)
        columns = {field.name: field.type for field in described.fields}
        rows = []
        for line, cells in _records(name, dict(self.texts)[name], list(columns)):
            try:
                values = {column: _value(cells.get(column, ""), kind) for column, kind in columns.items()}
                rows.append(msgspec.convert(values, shape, strict=False))
            except msgspec.ValidationError as error:
                problem, _, column = str(error).partition(" - at `$.")
                column = column.rstrip("`")
                problem = _wanted(columns.get(column)) or problem
                raise BadComponents(
                    f"{name} line {line}, column {column}: cannot use {quote(cells.get(column, ''))} ({problem})"
                ) from None
        if most is not None and not 1 <= len(rows) <= most:
            raise BadComponents(f"{name} must have from 1 to {most:,} rows")
        return rows


def loader(build: Callable[[Tables], C]) -> Callable[..., C]:
    """Builds a game's components once for each set of tables; given none, from its own."""
    built = lru_cache(maxsize=16)(build)

    def load(tables: Tables | None = None) -> C:
        return built(tables or Tables.built_in(build.__module__))

    return load


def read_folder(folder: Path) -> dict[str, str]:
    texts = {}
    path = folder
    try:
        for path in sorted(folder.iterdir()):
            if path.suffix.lower() in SUFFIXES and not path.name.startswith("."):
                with path.open(encoding="utf-8-sig") as file:
                    texts[path.name] = file.read(LARGEST_TABLE + 1)
    except OSError as error:
        raise BadComponents(f"Cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadComponents(f"{path} is not UTF-8 text; save it as UTF-8") from None
    if not texts:
        raise BadComponents(f"{folder} holds no CSV or TOML tables")
    return texts


def _heading(cell: str) -> str:
    return "_".join(cell.lower().replace("-", " ").split())


def _records(name: str, text: str, columns: list[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Numbered rows below the header, which is the line that names the most columns under any usual separator."""
    try:
        readings = [list(csv.reader(io.StringIO(text, newline=""), delimiter=separator)) for separator in SEPARATORS]
    except csv.Error as error:
        raise BadComponents(f"{name}: {error}") from None
    candidates = [(lines, at) for lines in readings for at in range(len(lines))]
    if not candidates:
        raise BadComponents(f"{name} is empty")
    lines, at = max(candidates, key=lambda found: len(set(columns) & set(map(_heading, found[0][found[1]]))))
    header = [_heading(cell) for cell in lines[at]]
    for column in columns:
        if header.count(column) != 1:
            raise BadComponents(f"{name} needs one column named {column}; its columns are {', '.join(columns)}")
    for line, cells in enumerate(lines[at + 1 :], at + 2):
        if any(cell.strip() for cell in cells[len(header) :]):
            raise BadComponents(f"{name} line {line} has more cells than the header")
        if any(cell.strip() for cell in cells):
            yield line, {column: " ".join(cell.split()) for column, cell in zip(header, cells, strict=False)}


def _wanted(kind: inspect.Type | None) -> str:
    """What a column takes, in a player's words."""
    match kind:
        case inspect.Metadata(extra_json_schema={"description": description}):
            return f"write {description}"
        case inspect.BoolType():
            return "write yes or no"
        case inspect.LiteralType():
            return f"choose from {', '.join(str(value) or 'an empty cell' for value in kind.values)}"
        case inspect.IntType() | inspect.FloatType() if kind.ge is not None and kind.le is not None:
            return f"write a {'whole ' * isinstance(kind, inspect.IntType)}number from {kind.ge} to {kind.le}"
    return ""


def _value(cell: str, kind: inspect.Type) -> object:
    if isinstance(kind, inspect.BoolType):
        return YES_AND_NO.get(cell.lower(), cell)
    if isinstance(kind, inspect.FloatType):
        return cell.replace(",", ".")  # a decimal comma; no table holds a float large enough to have its digits grouped
    if isinstance(kind, inspect.LiteralType):
        return next((value for value in kind.values if str(value).lower() == cell.lower()), cell)
    if isinstance(kind, inspect.VarTupleType):
        return [item.strip() for item in cell.split("|") if item.strip()]
    return cell
