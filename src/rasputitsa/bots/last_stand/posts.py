"""What it is worth for combat units to stand in each of some hexes."""

from functools import lru_cache

from rasputitsa.bots.hexes import Scores, disc, distance, rings_around
from rasputitsa.bots.last_stand import weights
from rasputitsa.bots.last_stand.assaults import add_assaults
from rasputitsa.bots.last_stand.geography import ground_at, marches_to
from rasputitsa.bots.last_stand.goals import goal_of
from rasputitsa.bots.last_stand.odds import ATTACK_DIE, Stakes, column_odds, column_worths, expected, ways_back
from rasputitsa.bots.last_stand.outlook import Outlook
from rasputitsa.bots.last_stand.strengths import defence_of, is_last_turn, objective_worth, objectives_of, steps_of
from rasputitsa.games.last_stand import mobility
from rasputitsa.games.last_stand.battle import ENTRENCHMENT
from rasputitsa.games.last_stand.crt import CombatTable
from rasputitsa.games.last_stand.mobility import HALVES
from rasputitsa.games.last_stand.pieces import GERMAN, SOVIET, Hex
from rasputitsa.hexwar.odds import Ground


def _has_enemy_turn_left(outlook: Outlook) -> bool:
    position = outlook.position
    is_early = position.phase in ("german-movement", "german-combat", "soviet-reaction", "german-exploit")
    return outlook.side == GERMAN or is_early or not is_last_turn(position)


def _guard_posts(outlook: Outlook, units: int, covered: int) -> dict[Hex, float]:
    """The side's objectives that these units would make safer, and by how much."""
    position, terrain, board = outlook.position, outlook.terrain, outlook.board
    exposed, enemies = outlook.exposed(covered), outlook.survey.mobile_hexes
    fortresses = position.hexes_of(board.factories & outlook.own)
    posts, others = {}, board.stacked & ~units
    if outlook.side == GERMAN and not outlook.survey.posture.is_advancing:
        fortresses = position.occupied
    elif outlook.side == GERMAN and not units & board.motorized:
        others &= ~board.motorized  # infantry relieves the panzers
    for place in terrain.hexes_in[objectives_of(position, outlook.side)]:
        guards = (position.units(outlook.side, place) & others).bit_count()
        steps = distance(terrain, enemies, place)
        is_exposed = bool(disc(terrain, place, 1) & exposed)
        urgency = max(
            is_exposed,
            weights.SCREENED * (1 - steps / weights.WATCHED),
            weights.FORTRESS * bool(place.bit & fortresses),
        )
        is_pressed = steps <= weights.NEARBY or (is_exposed and place.row.settlement == "city")
        if urgency and (not guards or (guards == 1 and is_pressed)):
            posts[place] = urgency * weights.GUARDS[guards] * objective_worth(position, place)
    return posts


def _add_captures(outlook: Outlook, formation: str, scores: Scores[Hex]) -> None:
    position, enemy = outlook.position, 1 - outlook.side
    for place in scores.among(objectives_of(position, enemy)):
        is_raid = distance(outlook.terrain, outlook.leash(formation), place) > weights.NEARBY
        share = weights.RAID if is_raid and not is_last_turn(position) else 1
        scores[place] += share * objective_worth(position, place)
    for place in scores.among(position.present[enemy]):
        scores[place] += outlook.daring(place) * weights.NON_COMBAT_UNIT * position.units(enemy, place).bit_count()


def _add_supply(outlook: Outlook, units: int, scores: Scores[Hex]) -> None:
    position, terrain, side = outlook.position, outlook.terrain, outlook.side
    if not is_last_turn(position):
        formation = outlook.board.units_in[units][0].formation
        garrisoned = position.hexes_of(outlook.own & outlook.board.immobile)  # 7.23
        hunger = weights.OUT_OF_SUPPLY[side] * defence_of(position, units) / 2
        for zone in (outlook.supply_zone(formation), leash := outlook.leash(formation)):
            scores.add(~zone & ~garrisoned, -hunger)
        if scores.hexes & ~leash:
            scores.slope(rings_around(terrain, leash), -weights.HEX_FROM_SUPPLY[side])
    if side == GERMAN:
        others = position.hexes_of(position.units_at(side, outlook.lifelines & outlook.enemy_zoc) & ~units)
        scores.add(outlook.lifelines & outlook.enemy_zoc & ~others, weights.LIFELINE_KEPT)


