"""From the title to the ranking, through input events alone."""

import random
from dataclasses import replace

import pygame
import pytest

from tests.support import position, sit, words
from wizard_game.games import EDITIONS, GAMES
from wizard_game.storage.record_files import load_record
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.scenes.results.ranking import RankingScene

pytestmark = pytest.mark.usefixtures("hasty")
TABLES = [(key, players) for key, game in GAMES.items() for players in game.seat_counts]


def saved_matches(pilot):
    pilot.app.folder.flush()
    return [load_record(path) for path in pilot.app.folder.games.glob("*.json")]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_enter_alone_finishes_a_game(pilot, game, players):
    pilot.app.settings.pace = "instant"
    pilot.click("new game", f"game:{game}", f"seats:{players}", "start")
    pilot.press_enter_until(lambda: pilot.offers("rematch"))
    ((record, match),) = saved_matches(pilot)
    assert (record.rules, match.finished, record.assisted) == (GAMES[game](players), True, False)
    assert pilot.app.scene.match.totals == match.totals


def test_enter_alone_finishes_a_game_with_the_special_cards(pilot):
    pilot.app.settings.pace = "instant"
    pilot.click("new game", "seats:6", "preset:less", "start")
    pilot.press_enter_until(lambda: pilot.offers("rematch"))
    ((record, match),) = saved_matches(pilot)
    assert (record.rules, match.finished) == (EDITIONS["special"].rules(6), True)


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("wizard", 5, {}), ("wizard", 3, {"schedule": [16], "special_cards": "all"}), ("extreme", 4, {})],
)
def test_the_mouse_alone_finishes_a_game_and_starts_a_rematch(pilot, game, players, options):
    rng, frame = random.Random(2), pilot.app.frame
    pilot.app.settings.house_rules = {game: {"schedule": [1, 2, 6], "rounds": 1} | options}
    pilot.click("new game", f"game:{game}", f"seats:{players}", "start")
    while not pilot.offers("rematch"):
        choices = [each.key for each in frame.controls if each.enabled and not each.aside]
        pilot.click("go on" if "go on" in choices else rng.choice(choices))
    pilot.click("rematch")
    records = sorted(saved_matches(pilot), key=lambda each: each[1].finished)
    assert [match.finished for _, match in records] == [False, True]
    assert records[0][0].seats == records[1][0].seats


def test_a_record_without_a_person_is_played_for_a_spectator(pilot):
    record, _ = position(("R9", "G2", "W"), "R11", schedule=[1, 2])
    scene = sit(pilot, replace(record, seats=(record.seats[1], *record.seats[1:])))
    assert isinstance(scene, RankingScene)
    assert scene.match.finished


@pytest.mark.parametrize("game", EDITIONS)
def test_a_lesson_leads_to_a_real_game_and_is_not_saved(pilot, game):
    pilot.click("train", "page lesson", f"game:{game}", "lesson", "begin")
    pilot.press_enter_until(lambda: pilot.offers("title"))
    assert GAME_UIS[game].lesson("").closing[:20] in words(pilot)
    assert saved_matches(pilot) == []
    pilot.click(*(("table", "deal") if game == "wizard" else ("new game", "start")))
    assert saved_matches(pilot)[0][0].rules.key == EDITIONS[game].game.key


def test_a_lesson_holds_the_learner_to_its_script_and_can_be_skipped(pilot):
    pilot.click("train", "page lesson", "lesson", "begin")
    pilot.press(pygame.K_0)
    pilot.press(pygame.K_RETURN)
    assert "this lesson needs: Bid 2" in words(pilot)
    pilot.press(pygame.K_2)
    pilot.press_enter_until(lambda: "Your turn: play " in words(pilot) or pilot.offers("go on"))
    assert "any card" not in words(pilot) and not pilot.offers("go on")
    pilot.click("skip")
    assert pilot.offers("train")
