"""How good each hex would be for a fighting unit to end its move in."""

from rasputitsa.bots.hexes import Scores, disc
from rasputitsa.bots.motherland import weights
from rasputitsa.bots.motherland.forces import NOBODY, Deployment
from rasputitsa.bots.motherland.geography import marches_to, overland
from rasputitsa.bots.motherland.goals import at_stake, garrison_worth, hostile_places, objective, station
from rasputitsa.bots.motherland.odds import Stake, certain, worth
from rasputitsa.bots.motherland.outlook import Outlook
from rasputitsa.bots.motherland.survey import is_closing
from rasputitsa.games.motherland.lines import Lines
from rasputitsa.games.motherland.mobility import PANZER_STAGE, tariff
from rasputitsa.games.motherland.pieces import AXIS, SOVIET, Hex


def river_between(outlook: Outlook, origins: int, target: Hex) -> str:
    terrain = outlook.terrain
    if terrain.dry.across(target.bit) & origins:
        return ""
    return "major" if terrain.major_rivers.across(target.bit) & origins else "minor"


def add_supply(outlook: Outlook, scores: Scores[Hex]) -> None:
    network, value = outlook.board.units_in[outlook.units][0].network, outlook.force.value
    area = outlook.supply_area(network)
    if not scores.hexes & ~area:
        return
    is_final = outlook.side == AXIS and is_closing(outlook.position)
    scores.add(~area, -value * (weights.FINAL_UNSUPPLIED if is_final else weights.UNSUPPLIED))
    scores.add(~outlook.lines.area(network, 2), -value * weights.ISOLATED)
    if not scores.hexes & area or not outlook.is_advancing:
        scores.slope(overland(outlook.terrain, area), -weights.HOMEWARD)


def add_places(outlook: Outlook, scores: Scores[Hex]) -> None:
    hostile = hostile_places(outlook)
    for place in scores.among(outlook.survey.valued):
        scores[place] += outlook.survey.values[place] if place.bit & hostile else garrison_worth(outlook, place)
    besieged = outlook.survey.key_places & ~hostile & outlook.survey.near(weights.GARRISON_RANGE)
    for place in outlook.terrain.hexes_in[0 if outlook.is_advancing else besieged]:
        outworks = outlook.terrain.passable.across(place.bit) & ~outlook.friends.hexes
        scores.add(outworks, weights.OUTWORK * at_stake(outlook, place))


def add_risk(outlook: Outlook, scores: Scores[Hex]) -> None:
    survey, enemy = outlook.survey, 1 - outlook.side
    attacker = Stake(weights.THREAT_RANGE, weights.OTHER_STEP[enemy] * weights.OWN_LOSSES[enemy])
    for place in scores.among(survey.near(weights.THREAT_RANGE)):
        held = outlook.friends.at.get(place, NOBODY)
        force = held + outlook.force
        setting, attack = outlook.setting(place, enemy), certain(survey.threat(place))
        loss = worth(setting, attack, certain(force.defence), attacker, outlook.own_stake(force))
        scores[place] -= weights.RISK[outlook.side] * max(loss, 0.0) * outlook.force.steps / force.steps


def add_line(outlook: Outlook, scores: Scores[Hex]) -> None:
    terrain, front = outlook.terrain, outlook.front
    share = weights.PANZERS_IN_LINE if is_spearhead(outlook) else 1.0
    for hexes, weight in ((front.line, weights.GAP), (front.pockets, weights.POCKET_GAP)):
        gaps = hexes & ~outlook.covered
        for place in scores.among(gaps | terrain.passable.across(gaps)):
            scores[place] += share * weight * min((disc(terrain, place, 1) & gaps).bit_count(), weights.MOST_GAPS)
    scores.add(front.line & ~outlook.friends.hexes, share * weights.ON_THE_FRONT)
    if not outlook.is_advancing:
        scores.add(front.line & ~terrain.dry.across(front.enemy_ground), weights.BEHIND_RIVER)
        scores.add(front.enemy_ground, -weights.BEYOND_THE_LINE)


def is_spearhead(outlook: Outlook) -> bool:
    return bool(outlook.units & outlook.board.armour) and outlook.is_advancing


