"""How `staff` and `general` plan: whole Core actions, compared by what the position is then worth in medals."""
