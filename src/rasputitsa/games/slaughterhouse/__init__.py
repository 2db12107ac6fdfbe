"""Slaughterhouse: The Soviet-German War 1941-42. Case numbers are those of its rulebook."""