def add_attacks(outlook: Outlook, scores: Scores[Hex]) -> None:
    """Its share of the best attack that it could join, with those in place and some of those yet to move."""
    position, terrain, own = outlook.position, outlook.terrain, outlook.force.attack
    targets = terrain.passable.across(scores.hexes) & outlook.enemy.hexes
    if not targets or not own:
        return
    to_come = Deployment(position, position.ready & outlook.board.with_zoc & ~outlook.units)
    weight = weights.NEXT_TURN_GATHERING if position.stage == PANZER_STAGE else weights.GATHERING[outlook.side]
    credits: dict[Hex, float] = {}
    for target in terrain.hexes_in[targets]:
        beside = terrain.passable.across(target.bit)
        others = float(outlook.friends.attack.within(beside))
        others += weights.HELP_TO_COME * to_come.attack.within(disc(terrain, target, weights.HELP_RANGE) & ~beside)
        for place in scores.among(beside):
            river = river_between(outlook, beside & outlook.friends.hexes | place.bit, target)
            credit = (
                outlook.attack_worth(target, min(own + others, weights.MOST_ATTACK), place, river)
                * own
                / (own + others)
            )
            credits[place] = max(credits.get(place, 0.0), credit)
    for place, credit in credits.items():
        scores[place] += weight * credit


def add_encirclement(outlook: Outlook, scores: Scores[Hex]) -> None:
    """The enemy's lines are followed roughly, in steps rather than at their true cost."""
    position, terrain, enemy = outlook.position, outlook.terrain, outlook.enemy
    candidates = scores.among(outlook.survey.near(weights.THREAT_RANGE) & ~outlook.friends.hexes)
    if not candidates:
        return
    across, steps = terrain.passable.across, weights.SUPPLY_STEPS[1 - outlook.side]
    suppliers = Lines(position, 1 - outlook.side).suppliers("soviet" if outlook.side == AXIS else "german")

    def supplied(blocked: int) -> int:
        clear = terrain.land & ~(blocked & ~enemy.hexes)
        reached = suppliers & clear
        for _ in range(steps - 1):
            reached |= across(reached) & clear
        return enemy.value.within(reached | across(reached))

    before = supplied(outlook.covered)
    for place in candidates:
        if zone := (place.bit | across(place.bit)) & ~outlook.covered & ~enemy.hexes:
            scores[place] += weights.ENCIRCLING * (before - supplied(outlook.covered | zone))


def add_progress(outlook: Outlook, scores: Scores[Hex]) -> None:
    terrain = outlook.terrain
    if outlook.is_advancing and (goal := objective(outlook)):
        marches = marches_to(terrain, tariff(outlook.position, outlook.units), goal)
        scores.slope(marches, -weights.PROGRESS[is_spearhead(outlook)])
        if is_spearhead(outlook):
            return
    if goal := station(outlook, outlook.here.bit)[1]:
        scores.slope(overland(terrain, goal.bit), -weights.TO_THE_FRONT)


def add_partners(outlook: Outlook, scores: Scores[Hex]) -> None:
    board, unit = outlook.board, outlook.board.units_in[outlook.units][0]
    kind = board.battlegroups & board.of_arm.get(unit.type, 0) if outlook.side == AXIS else board.rifle_corps
    if outlook.units == unit.bit & kind:
        scores.add(outlook.friends.holding(kind), weights.PARTNER)


def score_posts(outlook: Outlook, hexes: int) -> Scores[Hex]:
    scores = Scores(outlook.terrain, hexes)
    add_supply(outlook, scores)
    add_places(outlook, scores)
    add_risk(outlook, scores)
    add_line(outlook, scores)
    add_attacks(outlook, scores)
    add_progress(outlook, scores)
    add_partners(outlook, scores)
    if outlook.is_advancing:
        add_encirclement(outlook, scores)
    if outlook.side == SOVIET and outlook.is_advancing:
        open_line = outlook.lifelines & ~outlook.enemy.hexes & ~outlook.covered
        scores.add(open_line | outlook.terrain.passable.across(open_line), weights.LIFELINE)
    return scores
