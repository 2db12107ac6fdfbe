"""The pieces on the board, as one viewer sees them."""

from collections.abc import Iterator

from rasputitsa.core.scene import Role, Token
from rasputitsa.games.race_to_moscow import faces
from rasputitsa.games.race_to_moscow.loads import Load
from rasputitsa.games.race_to_moscow.pieces import FLEET, SOVIET, Area, Line
from rasputitsa.games.race_to_moscow.position import Group, Position


def tokens(position: Position, viewer: str | None) -> list[Token]:
    """An Army's token has the Army's id, and the Fleet's is `Fleet`. Every other id says what and where it is."""
    return [
        *_armies(position),
        *(token for group in position.playing for token in _markers_of(position, group)),
        *_blockers(position),
        *_supplies(position),
        *_defences(position, viewer),
        *(_on_line("train", faces.TRAIN.id, line, "") for line in position.board.lines_in[position.train_lines]),
    ]


def _counts(load: Load) -> tuple[int, ...]:
    return tuple(min(amount, faces.LARGEST_COUNT) for amount in load.amounts.values())


def _armies(position: Position) -> Iterator[Token]:
    """An Army shows what it lacks, too."""
    for army in position.board.armies_in[position.armies]:
        place, side, counts = position.where[army.index].id, army.row.colour, _counts(position.loads[army.index])
        yield Token(army.id, army.id, place, side, "unit")
        for rank, (kind, by_count) in enumerate(faces.CARRIED.items()):
            yield Token(
                f"carried-{kind}:{army.id}", by_count[counts[rank]].id, place, side, "cargo", army.id, rank=rank
            )
        if position.halted & army.bit:
            yield Token(f"halt:{army.id}", faces.HALT.id, place, side, "status", army.id, rank=-1)
    if position.fleet:
        yield Token(FLEET.id, faces.FLEET.id, position.fleet.id, position.board.fleet_colour.id, "unit")


def _markers_of(position: Position, group: Group) -> Iterator[Token]:
    board, side = position.board, group.colour.id
    for area in board.areas_in[group.control & ~board.printed]:
        face = (faces.RAIL if group.rail & area.bit else faces.CONTROL)[side]
        yield Token(f"control:{area.id}", face.id, area.id, side, "control")
    for line in board.lines_in[board.lines_within(group.rail) & group.colour.lines]:
        yield _on_line("track", faces.RAILWAY.id, line, side, "track")
    for line in board.lines_in[group.truck_lines]:
        yield _on_line(f"truck-{side}", faces.TRUCKS[side].id, line, side)
    if isinstance(group.air_on, Area):
        yield Token(
            f"air:{side}", faces.AIR_SUPPORT[side].id, group.air_on.id, side, "support", rank=len(faces.SUPPLIES)
        )


def _on_line(kind: str, face: str, line: Line, side: str, role: Role = "vehicle") -> Token:
    return Token(f"{kind}:{line.id}", face, line.start.id, side, role, towards=line.end.id)


def _blockers(position: Position) -> Iterator[Token]:
    """The markers of absent colours (4). Their printed areas need none."""
    board = position.board
    absent_first = sorted(board.colours, key=lambda colour: colour.id in position.variant.seating.colours)
    for area in board.areas_in[position.blocked & ~board.printed]:
        side = next(colour.id for colour in absent_first if colour.areas & area.bit)
        yield Token(f"control:{area.id}", faces.BLOCKED[side].id, area.id, "", "control")


def _supplies(position: Position) -> Iterator[Token]:
    for area, load in zip(position.board.areas, position.ground, strict=True):
        if load.total:
            counts = _counts(load)
            for rank, (kind, by_count) in enumerate(faces.ON_GROUND.items()):
                if counts[rank]:
                    yield Token(f"ground-{kind}:{area.id}", by_count[counts[rank]].id, area.id, "", "supply", rank=rank)


def _defences(position: Position, viewer: str | None) -> Iterator[Token]:
    board = position.board
    for area in board.areas_in[position.markers]:
        known_as = faces.FACE_UP if position.revealed & area.bit else faces.PEEKED
        face = known_as.get(position.marker_type(area, viewer), faces.FACE_DOWN)
        yield Token(f"soviet:{area.id}", face.id, area.id, SOVIET, "marker")
    for area in board.areas_in[position.bunkers]:
        yield Token(f"bunker:{area.id}", faces.BUNKER.id, area.id, SOVIET, "obstacle")
    for area, count in zip(board.areas, position.medals, strict=True):
        if count:
            yield Token(f"medal:{area.id}", faces.medal_face(count).id, area.id, "", "prize")
