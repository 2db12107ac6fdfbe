"""The optional rules (20.0), and the rulings on which the balance turns."""

from collections.abc import Mapping

from msgspec import Struct

from rasputitsa.core.options import Option

OPTIONS = (
    Option(
        "stalin-and-hitler",
        "Stalin and Hitler",
        "20.1",
        {"off": "Not in play", "on": "Stalin adds replacements but must not be caught; Hitler meddles"},
    ),
    Option(
        "panzer-restrictions",
        "Panzer restrictions",
        "20.2",
        {"off": "Not in play", "on": "Sending Panzers into a Mandatory Assault on a Fortress costs the Advantage"},
    ),
    Option(
        "bidding",
        "Bid for sides",
        "20.3",
        {"off": "Sides are chosen beforehand", "on": "Players who want the same side bid Replacement Points for it"},
    ),
    Option(
        "unmarked-areas",
        "Areas without a control marker",
        "7.2",
        {
            "unowned": "Belong to nobody: either side may retreat into one",
            "last-occupant": "Belong to whoever last held them alone, which bars enemy retreats",
        },
        is_ruling=True,
    ),
    Option(
        "panzer-second-loss",
        "A Panzer Point Unit's second loss",
        "10.4.4",
        {"clear-weather": "Only in Clear weather", "any-weather": "In every weather"},
        is_ruling=True,
    ),
    Option(
        "overrun-step",
        "The move after an overrun",
        "10.4.4",
        {"free": "Is free", "costs-movement": "Needs and uses a Movement Factor"},
        is_ruling=True,
    ),
    Option(
        "counter-attack-terrain",
        "The TEM in a counter-attack",
        "10.6.1",
        {"counts": "Protects the original attacker", "ignored": "Is left out"},
        is_ruling=True,
    ),
    Option(
        "counter-attack-success",
        "A successful counter-attack",
        "10.6.1",
        {"loss-and-retreat": "Inflicts its loss and drives the attackers out", "loss-only": "Only inflicts its loss"},
        is_ruling=True,
    ),
    Option(
        "counter-attack-ends",
        "A counter-attack ends",
        "10.6.1",
        {"combat": "That combat only", "impulse": "The impulse, except for Mandatory Assaults already owed"},
        is_ruling=True,
    ),
)


class Variant(Struct, frozen=True):
    """The options as the rules read them."""

    stalin_and_hitler: bool
    panzer_restrictions: bool
    bidding: bool
    every_area_has_control: bool
    second_loss_in_any_weather: bool
    overrun_costs_movement: bool
    terrain_in_counter_attacks: bool
    counter_attack_forces_retreat: bool
    counter_attack_ends_impulse: bool

    @classmethod
    def from_options(cls, options: Mapping[str, str]) -> "Variant":
        return cls(
            stalin_and_hitler=options["stalin-and-hitler"] == "on",
            panzer_restrictions=options["panzer-restrictions"] == "on",
            bidding=options["bidding"] == "on",
            every_area_has_control=options["unmarked-areas"] == "last-occupant",
            second_loss_in_any_weather=options["panzer-second-loss"] == "any-weather",
            overrun_costs_movement=options["overrun-step"] == "costs-movement",
            terrain_in_counter_attacks=options["counter-attack-terrain"] == "counts",
            counter_attack_forces_retreat=options["counter-attack-success"] == "loss-and-retreat",
            counter_attack_ends_impulse=options["counter-attack-ends"] == "impulse",
        )
