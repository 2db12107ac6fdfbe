"""Hex maps and their counters, drawn from what each hex and hexside holds."""
