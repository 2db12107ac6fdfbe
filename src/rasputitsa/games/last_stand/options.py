"""The optional rules (13.0), and the rulings on which the balance turns."""

from collections.abc import Mapping

from msgspec import Struct

from rasputitsa.core.options import Option
from rasputitsa.games.last_stand.tables import Scenario

OPTIONS = (
    Option(
        "historical-setup",
        "Historical order of battle",
        "13.1",
        {"off": "Not in play", "on": "Soviet units begin, and arrive, face up where they really did"},
    ),
    Option(
        "variable-weather", "Variable weather", "13.2", {"off": "Not in play", "on": "Each turn's weather is rolled"}
    ),
    Option(
        "secondary-roads",
        "Secondary roads in Rain and Snow",
        "5.14",
        {"vanish": "Do not exist for any purpose", "carry-supply": "Still carry rear supply lines"},
        is_ruling=True,
    ),
)


class Variant(Struct, frozen=True):
    """The options as the rules read them."""

    historical: bool
    variable_weather: bool
    all_roads_carry_supply: bool

    @classmethod
    def from_options(cls, scenario: Scenario, options: Mapping[str, str]) -> "Variant":
        return cls(
            historical=options["historical-setup"] == "on" and not scenario.is_always_untried,
            variable_weather=options["variable-weather"] == "on",
            all_roads_carry_supply=options["secondary-roads"] == "carry-supply",
        )
