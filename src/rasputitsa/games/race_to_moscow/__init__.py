"""1941: Race to Moscow. Case numbers are the sections of its 2024 rulebook."""
