"""How the bots judge Slaughterhouse."""

from rasputitsa.bots.slaughterhouse.policy import greedy

__all__ = ["greedy"]
