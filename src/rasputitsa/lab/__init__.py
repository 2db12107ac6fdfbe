"""Batch play between bots."""

from rasputitsa.lab.batch import simulate
from rasputitsa.lab.matches import GameReport
from rasputitsa.lab.summary import Summary

__all__ = ["GameReport", "Summary", "simulate"]
