import re
from itertools import combinations
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from tools.art.__main__ import ASSETS
from tools.art.cards.numbered import RANKS
from tools.art.cards.special.marks import MARKS
from tools.art.catalogue import documents
from tools.art.drawing import clip, fill, line, place
from tools.art.geometry import bounds, box
from tools.art.paint import STOCK
from tools.art.portraits.expression import Mood
from tools.art.raster import ICO_SIZES, rasterise
from tools.art.suits import SUITS
from wizard_game.bots.roster import Character

DRAWN_ELEMENTS = {"svg", "defs", "g", "path", "linearGradient", "radialGradient", "stop"}


@pytest.fixture(scope="module")
def svgs():
    return documents()


def grey(svg, size):
    return np.asarray(rasterise(svg, size).convert("L"), float)


def likeness(one, other):
    """1 for the same pattern, however much lighter or darker; 0 for unrelated ones."""
    return np.corrcoef(one.ravel(), other.ravel())[0, 1]


def backs(svgs):
    found = {name: svg for name, svg in svgs.items() if name.startswith("cards/back")}
    assert len(found) == 9
    return found


def test_the_committed_pictures_are_the_generators_output(svgs):
    committed = {path.relative_to(ASSETS).as_posix(): path.read_text("utf-8") for path in ASSETS.rglob("*.svg")}
    stale = [name for name in sorted(committed | svgs) if committed.get(name) != svgs.get(name)]
    assert not stale, "run `python -m tools.art`"


def test_pictures_use_only_what_the_loader_draws(svgs):
    for name, svg in svgs.items():
        for element in ElementTree.fromstring(svg).iter():
            assert element.tag.rpartition("}")[2] in DRAWN_ELEMENTS, name
            assert not {"clip-path", "mask", "filter", "style"} & element.attrib.keys(), name
            for paint in ("fill", "stroke", "stop-color"):
                assert re.fullmatch(r"none|#[0-9a-f]{6}|url\(#g\d+\)", element.get(paint, "none")), name


def test_cards_and_portraits_have_clear_corners_and_solid_middles(svgs):
    for name in (name for name in svgs if name.startswith(("cards/", "portraits/"))):
        alpha = rasterise(svgs[name], (100, 140)).getchannel("A")
        width, height = alpha.size
        assert [alpha.getpixel((x, y)) for x in (0, width - 1) for y in (0, height - 1)] == [0] * 4, name
        assert alpha.crop((20, 20, width - 20, height - 20)).getextrema()[0] >= 250, name


@pytest.mark.parametrize("suit", SUITS, ids=lambda suit: suit.letter)
def test_number_cards_leave_room_for_the_trump_badge(svgs, suit):
    for rank in (RANKS[0], RANKS[-1]):
        strip = rasterise(svgs[f"cards/{suit.letter}{rank}.svg"], (250, 350)).crop((6, 145, 74, 215))
        assert [bytes(colour[:3]).hex() for _, colour in strip.getcolors()] == [STOCK[1:]]


def test_the_corner_marks_differ_in_greyscale_at_hand_size(svgs):
    def light_pixels(name, top):
        return grey(svgs[f"cards/{name}.svg"], (112, 157))[top : top + 26, 4:29] > 150

    # The Wizard's and the Jester's marks lie lower, under their letters.
    marks = {name: light_pixels(name, 7) for name in MARKS} | {name: light_pixels(name, 36) for name in "WJ"}
    assert len(marks) == 11
    for name in MARKS:
        assert 0.2 < marks[name].mean() < 0.7, name
    for (first, one), (second, other) in combinations(marks.items(), 2):
        assert (one & other).sum() / (one | other).sum() < 0.7, (first, second)


@pytest.mark.parametrize("sitter", [*Character, "automaton", "black-wizard"])
def test_moods_change_the_face_and_leave_the_frame(svgs, sitter):
    names = [sitter, *(f"{sitter}-{mood}" for mood in Mood if mood is not Mood.RESTING)]
    moods = {name: grey(svgs[f"portraits/{name}.svg"], (96, 96)) for name in names}
    face = np.s_[36:72, 32:64]
    frame = np.hypot(*(np.indices((96, 96)) - 47.5)) > 47
    assert len(moods) == 5
    for (first, one), (second, other) in combinations(moods.items(), 2):
        assert likeness(one[face], other[face]) < 0.7, (first, second)
        assert np.abs(one - other)[frame].max() < 16, (first, second)


def test_the_players_portraits_differ_in_greyscale(svgs):
    players = {name: grey(svg, (48, 48))[8:40, 8:40] for name, svg in svgs.items() if "/player" in name}
    assert len(players) == 9
    for first, second in combinations(players, 2):
        assert likeness(players[first], players[second]) < 0.7, (first, second)


def test_the_backs_differ_in_pattern_when_small_and_grey(svgs):
    fields = {name: grey(svg, (36, 50))[4:-4, 4:-4] for name, svg in backs(svgs).items()}
    for first, second in combinations(fields, 2):
        assert abs(likeness(fields[first], fields[second])) < 0.5, (first, second)


def test_the_backs_look_the_same_either_way_up(svgs):
    for name, svg in backs(svgs).items():
        card = grey(svg, (100, 140))[3:-3, 3:-3]
        assert likeness(card, card[::-1, ::-1]) > 0.95, name


def test_the_backs_have_a_pale_edge_against_the_felt(svgs):
    for name, svg in backs(svgs).items():
        card = grey(svg, (100, 140))
        assert min(card[8:-8, [1, -2]].min(), card[[1, -2], 8:-8].min()) > 200, name


def test_the_map_is_solid_within_its_rounded_frame(svgs):
    alpha = np.asarray(rasterise(svgs["scenery/academy.svg"], (800, 600)).getchannel("A"))
    assert alpha[::599, ::799].max() == 0
    assert alpha[8:-8, 8:-8].min() >= 250


def test_the_dawn_has_no_gap_between_its_layers(svgs):
    assert rasterise(svgs["scenery/dawn.svg"], (960, 540)).getchannel("A").getextrema()[0] >= 250


def test_the_medals_emblems_differ_when_small_and_grey(svgs):
    emblems = {name: grey(svg, (52, 52))[12:40, 12:40] for name, svg in svgs.items() if name.startswith("medals/")}
    assert len(emblems) == 20
    for first, second in combinations(emblems, 2):
        assert likeness(emblems[first], emblems[second]) < 0.7, (first, second)


def test_a_star_won_is_filled_and_an_open_one_is_hollow(svgs):
    won, still_open = (grey(svgs[f"symbols/star-{state}.svg"], (16, 16))[7:10, 7:10] for state in ("won", "open"))
    assert won.min() > still_open.max() + 80


def test_the_windows_icon_holds_every_size():
    with Image.open(ASSETS / "icon" / "icon.ico") as icon:
        assert icon.info["sizes"] == {(size, size) for size in ICO_SIZES}


def test_clipping_cuts_a_shape_where_it_was_placed():
    (remains,) = clip(place(fill(box(0, 0, 10, 10), STOCK), 10, 10, 2), box(0, 0, 20, 20))
    assert bounds(remains.path) == (0, 0, 5, 5)


def test_clipping_does_not_join_the_ends_of_a_line():
    (remains,) = clip(line("M-5 5V-5H25V5", STOCK), box(0, 0, 20, 20))
    assert bounds(remains.path) == (0, 0, 20, 0)
