"""How the bots judge Last Stand."""

from rasputitsa.bots.last_stand.policy import greedy

__all__ = ["greedy"]
