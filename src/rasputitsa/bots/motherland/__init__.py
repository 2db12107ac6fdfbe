"""How the bots judge Red Star Rising and War for the Motherland."""

from rasputitsa.bots.motherland.policy import greedy

__all__ = ["greedy"]
