"""Optional rules and rulings that players may choose."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from rasputitsa.core.errors import UnknownName, unknown


class Option(Struct, frozen=True):
    """`values` maps each value to its meaning; the first is the default. A ruling fills a gap in the rulebook."""

    name: str
    title: str
    case: str
    values: dict[str, str]
    is_ruling: bool = False


def choose_options(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, str]:
    """The value of every option, given some. True and False stand for "on" and "off"."""
    by_name = {option.name: option for option in options}
    chosen = {option.name: next(iter(option.values)) for option in options}
    for name, value in given.items():
        if name not in by_name:
            raise UnknownName(unknown("option", name, by_name))
        text = ("on" if value else "off") if isinstance(value, bool) else str(value)
        if text not in by_name[name].values:
            raise UnknownName(unknown(f"{name} value", value, by_name[name].values))
        chosen[name] = text
    return chosen
