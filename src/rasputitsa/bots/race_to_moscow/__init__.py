"""How the bots judge 1941: Race to Moscow."""

from rasputitsa.bots.race_to_moscow.policy import greedy

__all__ = ["greedy"]
