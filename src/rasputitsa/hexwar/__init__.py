"""What the hex games truly share."""
