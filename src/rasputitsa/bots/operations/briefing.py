"""What is settled once in a phase, however often the plan is mended: who heads where, and which routes matter."""

from functools import cached_property
from math import sqrt

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import Scores, rings_around
from rasputitsa.bots.operations import weights
from rasputitsa.bots.operations.supply import Network, Route
from rasputitsa.bots.operations.theatre import Piece, Task, Theatre
from rasputitsa.hexwar.pieces import BaseHex


def _routes(theatre: Theatre, networks: list[Network], pieces: list[Piece]) -> list[Route]:
    found: list[Route] = []
    for network in networks:
        hubs = [piece.here.bit for piece in pieces if piece.units & network.hubs]
        clients = [(piece.here.bit, piece.value) for piece in pieces if piece.units & network.members]
        found += network.routes(theatre.sides, hubs, clients)
    return found


def share_out(theatre: Theatre, tasks: list[Task]) -> dict[int, Task]:
    """By unit. Whoever is pulled hardest chooses first, and so lessens that task's pull on the rest."""
    by_place: dict[BaseHex, list[int]] = {}
    for index, task in enumerate(tasks):
        by_place.setdefault(task.place, []).append(index)
    places = union(place.bit for place in by_place)

    def pull(piece: Piece, task: Task, steps: int) -> float:
        worth = task.worth * theatre.suitability(piece, task) * (task.for_armour if piece.units & theatre.armour else 1)
        return worth / (steps + theatre.temper.horizon) ** 2

    pulls = {
        piece: [
            (pull(piece, tasks[index], steps), index)
            for steps, ring in enumerate(theatre.sides.rings(piece.here.bit))
            if ring & places
            for place in theatre.terrain.hexes_in[ring & places]
            for index in by_place[place]
        ]
        for piece in theatre.pieces
        if piece.units & theatre.fighters and piece.strength
    }
    crowding, shared = [1.0] * len(tasks), {}
    for piece in sorted(filter(pulls.get, pulls), key=lambda piece: -max(pulls[piece])[0]):
        index = max(pulls[piece], key=lambda each: each[0] / crowding[each[1]] ** 2)[1]
        crowding[index] += (sqrt(2) - 1) * piece.strength / tasks[index].needs
        shared[piece.units] = tasks[index]
    return shared


class Briefing:
    def __init__(self, theatre: Theatre) -> None:
        self._theatre = theatre
        self.routes = _routes(theatre, theatre.networks, theatre.pieces)
        self.enemy_routes = _routes(theatre, theatre.enemy_networks, theatre.enemy_pieces)
        tasks, temper = theatre.tasks(), theatre.temper
        threatened = theatre.sides.within(union(raiders.hexes for raiders in theatre.raiders), weights.GUARD_RANGE)
        for routes, weight, area, reason in (
            (self.routes, temper.guarding, threatened, "Guarding the supply line at {}."),
            (self.enemy_routes, temper.raiding, -1, "Making for the enemy's supply line at {}."),
        ):
            for ends, _, load in routes if weight else ():
                places = theatre.terrain.hexes_in[ends & area]
                tasks += [Task(place, weight * load, weights.ROUTE_NEEDS * load, reason) for place in places]
        self._tasks = share_out(theatre, tasks)

    @cached_property
    def stations(self) -> dict[int, BaseHex]:
        theatre = self._theatre
        return theatre.stations([piece for piece in theatre.pieces if piece.reach and piece.units & theatre.hubs])

    def task_of(self, units: int) -> Task | None:
        return self._tasks.get(units) or next((task for each, task in self._tasks.items() if each & units), None)

    def bearings(self, theatre: Theatre, piece: Piece) -> Scores[BaseHex]:
        """What each hex in a piece's reach is worth, wherever the others go."""
        scores: Scores[BaseHex] = Scores(theatre.terrain, piece.reach)
        scores.add(piece.here.bit, weights.INERTIA)
        if piece.units & theatre.hubs and (station := self.stations.get(piece.units)):
            scores.slope(rings_around(theatre.terrain, station.bit), -theatre.temper.hub_pace)
        elif task := self.task_of(piece.units):
            scores.slope(theatre.marches(piece.units, task.place), -theatre.temper.pace)
        for place, value in theatre.preferences(piece).items():
            scores[place] += value
        return scores