def _add_line(outlook: Outlook, units: int, scores: Scores[Hex], once: int, twice: int) -> None:
    position, terrain, survey = outlook.position, outlook.terrain, outlook.survey
    for place in terrain.hexes_in[survey.line_hexes & ~twice & terrain.near(scores.hexes, 1)]:
        weight = survey.posture.line * survey.line[place]
        scores.add(disc(terrain, place, 1), weight * (weights.SECOND_COVER if place.bit & once else 1))
    for place in scores.among(survey.line_hexes):
        if not position.units(outlook.side, place) & outlook.board.stacked & ~units:
            scores[place] += weights.ON_THE_LINE * survey.posture.line * survey.line[place]
    if outlook.side == SOVIET:
        # Those who cut a road seldom come back, so on the defensive it is work for units that are lost already.
        is_expendable = survey.posture.is_advancing or units & position.unsupplied
        cutting = terrain.near(outlook.lifelines & ~once & ~position.present[GERMAN], 1)
        scores.add(cutting, weights.LIFELINE_CUT if is_expendable else weights.LIFELINE_CUT_FROM_THE_LINE)


@lru_cache(maxsize=50_000)
def _harm(crt: CombatTable, stakes: Stakes, ground: Ground, attack: int, defence: int, shift: int) -> float:
    """What the enemy gains by attacking, if he gains at all."""
    columns = column_odds(crt, ground, attack, ((defence, 1.0),), shift)
    return max(expected(column_worths(crt, stakes, ATTACK_DIE), columns), 0.0)


def _add_danger(outlook: Outlook, units: int, scores: Scores[Hex]) -> None:
    position, survey, side, crt = outlook.position, outlook.survey, outlook.side, outlook.board.crt
    stacks: dict[tuple[int, bool], tuple[Stakes, float]] = {}

    def harm(stack: int, place: Hex, attack: int, is_trapped: bool) -> float:
        if (stack, is_trapped) not in stacks:
            steps = tuple(round(step, 1) for step in steps_of(position, stack))
            stakes = Stakes(side, steps, stack.bit_count(), 0.0, False, is_trapped)
            stacks[stack, is_trapped] = stakes, defence_of(position, stack)
        stakes, defence = stacks[stack, is_trapped]
        defence += ENTRENCHMENT * (side == SOVIET and place.row.entrenchment)
        return _harm(crt, stakes, ground_at(outlook.terrain, place), attack, round(defence), survey.enemy_shift)

    threat, mobile = survey.threat, outlook.board.stacked & ~units
    for place in scores:
        if attack := round(threat.get(place, 0)):
            is_trapped = bool(place.bit & outlook.enemy_zoc) and ways_back(position, side, place).bit_count() < 2
            others = position.units(side, place) & mobile
            added = harm(others | units, place, attack, is_trapped)
            added -= harm(others, place, attack, is_trapped) if others else 0
            scores[place] += weights.GOOD_GROUND * bool(place.bit & survey.good_ground) - survey.posture.caution * added


def _add_pairing(outlook: Outlook, units: int, scores: Scores[Hex]) -> None:
    board, position = outlook.board, outlook.position
    if outlook.side == GERMAN and units & board.motorized and outlook.survey.posture.is_advancing:
        fellows = board.in_formation[board.units_in[units][0].formation] & board.motorized & board.combat_units
        scores.add(position.hexes_of(fellows & outlook.own & ~units & ~position.ready), weights.PANZERS_PAIRED)


def score_posts(outlook: Outlook, units: int, hexes: int) -> Scores[Hex]:
    position, terrain = outlook.position, outlook.terrain
    scores, leader = Scores(terrain, hexes), outlook.board.units_in[units][0]
    _add_captures(outlook, leader.formation, scores)
    if position.phase.endswith("movement") and position.phasing == outlook.side and not units & position.disrupted:
        add_assaults(outlook, units, scores)
    once, twice = outlook.cover(units)
    posts = _guard_posts(outlook, units, once)
    if _has_enemy_turn_left(outlook):
        _add_supply(outlook, units, scores)
        _add_line(outlook, units, scores, once, twice)
        _add_danger(outlook, units, scores)
        _add_pairing(outlook, units, scores)
    else:  # only the German reaction can still take anything back
        empty = position.recaptured & ~position.hexes_of(outlook.own & outlook.board.combat_units & ~units)
        posts = {place: posts[place] for place in posts if place.bit & empty and position.phase == "soviet-movement"}
    for place, worth in posts.items():
        scores.add(place.bit, worth)
    if goal := goal_of(outlook, leader, once, posts):
        marches = marches_to(terrain, mobility.tariff(position, units), goal)
        scores.slope(marches, -outlook.survey.posture.pace / HALVES)
    return scores
