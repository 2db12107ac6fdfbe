"""Hex grids and movement on them, against plain geometry and a plain Dijkstra search."""

from heapq import heappop, heappush
from itertools import combinations, pairwise, product
from math import dist, inf, isclose, sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasputitsa.boards.hexes import Grid, Shape, numbered_cell, printed_number
from rasputitsa.boards.reach import cost_of, frontiers, route
from rasputitsa.boards.sets import FEW, MOST_REMEMBERED, Listing

repeatable = settings(derandomize=True, deadline=None, database=None, max_examples=100)

SHAPES = [Shape(*each) for each in product(("flat", "pointed"), ("even", "odd"), ("southwards", "northwards"))]
randoms = st.randoms(use_true_random=True)  # Hypothesis draws the seed


@st.composite
def grids(draw):
    """From a single hex upwards, anywhere, with holes and ragged edges."""
    first_line, first_place = draw(st.integers(-2, 3)), draw(st.integers(-2, 3))
    lines, places = draw(st.integers(1, 7)), draw(st.integers(1, 7))
    block = list(product(range(first_line, first_line + lines), range(first_place, first_place + places)))
    cells = some(draw(randoms), block, draw(st.sampled_from([1, 0.8, 0.4]))) or block[:1]
    return Grid(draw(st.sampled_from(SHAPES)), cells)


def some(random, items, share):
    return {item for item in items if random.random() < share}


def bits(grid, cells):
    return sum(grid.bit(cell) for cell in set(cells))


def touch(shape, one, other):
    return isclose(dist(shape.centre(one), shape.centre(other)), 1)


def touching(grid):
    return [pair for pair in combinations(sorted(grid.index_of), 2) if touch(grid.shape, *pair)]


def both_ways(pairs):
    return {*pairs, *(pair[::-1] for pair in pairs)}


def dijkstra(start, prices):
    """`prices` is by the hex left and the hex entered."""
    found, waiting = {}, [(0, cell) for cell in sorted(start)]
    while waiting:
        cost, here = heappop(waiting)
        if here not in found:
            found[here] = cost
            for (left, entered), price in prices.items():
                if left == here:
                    heappush(waiting, (cost + price, entered))
    return found


def chain_of(grid, hexes):
    assert all(each.bit_count() == 1 for each in hexes)
    return [grid.cells_in[each][0] for each in hexes]


@pytest.mark.parametrize(
    ("shape", "cell", "centre"),
    [
        (Shape("flat", "even"), (2, 3), (sqrt(3), 3.5)),
        (Shape("flat", "odd"), (2, 3), (sqrt(3), 3)),
        (Shape("pointed", "even"), (2, 3), (3.5, sqrt(3))),
        (Shape("pointed", "odd", "northwards"), (1, 3), (3.5, -sqrt(3) / 2)),
    ],
)
def test_centres_lie_as_the_shape_says(shape, cell, centre):
    assert shape.centre(cell) == pytest.approx(centre)


def test_numbers_are_read_back_with_or_without_their_leading_zero():
    assert printed_number((1, 13)) == "0113"
    assert numbered_cell("0113") == numbered_cell("113") == (1, 13)
    assert all(numbered_cell(printed_number(cell)) == cell for cell in product(range(100), repeat=2))


@repeatable
@given(grids())
def test_every_hex_has_a_bit_of_its_own_in_order(grid):
    assert grid.cells_in[grid.everywhere] == tuple(sorted(grid.index_of))
    assert grid.everywhere & 1
    assert grid.everywhere.bit_length() == grid.size


@repeatable
@given(grids())
def test_neighbours_are_the_hexes_whose_centres_are_one_apart(grid):
    for cell in grid.index_of:
        around = [other for other in grid.index_of if touch(grid.shape, cell, other)]
        assert grid.sides.across(grid.bit(cell)) == bits(grid, around)
    assert grid.hexsides(touching(grid)) == grid.sides


@pytest.mark.parametrize("shape", SHAPES)
def test_distance_is_the_fewest_steps_over_open_ground(shape):
    grid = Grid(shape, product(range(-3, 4), repeat=2))
    prices = dict.fromkeys(both_ways(touching(grid)), 1)
    for start in [(-3, -3), (0, 0), (1, 2), (2, -3)]:
        assert {cell: grid.distance(start, cell) for cell in grid.index_of} == dijkstra({start}, prices)


@repeatable
@given(grids(), randoms)
def test_sets_of_hexsides_behave_as_sets(grid, random):
    ours, theirs = some(random, touching(grid), 0.5), some(random, touching(grid), 0.5)
    left, right = grid.hexsides(ours), grid.hexsides(pair[::-1] for pair in theirs)
    assert left | right == grid.hexsides(ours | theirs)
    assert left & right == grid.hexsides(ours & theirs)
    assert left - right == grid.hexsides(ours - theirs)
    assert bool(left) == bool(ours)
    cells = some(random, grid.index_of, 0.3)
    assert left.across(bits(grid, cells)) == bits(grid, (far for near, far in both_ways(ours) if near in cells))


