"""Moving path data. A browser sorts every transform on the page at each frame of a pan, so counters do without them."""

import re
from functools import lru_cache
from itertools import cycle

from rasputitsa.drawing.svg import number

_COMMAND = re.compile("([a-zA-Z])([^a-zA-Z]*)")
_NUMBER = re.compile(r"-?(?:\d+(?:\.\d+)?|\.\d+)")
_ARGUMENTS = {"H": "x", "V": "y", "A": "rr---xy"}  # radii, and what stays as it is; the others take points


@lru_cache(maxsize=512)
def moved_path(data: str, x: float, y: float, scale: float = 1) -> str:
    """The path scaled about the origin, and then moved. It must begin with a capital M."""

    def moved(found: re.Match[str]) -> str:
        command, values = found[1], map(float, _NUMBER.findall(found[2]))
        shifts = {"x": x, "y": y} if command.isupper() else {}
        kinds = cycle(_ARGUMENTS.get(command.upper(), "xy"))
        results = (
            value if kind == "-" else value * scale + shifts.get(kind, 0)
            for value, kind in zip(values, kinds, strict=False)
        )
        return command + " ".join(map(number, results))

    return _COMMAND.sub(moved, data).replace(" -", "-")
