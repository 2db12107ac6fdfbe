"""The fitted weights, and the Victory Points that they lead one to expect."""

import tomllib
from importlib.resources import files
from math import tanh
from operator import mul

from rasputitsa.bots.slaughterhouse.staffwork.features import (
    BALANCE,
    BALANCE_FEATURES,
    OBJECTIVE_FEATURES,
    TABLES,
    Row,
)
from rasputitsa.bots.slaughterhouse.staffwork.horizon import Horizon

Weights = dict[str, list[list[float]]]
"""By table, then feature, then circumstance."""


def feature_names(table: str) -> tuple[str, ...]:
    return BALANCE_FEATURES if table == BALANCE else OBJECTIVE_FEATURES


def read_weights(text: str) -> Weights:
    document = tomllib.loads(text)
    return {table: [document[table][name] for name in feature_names(table)] for table in TABLES}


WEIGHTS = read_weights(files(__package__).joinpath("weights.toml").read_text(encoding="utf-8"))


class Model:
    """The weights as they stand at one horizon."""

    def __init__(self, horizon: Horizon) -> None:
        self._weights = {
            table: [sum(map(mul, blend, horizon.circumstances)) for blend in blends]
            for table, blends in WEIGHTS.items()
        }

    def shares(self, objectives: list[tuple[str, Row]]) -> list[float]:
        """Of each Victory Point Area's points, that the Axis can expect to end with: a logistic regression."""
        weights = self._weights
        return [0.5 + 0.5 * tanh(0.5 * sum(map(mul, weights[table], row))) for table, row in objectives]

    def balance(self, row: Row) -> float:
        """The points to add for what no one Area shows."""
        total: float = sum(map(mul, self._weights[BALANCE], row))
        return total
