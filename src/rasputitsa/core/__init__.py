"""The engine: steps, chance, history, saves and component tables. It knows no game."""
