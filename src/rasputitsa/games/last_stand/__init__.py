"""Last Stand: The Battle for Moscow 1941-42."""
