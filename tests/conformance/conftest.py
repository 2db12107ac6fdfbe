import pytest

# So that a failed comparison shows its two sides, as it would in a test module.
pytest.register_assert_rewrite(*(f"tests.conformance.{name}" for name in ("playing", "saving", "secrecy", "showing")))
