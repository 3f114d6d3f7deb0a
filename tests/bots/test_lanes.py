from hypothesis import given
from hypothesis import strategies as st

from wizard_game.bots.lanes import Lanes, column_of, pick, steps

BYTES = st.integers(0, 255) | st.sampled_from((0, 1, 127, 128, 254, 255))


@given(st.lists(st.tuples(BYTES, BYTES), min_size=1, max_size=9))
def test_each_lane_does_its_own_arithmetic(pairs):
    lanes = Lanes(len(pairs))
    first, second = map(column_of, zip(*pairs, strict=True))
    for column, expected in (
        (lanes.greater(first, second), lambda a, b: 255 * (a > b)),
        (lanes.nonzero(first), lambda a, b: 255 * (a > 0)),
        (lanes.equal(first, 128), lambda a, b: 255 * (a == 128)),
        (lanes.least(first, second), min),
        (lanes.plus(first, second), lambda a, b: min(255, a + b)),
        (lanes.minus(first, second), lambda a, b: max(0, a - b)),
        (pick(lanes.zero(first), second, first), lambda a, b: a or b),
        (lanes.look_up(steps(1, 128), first), lambda a, b: (a >= 1) + (a >= 128)),
    ):
        assert list(lanes.values(column)) == [expected(a, b) for a, b in pairs]
