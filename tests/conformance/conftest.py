import pytest

# So that a failed comparison shows its two sides, as it would in a test module.
CHECKS = ("beliefs", "playing", "saving", "secrecy", "showing")
pytest.register_assert_rewrite(*(f"tests.conformance.{name}" for name in CHECKS))
