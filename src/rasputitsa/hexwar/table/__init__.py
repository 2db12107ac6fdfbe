"""What the hex games work out alike for the player at the table."""
