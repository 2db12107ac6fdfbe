"""Temporal-difference regression, drawn towards prior weights.

A position's target is mostly what the positions after it lead one to expect, and only partly the end of its game. That
takes out much of the luck, which matters with a few hundred games.
"""

import numpy as np
from samples import Sample

from rasputitsa.bots.slaughterhouse.staffwork.features import BALANCE, TABLES
from rasputitsa.bots.slaughterhouse.staffwork.model import Weights

LAMBDA = 0.8
SWEEPS = 16
# The fit grows sure that cities will fall, or hold, and a bot that is sure stops trying. So it is taken only in part.
TRUST = 0.5
# The pull of the priors, against the weight of one position. A constant is left almost free.
OBJECTIVE_RIDGE, BALANCE_RIDGE, CONSTANT_SHARE = 25.0, 250.0, 0.02
CIRCUMSTANCE_RIDGES = (1, 1, 1, 4)
# A weight is drawn harder towards its prior until it keeps this share of it in each of these circumstances.
LEAST_SHARE = 0.35
TYPICAL_CIRCUMSTANCES = np.array([(0.9, 0.1, 0, 0.5), (0.3, 0.7, 0, 0.5), (0.7, 0.3, 1, 0.5), (0.3, 0.7, 1, 0.5)])


class Regression:
    """One table of weights, by feature and circumstance."""

    def __init__(self, rows: np.ndarray, circumstances: np.ndarray, prior: list[list[float]], ridge: float) -> None:
        self._design = np.einsum("nf,nc->nfc", rows, circumstances).reshape(len(rows), -1)
        self._prior = self.weights = np.array(prior, dtype=float)
        self._ridges = np.tile(np.array(CIRCUMSTANCE_RIDGES) * ridge, (len(prior), 1))
        self._ridges[0] *= CONSTANT_SHARE

    def sums(self) -> np.ndarray:
        return np.asarray(self._design @ self.weights.ravel())

    def improve(self, errors: np.ndarray, slopes: np.ndarray) -> None:
        """One step of Newton's method."""
        # Games show what goes with winning, not what causes it, and a bot would act on a weight of the wrong sign.
        expected = self._prior @ TYPICAL_CIRCUMSTANCES.T
        is_perverse = ((self.weights @ TYPICAL_CIRCUMSTANCES.T - LEAST_SHARE * expected) * expected < 0).any(axis=1)
        is_perverse[0] = False
        self._ridges[is_perverse] *= 2
        gradient = self._design.T @ errors - (self._ridges * (self.weights - self._prior)).ravel()
        curvature = (self._design.T * slopes) @ self._design + np.diag(self._ridges.ravel())
        self.weights = self.weights + np.linalg.solve(curvature, gradient).reshape(self.weights.shape)


def fit(games: list[list[Sample]], priors: Weights) -> Weights:
    samples = [sample for game in games for sample in game]
    is_last = np.array([sample is game[-1] for game in games for sample in game])
    circumstances = np.array([sample.circumstances for sample in samples])
    tables = np.array([[table for table, _ in sample.objectives] for sample in samples])
    rows = np.array([[row for _, row in sample.objectives] for sample in samples])
    final = np.array([sample.final_shares for sample in samples])
    prizes = np.array([sample.prizes for sample in samples])

    chosen = {table: tables == table for table in TABLES if table != BALANCE}
    fits = {
        table: Regression(rows[mask], circumstances[mask.nonzero()[0]], priors[table], OBJECTIVE_RIDGE)
        for table, mask in chosen.items()
    }
    shares = np.zeros(final.shape)
    for _ in range(SWEEPS):
        for table, mask in chosen.items():
            shares[mask] = 1 / (1 + np.exp(-fits[table].sums()))
        errors = _returns(shares, final, is_last) - shares
        for table, mask in chosen.items():
            fits[table].improve(errors[mask], (shares * (1 - shares))[mask])

    balance = np.array([sample.balance for sample in samples])
    fits[BALANCE] = Regression(balance, circumstances, priors[BALANCE], BALANCE_RIDGE)
    from_objectives, final_points = (shares * prizes).sum(axis=1), (final * prizes).sum(axis=1)
    for _ in range(SWEEPS):
        points = from_objectives + fits[BALANCE].sums()
        fits[BALANCE].improve(_returns(points, final_points, is_last) - points, np.ones(len(points)))
    print(f"{len(samples)} positions; the final score is missed by {np.std(points - final_points):.2f} VP (RMS)")
    return {table: (TRUST * fits[table].weights + (1 - TRUST) * np.array(priors[table])).tolist() for table in TABLES}


def _returns(estimates: np.ndarray, final: np.ndarray, is_last: np.ndarray) -> np.ndarray:
    targets = final.astype(float)
    for at in np.flatnonzero(~is_last)[::-1]:
        targets[at] = (1 - LAMBDA) * estimates[at + 1] + LAMBDA * targets[at + 1]
    return targets
