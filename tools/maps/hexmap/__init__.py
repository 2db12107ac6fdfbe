"""Turns a map's plan, a TOML file, into hexes and hexsides."""
