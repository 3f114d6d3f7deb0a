import io
import re
from itertools import combinations

import pytest

from tools.gallery.inspection import contrast, faults_in, overlap
from tools.gallery.table_tour import asked, sit
from tools.gallery.tours import TOURS
from tools.harness import hasty_thinking, piloted, played
from wizard_game.games.wizard.moves import Bid
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.ui.controls.frame import Control
from wizard_game.ui.drawing.canvas import Canvas
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import DUSK, PAPER, SUIT_INKS
from wizard_game.ui.table.parts.hand import Hand
from wizard_game.ui.table.parts.layout import lay_out

SIZES = [(1024, 640), (1024, 768), (1280, 720), (1920, 1080), (1600, 1200), (3440, 1440), (3840, 2160), (1080, 1920)]


def inside(inner, outer):
    return min(inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom) > -0.01


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", range(3, 7))
def test_nothing_overlaps_or_leaves_the_window_at_any_hand_size(size, players):
    canvas = Canvas()
    canvas.begin(size, False)
    layout = lay_out(canvas.stage, players, 0)
    sides = layout.left_side, layout.right_side
    seats = (zone for place in layout.seats for zone in (place.plate, place.cloth))
    zones = (layout.top_bar, layout.stock, layout.hand, *seats, *sides, layout.middle)
    assert [pair for pair in combinations(zones, 2) if overlap(*pair)] == []
    assert all(inside(zone, canvas.window) for zone in zones)
    assert [pair for pair in combinations((*layout.spots, layout.status), 2) if overlap(*pair)] == []
    assert not any(overlap(spot, layout.wide_left_side) for spot in layout.spots)
    assert all(inside(spot, layout.middle) for spot in layout.spots)
    for cards in range(1, 60 // players + 1):
        hand = Hand()
        hand.show(played(WizardRules(players, (cards,)), lambda match: True).replay().view(0), "suits")
        assert all(inside(hand.box(layout, held), layout.hand) for held in hand.held)
        assert min(strip.w for strip in hand.strips(layout)) >= 40, "a corner index is covered"


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_reads_well_in_the_hardest_case(home, tour):
    """The smallest window, the longer language and the larger text. Each control has a label to be heard by."""
    work = 1_000 if tour in ("academy", "daily") else 15_000  # the others show what only some search finds
    with hasty_thinking(work), piloted(home, language="de") as pilot:
        pilot.app.settings.large_text, pilot.app.narrator.transcript = True, io.StringIO()
        faults = {name: faults_in(pilot.app) for name in TOURS[tour](pilot)}
    assert faults == {name: [] for name in faults}


def test_the_inspection_finds_faults(pilot, monkeypatch):
    def draw(ui):
        ui.rule(ui.window, DUSK)
        ui.text("faint", Box(10, 10, 99, 30), colour=(90, 90, 120))
        ui.text("squeezed until it hurts", Box(10, 10, 60, 30))
        ui.add(Control("far", Box(1270, 0, 50, 50), print))

    monkeypatch.setattr(pilot.app.scene, "draw", draw)
    found = " ".join(faults_in(pilot.app))
    assert all(fault in found for fault in ("contrast", "squeezed to", "runs into", "leaves the window", "no label"))


def test_the_suits_inks_stand_out_on_a_card():
    assert min(contrast(ink, PAPER) for ink in SUIT_INKS.values()) >= 4.5


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_larger_text_makes_a_bid_hint_larger(home, size):
    def hint_sizes(large_text):
        pilot.app.settings.large_text = large_text
        pilot.app.compose()
        return [
            next(text.share for text in pilot.app.frame.texts if re.match(start, text.text))
            for start in ("Count |Hope to|No card|Even ", r"\d+%")
        ]

    with piloted(home, size) as pilot:
        sit(pilot, WizardRules(4), asked(Bid), 8)
        pilot.click("hint")
        assert all(0.95 < usual < larger for usual, larger in zip(hint_sizes(False), hint_sizes(True), strict=True))
