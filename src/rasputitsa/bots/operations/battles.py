"""A Combat Phase: sharing the attackers out among the hexes that they touch."""

from collections.abc import Callable
from functools import cache

from rasputitsa.bots.operations import weights
from rasputitsa.hexwar.pieces import BaseHex


def share_attackers(able: dict[BaseHex, int], appraise: Callable[[BaseHex, int], float]) -> dict[BaseHex, int]:
    """From the units that could attack each hex, those that should; the most valuable attack first.

    Each target in turn takes everybody, and hands back those who do more elsewhere. That is kept if the total rises.
    """

    @cache
    def worth(target: BaseHex, units: int) -> float:
        return max(appraise(target, units) - weights.LEAST_ATTACK, 0.0) if units else 0.0

    def release(parties: dict[BaseHex, int], target: BaseHex, rivals: list[BaseHex]) -> None:
        rest = parties[target]
        while rest:
            unit = rest & -rest
            rest ^= unit
            loss = worth(target, parties[target]) - worth(target, parties[target] ^ unit)
            gains = {
                each: worth(each, parties[each] | unit) - worth(each, parties[each])
                for each in rivals
                if able[each] & unit
            }
            other = max(gains, key=gains.__getitem__, default=None)
            if loss < 0 or (other is not None and gains[other] >= loss):
                parties[target] ^= unit
                if other is not None and gains[other] >= 0:
                    parties[other] |= unit

    parties = dict.fromkeys(able, 0)
    for target in 2 * sorted(able, key=lambda target: -worth(target, able[target])):
        rivals = [each for each in able if each is not target and able[each] & able[target]]
        trial = {each: parties[each] & ~able[target] for each in rivals} | {target: able[target]}
        release(trial, target, rivals)
        if sum(worth(each, units) - worth(each, parties[each]) for each, units in trial.items()) > 0:
            parties |= trial
    chosen = [target for target in able if worth(target, parties[target])]
    return {target: parties[target] for target in sorted(chosen, key=lambda each: -worth(each, parties[each]))}
