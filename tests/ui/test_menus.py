from dataclasses import replace

import pygame
import pytest

from tests.support import SAMPLES, moves_of, position, sit, words
from tools.harness import piloted
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.storage.record_files import load_record
from wizard_game.ui.scenes.menus.next_game import NextGame


def next_rules(pilot):
    return NextGame(pilot.app.settings).rules


def test_set_up_and_the_game_outlive_the_window(home):
    with piloted(home) as pilot:
        assert pilot.app.frame.focus == "lesson"
        pilot.click("new game", "name")
        pilot.type("Zoë  {0}\x1b 名")
        pilot.click("seats:3", "level 1:expert", "character 0:more", "start")
        record = pilot.app.scene.game.record
    assert record.seats == (("Zoë {0} 名", None, None), ("Sable", "adept", "sable"), ("Bram", "expert", "bram"))
    with piloted(home) as pilot:
        assert pilot.app.frame.focus == "continue"
        pilot.press(pygame.K_RETURN)
        assert pilot.app.scene.game.record == record
        pilot.click("menu", "leave", "new game", "start")
        assert pilot.app.scene.game.record.seats == record.seats
    assert len(list(home.glob("games/*.json"))) == 2


def test_a_name_is_edited_at_the_caret(pilot):
    settings = pilot.app.settings
    pilot.click("new game", "name")
    pilot.type("Ann Lee")
    for key in (pygame.K_HOME, pygame.K_LEFT, pygame.K_DELETE, *[pygame.K_RIGHT] * 2, pygame.K_BACKSPACE):
        pilot.press(key)
    pilot.type("a")
    assert settings.name == "na Lee"
    pilot.wait(1)
    pilot.drag(pilot.place_of("name"), (0, 0))
    pilot.type("I" * 30)
    assert settings.name == "I" * 18 + "na Lee"
    pilot.press(pygame.K_END)
    pilot.press(pygame.K_BACKSPACE)
    assert settings.name.endswith("na Le")


def test_an_opponent_gives_way_to_a_player_of_the_same_name(pilot):
    pilot.click("new game", "name")
    pilot.type("bram")
    pilot.click("start")
    assert [seat.name for seat in pilot.app.scene.game.record.seats] == ["bram", "Mira", "Bram II", "Sable"]


def test_continue_finds_an_older_unfinished_game_and_the_history_resumes_any(pilot):
    for bid in (0, 1, 2):
        record = position(("W W", "G2 G3", "J Y13"), "R11", f"bid {bid}")[0]
        sit(pilot, replace(record, started=f"2026-03-0{bid + 1}T20:00:00"))
    pilot.click("menu", "give up", "confirm")
    assert "given up" in words(pilot)
    pilot.click("back", "continue")
    assert moves_of(pilot.app.scene)[0] == "bid 1"
    pilot.click("menu", "leave", "profile", "tab:games", "filter:more", "open 1")
    assert moves_of(pilot.app.scene)[0] == "bid 0"


def test_export_drop_and_delete(pilot, home):
    record = sit(pilot, load_record(SAMPLES / "version-1/extreme.json")[0]).record
    pilot.click("back", "profile", "tab:games", "export 0", "ok", "delete 0")
    pilot.press(pygame.K_RETURN)
    assert len(list(home.glob("games/*"))) == 1
    pilot.click("delete 0", "confirm")
    pilot.app.folder.flush()
    assert list(home.glob("games/*")) == []
    pilot.send(pygame.DROPFILE, file=str(next(home.glob("exports/*.json"))))
    pilot.settle()
    assert pilot.app.scene.record == record


def test_a_game_with_a_hint_is_begun_and_not_won(pilot):
    pilot.app.settings.house_rules = {"wizard": {"schedule": [1]}}
    pilot.click("new game", "start", "hint")
    pilot.press_enter_until(lambda: pilot.offers("rematch"))
    pilot.click("back")
    pilot.click("profile", "tab:games")
    assert "1 Games begun 0% Won without help" in words(pilot)
    pilot.click("back", "new game", "game:extreme", "lesson")
    assert pilot.offers("begin")


def test_a_bad_file_that_is_dropped_is_named_with_its_cause(pilot, tmp_path):
    table = sit(pilot, position(("R9", "G2", "W"), "R11")[0])
    (path := tmp_path / "bad.json").write_text(
        (SAMPLES / "version-1/wizard.json").read_text(encoding="utf-8").replace("bid 0", "bid 7", 1), encoding="utf-8"
    )
    pilot.send(pygame.DROPFILE, file=str(path))
    pilot.settle()
    assert "bad.json: round 1, move" in words(pilot)
    pilot.click("ok")
    assert pilot.app.scene is table


def test_a_folder_that_cannot_be_written_gives_one_warning_and_play_goes_on(tmp_path):
    (tmp_path / "file").touch()
    with piloted(tmp_path / "file/home", settled=False) as pilot:
        warnings = []
        pilot.app.banner.tell = warnings.append
        sit(pilot, position(("R9", "G2", "W"), "R11")[0])
        pilot.press_enter_until(lambda: pilot.offers("rematch"))
    assert [warning.startswith("Cannot save in") for warning in warnings] == [True]


@pytest.mark.parametrize(
    ("first", "second", "notice"),
    [
        (("preset:3",), "clairvoyance:True", "Special cards: None"),
        (("clairvoyance:True",), "special_cards:own", "Clairvoyance: Off"),
        (("bid_rule:uneven",), "bids:secret", "Dealer’s bid: Free"),
    ],
)
def test_a_house_rule_that_gives_way_is_named(pilot, first, second, notice):
    pilot.click("new game", "house rules", *first)
    assert not pilot.app.banner.notices
    pilot.click(second)
    assert f"which is now {notice}." in words(pilot)


def test_house_rules_give_way_to_stay_possible_and_the_players_own_are_remembered(pilot):
    pilot.click("new game", "house rules", "bid_rule:uneven", "bids:secret")
    assert next_rules(pilot) == WizardRules(4, bids="secret")
    pilot.click("preset:2")
    assert next_rules(pilot) == WizardRules(4, "tournament", tiebreak="exact_bids")
    pilot.click("preset:4", "schedule:own", "edit schedule", "clear", "add 15", "add 2", "back", "back", "seats:6")
    assert next_rules(pilot) == WizardRules(6, (10, 2), bids="secret")
    pilot.click("game:extreme", "preset:less", "preset:less")
    assert (next_rules(pilot).players, next_rules(pilot).options) == (5, {"starter": "left"})


@pytest.mark.parametrize("screen", ["new game", "settings", "train", "profile", "academy", "daily"])
def test_tab_reaches_every_control_and_escape_goes_back(pilot, screen):
    title = pilot.app.scene
    pilot.click(screen)
    stops, visited = {stop.key for stop in pilot.app.frame.stops}, set()
    for _ in stops:
        pilot.press(pygame.K_TAB)
        visited.add(pilot.app.frame.focus)
    pilot.press(pygame.K_ESCAPE)
    assert (visited, pilot.app.scene) == (stops, title)


def test_the_rules_open_over_the_table(pilot):
    table = sit(pilot, position(("R9", "G2", "W"), "R11")[0])
    pilot.click("menu", "rules", "next", "back")
    assert pilot.app.scene is table


@pytest.mark.parametrize("command", [pygame.KMOD_LGUI, pygame.KMOD_LCTRL])
def test_command_comma_and_command_q(pilot, command):
    pilot.press(pygame.K_COMMA, command)
    assert pilot.offers("pace")
    pilot.press(pygame.K_q, command)
    assert not pilot.app.running
