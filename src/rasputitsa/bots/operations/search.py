"""Improving a layout: one piece at a time, several for an attack, and by shaking up a sector."""

from heapq import nlargest
from random import Random

from rasputitsa.boards.sets import union
from rasputitsa.bots.hexes import disc
from rasputitsa.bots.operations import weights
from rasputitsa.bots.operations.layout import Layout, Order
from rasputitsa.bots.operations.theatre import Piece
from rasputitsa.hexwar.pieces import BaseHex

NOTHING = 1e-6  # a gain that is only rounding


def shortlist(layout: Layout, piece: Piece, breadth: int) -> list[Order]:
    """For a piece that has been lifted: the best hexes by a quick guess, and those that may block or cut most."""
    theatre, temper, prospect = layout.theatre, layout.theatre.temper, layout.prospect()
    network, has_zoc = layout.network_of(piece), piece.units & theatre.with_zoc
    gaps, breached = theatre.line & ~prospect.covered, prospect.raided & theatre.hinterland
    routes = [(hexes & ~prospect.covered, load) for _, hexes, load in layout.briefing.enemy_routes]
    arteries = union(hexes for hexes, _ in routes) if temper.cutting else 0
    busy = theatre.sides.across(gaps | breached | arteries) if has_zoc else 0
    own_routes = union(route.hexes for route in layout.briefing.routes)
    strangled = own_routes & (theatre.enemy_zoc | prospect.raided) & ~layout.held
    plain: dict[Order, float] = {}
    hopeful: dict[Order, float] = {}
    for place in layout.bearings[piece]:
        if (guess := layout.joining(piece, place)) < -weights.OVERSTACKED / 2:
            continue
        gain, aim = layout.best_aim(piece, place)
        guess, hope, bit = guess + gain, 0.0, place.bit
        if network is not None:
            guess -= piece.value * layout.hunger(place, prospect.areas[network])
        if bit & prospect.raided:
            guess += temper.exposure * (theatre.places.get(place, 0.0) if has_zoc else -piece.value)
        if bit & busy:
            around = disc(theatre.terrain, place, 1)
            guess += temper.line * (around & gaps).bit_count()
            hope = weights.BLOCKING_HINT * (around & breached).bit_count()
            if around & arteries:
                hope += weights.ARTERY_HINT * sum([load for hexes, load in routes if hexes & around])
        plain[place, aim], hopeful[place, aim] = guess, guess + weights.OPTIMISM * (hope + bool(bit & strangled))
    found = nlargest((breadth + 1) // 2, plain, key=plain.__getitem__)
    hunches = [order for order in nlargest(breadth, hopeful, key=hopeful.__getitem__) if order not in found]
    return found + hunches[: breadth - len(found)]


def settle(layout: Layout, piece: Piece, breadth: int) -> None:
    """It keeps its orders unless one of so many others is better."""
    most, best = float("-inf"), layout.lift(piece)
    for order in dict.fromkeys((best, *shortlist(layout, piece, breadth))):
        layout.put(piece, *order)
        if (worth := layout.worth()) > most + NOTHING:
            most, best = worth, order
        layout.lift(piece)
    layout.put(piece, *best)


def sweep(layout: Layout, pieces: list[Piece]) -> None:
    for piece in pieces:
        settle(layout, piece, weights.QUICK_BREADTH)


def mass(layout: Layout, target: BaseHex) -> None:
    """No one unit makes an attack pay, so they are brought up one after another, and the best number is kept."""
    theatre = layout.theatre
    beside = theatre.sides.across(target.bit)
    able = [each for each in layout.movers if each.may_attack and each.reach & beside]
    able = [piece for piece in able if layout.orders[piece][1] is not target]
    if not able:
        return
    first_hex = theatre.terrain.hexes_in[beside][0]
    strongest = nlargest(weights.MOST_ATTACKERS, able, key=lambda piece: piece.strength)
    party = layout.parties.get(target, ())
    utmost = layout.attack_worth(target, (*party, *((piece, first_hex) for piece in strongest)), -1)
    if utmost <= layout.attack_worth(target, party, layout.prospect().covered) + weights.LEAST_ATTACK:
        return

    def approach(piece: Piece) -> tuple[float, BaseHex]:
        """What it gives up for each point of strength that it brings, and the hex that it would go to."""
        order = layout.lift(piece)
        now = layout.joining(piece, order[0]) + layout.best_aim(piece, order[0])[0]
        open_exits = beside & ~theatre.sides.zone_of(layout.held) & ~layout.held
        worths = {
            place: layout.joining(piece, place)
            + weights.BLOCKING_HINT * (disc(theatre.terrain, place, 1) & open_exits).bit_count()
            for place in theatre.terrain.hexes_in[piece.reach & beside]
        }
        layout.put(piece, *order)
        place = max(worths, key=worths.__getitem__)
        return (now - worths[place] + weights.LEAST_ATTACK) / max(piece.strength, 1), place

    most, kept, undo = layout.worth(), 0, []
    for piece in sorted(able, key=lambda piece: approach(piece)[0])[: weights.MOST_ATTACKERS]:
        cost, place = approach(piece)
        if cost * max(piece.strength, 1) < weights.OVERSTACKED / 2:
            undo.append(layout.assign({piece: (place, target)}))
            if (worth := layout.worth()) > most + NOTHING:
                most, kept = worth, len(undo)
    for orders in reversed(undo[kept:]):
        layout.assign(orders)


def _mass_against(layout: Layout, hexes: int) -> None:
    theatre = layout.theatre
    for target in theatre.terrain.hexes_in[hexes & theatre.targets if theatre.temper.attack else 0]:
        mass(layout, target)


def draft(layout: Layout) -> None:
    """Hubs go where they would by themselves, and the rest fit themselves to that, the strongest first."""
    theatre = layout.theatre
    for piece in layout.movers:
        if piece.units & theatre.hubs and (station := layout.briefing.stations.get(piece.units)):
            layout.assign({piece: (station, None)} if station.bit & piece.reach else {})
    pieces = sorted(layout.movers, key=lambda piece: -piece.strength)
    sweep(layout, pieces)
    front = theatre.sides.within(theatre.targets, weights.REPAIR_RANGE)
    engaged = [piece for piece in pieces if layout.orders[piece][0].bit & front]
    _mass_against(layout, theatre.targets)
    sweep(layout, engaged)


def mend(layout: Layout, old: Layout) -> None:
    """It keeps the old layout's orders, and thinks again only near what has changed."""
    theatre = layout.theatre
    former = {piece.units: order for piece, order in old.orders.items()}
    kept: dict[Piece, Order] = {}
    for piece in layout.movers:
        place, aim = former.get(piece.units, (None, None))
        if place is not None and place.bit & piece.reach:
            kept[piece] = place, aim if aim is not None and aim.bit & theatre.targets else None
    layout.assign(kept)
    changed = theatre.enemies ^ old.theatre.enemies | layout.held ^ old.held
    near = theatre.sides.within(changed, weights.REPAIR_RANGE)
    settled = [
        piece
        for piece, (place, _) in kept.items()
        if not (piece.here.bit | place.bit) & near and theatre.fits(layout.stacks[place])
    ]
    sweep(layout, [piece for piece in layout.movers if piece not in settled])
    _mass_against(layout, theatre.sides.within(changed, 1))


def shake(layout: Layout, random: Random) -> None:
    """A few neighbours are taken up and put down in another order, the first on a hunch. It is undone if it loses."""
    theatre, leader = layout.theatre, random.choice(layout.movers)
    worth, before = layout.worth(), {leader: layout.lift(leader)}
    if not (hunches := shortlist(layout, leader, weights.SEARCH_BREADTH)):
        layout.put(leader, *before[leader])
        return
    place, aim = random.choice(hunches)
    sector = theatre.sides.within(place.bit | before[leader][0].bit, 1)
    others = [piece for piece in layout.movers if piece is not leader and piece.reach & sector]
    others = random.sample(others, min(len(others), random.randint(1, weights.MOST_SHAKEN - 1)))
    layout.put(leader, place, aim)
    before |= {piece: layout.orders[piece] for piece in others}
    for piece in others:
        settle(layout, piece, weights.QUICK_BREADTH)
    if aim is not None and layout.worth() <= worth:
        before = dict(layout.orders) | before
        mass(layout, aim)
    if layout.worth() < worth + NOTHING:
        layout.assign({piece: order for piece, order in before.items() if layout.orders[piece] != order})


def improve(layout: Layout, random: Random) -> None:
    """Until the meter is spent."""
    meter = layout.meter
    for piece in random.sample(layout.movers, len(layout.movers)):
        if not meter.is_spent:
            settle(layout, piece, weights.SEARCH_BREADTH)
    while layout.movers and not meter.is_spent:
        shake(layout, random)