@repeatable
@given(grids(), randoms)
def test_hexes_that_do_not_touch_have_no_hexside(grid, random):
    pair = random.choice([pair for pair in product(grid.index_of, repeat=2) if not touch(grid.shape, *pair)])
    with pytest.raises(ValueError, match=f"{grid.labels[pair[0]]} and {grid.labels[pair[1]]} do not touch"):
        grid.hexsides([pair])


@repeatable
@given(grids(), randoms, st.booleans())
def test_floods_and_paths_match_a_plain_search(grid, random, is_all_open):
    pairs = some(random, touching(grid), 0.8)
    start, goal = some(random, grid.index_of, 0.08), some(random, grid.index_of, 0.1)
    open_cells = set(grid.index_of) if is_all_open else some(random, grid.index_of, 0.8)
    prices = {(left, entered): 1 for left, entered in both_ways(pairs) if entered in open_cells}
    steps_to = dijkstra(start, prices)
    sides, origins, through = grid.hexsides(pairs), bits(grid, start), -1 if is_all_open else bits(grid, open_cells)

    assert sides.trace(origins, through) == bits(grid, steps_to)
    for limit in range(5):
        assert sides.within(origins, limit, through) == bits(grid, (c for c in steps_to if steps_to[c] <= limit))
    rings = enumerate(sides.rings(origins, through))
    assert {cell: steps for steps, ring in rings for cell in grid.cells_in[ring]} == steps_to

    path = chain_of(grid, sides.path(origins, bits(grid, goal), through))
    assert len(path) == min((steps_to[cell] + 1 for cell in goal & steps_to.keys()), default=0)
    assert not path or (path[0] in start and path[-1] in goal)
    assert all(step in prices for step in pairwise(path))


def random_ways(grid, random):
    """Ways as `frontiers` takes them, and the price of each step. They overlap, and some lead nowhere."""
    ways, prices = [], {}
    for _ in range(random.randint(0, 3)):
        origins, pairs = some(random, grid.index_of, 0.85), some(random, touching(grid), 0.8)
        costs = [(cost, some(random, grid.index_of, 0.6)) for cost in sorted(random.choices(range(1, 6), k=3))]
        del costs[random.choice([0, 1, 2, 3, 3, 3]) :]
        ways.append((bits(grid, origins), grid.hexsides(pairs), [(cost, bits(grid, cells)) for cost, cells in costs]))
        for (left, entered), (cost, cells) in product(both_ways(pairs), costs):
            if left in origins and entered in cells:
                prices[left, entered] = min(cost, prices.get((left, entered), inf))
    return ways, prices


@repeatable
@given(grids(), randoms, st.integers(0, 16))
def test_frontiers_and_routes_match_dijkstra(grid, random, points):
    start = set(random.choices(list(grid.index_of), k=random.randint(1, 2)))
    enterable, onward = some(random, grid.index_of, 0.9), some(random, grid.index_of, 0.85)
    ways, prices = random_ways(grid, random)
    prices = {step: price for step, price in prices.items() if step[0] in onward | start and step[1] in enterable}
    expected = {cell: cost for cell, cost in dijkstra(start, prices).items() if cost <= points}

    found = frontiers(bits(grid, start), points, ways, bits(grid, enterable), bits(grid, onward))
    assert found == [bits(grid, (cell for cell in expected if expected[cell] == cost)) for cost in range(points + 1)]
    for cell in grid.index_of:
        assert cost_of(found, grid.bit(cell)) == expected.get(cell)
    for cell, cost in expected.items():
        path = chain_of(grid, route(found, ways, grid.bit(cell), bits(grid, onward)))
        assert path[0] in start
        assert path[-1] == cell
        assert sum(prices[step] for step in pairwise(path)) == cost


@repeatable
@given(st.sets(st.integers(0, 40) | st.integers(0, 1200), max_size=60), randoms)
def test_a_listing_gives_a_set_s_items_in_order(numbers, random):
    listing = Listing({number: f"item {number}" for number in random.sample(sorted(numbers), len(numbers))})
    for size in (0, 1, FEW, FEW + 1, len(numbers)):
        members = sorted(random.sample(sorted(numbers), min(size, len(numbers))))
        for _ in range(2):  # the second answer may be a remembered one
            assert listing[sum(1 << number for number in members)] == tuple(f"item {number}" for number in members)


def test_a_listing_s_memory_is_bounded():
    listing = Listing({number: number for number in range(210)})
    for pair in combinations(range(210), 2):
        assert listing[1 << pair[0] | 1 << pair[1]] == pair
    assert 0 < len(listing) <= MOST_REMEMBERED
