"""A position as the table shows it."""

from rasputitsa.core.scene import Scene, Token, Tray
from rasputitsa.games.slaughterhouse.leaders import may_command
from rasputitsa.games.slaughterhouse.pieces import AXIS, SIDE_IDS, SIDES, SOVIET, Counter, Leader, Marker, Unit
from rasputitsa.games.slaughterhouse.position import Position
from rasputitsa.games.slaughterhouse.supply import cut_off
from rasputitsa.games.slaughterhouse.victory import points_needed, victory_condition, victory_point_sources

PHASE_NAMES = {
    "political": "Political Phase",
    "hitler-check": "Political Phase",
    "maneuvers": "Maneuvers Phase",
    "supply": "Supply check",
    "refit": "Refit Phase",
}


def face_of(position: Position, counter: Counter) -> str:
    if isinstance(counter, Marker):
        return f"security-{counter.army_group}" if counter.side == AXIS else "partisan"
    is_dead = position.where[counter.index] is position.board.eliminated  # shown as it would be rebuilt
    return f"{counter.id}-back" if position.flipped & counter.bit and not is_dead else counter.id


def _attachments(position: Position) -> dict[Leader, Unit]:
    """Each leader is drawn with his own unit if it is there, or else with a free one that he may command."""
    board = position.board
    attached: dict[Leader, Unit] = {}
    leaders = board.leaders_in[(board.leaders_of[AXIS] | board.leaders_of[SOVIET]) & position.on_map]
    for leader in leaders:
        own = position.face(leader).unit
        if own is not None and position.where[own.index] is position.where[leader.index]:
            attached[leader] = own
    for leader in leaders:
        area = position.where[leader.index]
        for unit in board.units_in[position.units(leader.side, area)]:
            if leader not in attached and unit not in attached.values() and may_command(position, leader, unit, area):
                attached[leader] = unit
    return attached


def _tokens(position: Position, trays: list[Tray]) -> list[Token]:
    board, attached = position.board, _attachments(position)
    tokens = [
        Token(f"control:{area}", f"control-{SIDE_IDS[side]}", area.id, SIDE_IDS[side], "control")
        for side in SIDES
        for area in board.areas_in[position.control[side]]
    ]
    shown = {tray.id for tray in trays}
    for counter in board.counters:
        area, face, side = position.where[counter.index], face_of(position, counter), SIDE_IDS[counter.side]
        if not area.bit and area.id not in shown:
            continue
        if isinstance(counter, Leader):
            unit = attached.get(counter)
            tokens.append(Token(counter.id, face, area.id, side, "leader", "" if unit is None else unit.id))
        else:
            tokens.append(Token(counter.id, face, area.id, side, "unit" if isinstance(counter, Unit) else "marker"))
    return tokens


def _trays(position: Position) -> list[Tray]:
    """Nothing is shown that cannot arrive before the scenario ends."""
    board, last_turn = position.board, position.scenario.last_turn
    trays = [
        Tray(board.turn_track[turn].id, "Arriving now" if turn <= position.turn else f"Turn {turn}")
        for turn in range(1, last_turn + 1)
    ]
    if any(turn.shock_release for turn in board.charts.turns[:last_turn]):
        trays.append(Tray(board.unreleased.id, "Awaiting release"))
    return [*trays, Tray(board.pool.id, "Markers"), Tray(board.eliminated.id, "Eliminated")]


def scene(position: Position) -> Scene:
    board, charts = position.board, position.board.charts
    sources = victory_point_sources(position)
    tracks: dict[str, object] = {
        "turn": position.turn,
        "turns": [{"name": turn.name, "weather": turn.weather} for turn in charts.turns[: position.scenario.last_turn]],
        "phase": PHASE_NAMES[position.phase] if position.seats else "Choosing sides",
        "in_maneuvers": position.phase == "maneuvers" and bool(position.seats),
        "impulse": position.impulse,
        "first_impulse": position.weather_chart.first_impulse,
        "last_impulse": charts.last_impulse,
        "phasing": SIDE_IDS[position.phasing],
        "advantage": None if position.advantage is None else SIDE_IDS[position.advantage],
        "paused": position.paused,
        "combined_operations": position.combined_operations,
        "hedgehog": position.hedgehog,
        "hitler_in_command": position.hitler_in_command,
        "replacements": dict(zip(SIDE_IDS, position.replacements, strict=True)),
        "victory_points": sum(source.value for source in sources),
        "victory_sources": sources,
        "points_needed": points_needed(position),
        "victory_condition": victory_condition(position.scenario),
    }
    out_of_supply = "Out of supply: eliminated if still so when the Maneuvers Phase ends (14.3)"
    warnings = {
        unit.id: out_of_supply
        for side in SIDES
        for area in board.areas_in[cut_off(position, side)]
        for unit in board.units_in[position.units(side, area)]
    }
    sides: dict[str, str] = dict(zip(position.seats, SIDE_IDS, strict=False))
    trays = _trays(position)
    return Scene(_tokens(position, trays), trays, position.this_turn.name, tracks, sides, warnings)
