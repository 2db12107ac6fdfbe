"""Geometry for boards: sets held as integers, and graphs of places."""
