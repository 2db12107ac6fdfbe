from hypothesis import given, settings
from hypothesis import strategies as st

from rasputitsa.boards.graph import Graph
from rasputitsa.boards.sets import MOST_REMEMBERED, Members, first, only, union

repeatable = settings(derandomize=True, deadline=None, database=None, max_examples=60)


def bits(places):
    return sum(2**place for place in places)


@st.composite
def boards(draw):
    """Each place's neighbours, and two sets of places. Sizes fall either side of the lookup tables' edges."""
    size = draw(st.integers(1, 34))
    place = st.integers(0, size - 1)
    neighbours = [draw(st.sets(place, max_size=3)) for _ in range(size)]
    return neighbours, draw(st.sets(place, max_size=3)), set(range(size)) - draw(st.sets(place))


def distances(neighbours, start, through):
    found = dict.fromkeys(start, 0)
    queue = list(start)
    for place in queue:
        for neighbour in (neighbours[place] & through) - found.keys():
            found[neighbour] = found[place] + 1
            queue.append(neighbour)
    return found


@repeatable
@given(boards())
def test_around_is_the_union_of_the_neighbours(board):
    neighbours, _, places = board
    expected = {neighbour for place in places for neighbour in neighbours[place]}
    assert Graph([*map(bits, neighbours)]).around(bits(places)) == bits(expected)


@repeatable
@given(boards())
def test_reach_agrees_with_a_breadth_first_search(board):
    neighbours, start, through = board
    reached = Graph([*map(bits, neighbours)]).reach(bits(start), bits(through))
    assert reached == bits(distances(neighbours, start, through))


@repeatable
@given(boards(), st.integers(0, 5))
def test_within_agrees_with_a_breadth_first_search(board, links):
    neighbours, start, _ = board
    found = distances(neighbours, start, set(range(len(neighbours))))
    expected = [place for place, distance in found.items() if distance <= links]
    assert Graph([*map(bits, neighbours)]).within(bits(start), links) == bits(expected)


@repeatable
@given(st.lists(st.booleans(), max_size=70))
def test_a_set_lists_its_members_in_order(flags):
    chosen = [index for index, flag in enumerate(flags) if flag]
    as_set = union(map(only, chosen))
    assert as_set == bits(chosen)
    assert Members(range(len(flags)))[as_set] == tuple(chosen)
    assert first(as_set) == bits(chosen[:1])


def test_members_forgets_old_answers_rather_than_grow_without_end():
    members = Members(range(16))
    for as_set in range(MOST_REMEMBERED + 10):
        assert len(members[as_set]) == as_set.bit_count()
    assert len(members) <= MOST_REMEMBERED
