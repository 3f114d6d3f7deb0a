import random

import pygame
import pytest

from tests.support import EXTREME_HANDS, position, sit, words
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.session.entered_hand import asked_round
from wizard_game.ui.scenes.asking.table import AskingScene
from wizard_game.ui.scenes.playing.play import PlayScene
from wizard_game.ui.shell.routes import Screen, ToAsking

pytestmark = pytest.mark.usefixtures("hasty")


def enter(pilot, *lines):
    for line in lines:
        pilot.type(line)
        pilot.press(pygame.K_RETURN)
        pilot.settle()


def entered(pilot):
    return " ".join(str(move) for _, move in pilot.app.scene.entered.record.moves())


@pytest.fixture
def asking(pilot):
    pilot.app.go(Screen.ASKING)
    pilot.settle()
    return pilot


def test_a_round_is_entered_by_mouse_saved_with_unknown_hands_and_counts_for_nothing(asking):
    asking.click("pick R9", "pick W", "pick G2", "pick G2", "turned", "pick Y1", "ask")
    assert "Count the Wizard" in words(asking)
    asking.click("bid 1", "confirm", "bid 0", "bid 1", "bid 0", "card:0", "pick R2", "pick B3")
    assert not asking.offers("pick R9") and not asking.offers("pick Y1")
    asking.click("pick R4", "card:1", "pick J")
    assert asking.offers("pick B4") and not asking.offers("pick R5")
    asking.click("pick B4", "pick G3", "review")
    assert "decisions" in words(asking)
    asking.click("back", "back", "back")
    career = asking.app.career
    (entry,) = career.games.entries
    assert '["R9 W", "?", "?", "?"]' in (asking.app.folder.games / entry.name).read_text("utf-8")
    assert not (asking.offers("continue") or entry.summary.is_fresh or career.progress["wizard"].rounds_rated)


def test_an_impossible_entry_gets_its_cause_and_stays_in_the_field_with_what_follows(asking):
    enter(asking, "r9 r9 j", "y1")
    assert "R9 is dealt 2 times" in words(asking) and "r9 r9 j" in words(asking)
    asking.click("clear")
    enter(asking, "r9 w j", "y1")
    asking.click("moves")
    enter(asking, "1 0 0 1 r9 y1 r3")
    assert entered(asking) == "bid 1 bid 0 bid 0 bid 1 R9"
    assert "Yellow 1 has already been played or turned up" in words(asking) and "y1 r3" in words(asking)
    asking.press(pygame.K_z, pygame.KMOD_LCTRL)
    assert entered(asking) == "bid 1 bid 0 bid 0 bid 1"


def test_the_bots_take_over_on_a_deal_that_fits(pilot):
    record, _ = position((EXTREME_HANDS[0], "?", "?"), moves="seals R, black, seals, R9", game="extreme")
    assert isinstance(sit(pilot, record), AskingScene)
    pilot.click("play on")
    game = pilot.app.scene.game
    assert isinstance(pilot.app.scene, PlayScene) and game.record.origin == "replayed"
    assert game.view.black_wizard == 1 and str(game.view.tricks[0].cards[0]) == "R9"


def test_another_seats_prediction_is_put_together_as_ones_own(pilot):
    sit(pilot, position((EXTREME_HANDS[0], "?", "?"), moves="seals R", game="extreme")[0])
    assert "What did Bot 1 predict?" in words(pilot)
    pilot.click("more G", "predict", "black")
    assert entered(pilot) == "seals R seals G black"


@pytest.mark.parametrize("dealer", [0, 2])
def test_typing_goes_into_the_field_whoever_is_to_predict(pilot, dealer):
    rules = ExtremeRules(3)
    pilot.app.go(ToAsking(asked_round(rules, "You", dealer, rules.deal(0, random.Random(0)).hands[0], ())))
    pilot.settle()
    assert pilot.app.frame.focus == "moves"
