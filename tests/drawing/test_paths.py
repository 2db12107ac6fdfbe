from rasputitsa.drawing.paths import moved_path


def test_absolute_steps_move_and_relative_ones_only_scale() -> None:
    assert moved_path("M1-2L3 4h5V.5l-1.5.5H0z", 10, 20, 2) == "M12 16L16 28h10V21l-3 1H10z"


def test_an_arc_keeps_its_flags() -> None:
    assert moved_path("M0 0a4 4 0 1 0 2 0A1 1 0 0 1 3 3", 1, 1, 2) == "M1 1a8 8 0 1 0 4 0A2 2 0 0 1 7 7"
