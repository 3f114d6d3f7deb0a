"""None of the game's own buttons rewrites the past."""

from dataclasses import replace
from datetime import date

import pytest

from tests.support import position, sit, words
from tools.harness import piloted, played, seats_for
from wizard_game.bots.roster import Level
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.storage.record_files import load_record
from wizard_game.storage.saved_game import SavedGame
from wizard_game.ui import opening

pytestmark = pytest.mark.usefixtures("hasty")

QUICK = WizardRules(6, "quick")
HANDS = ("W W", "G2 G3", "J Y13")


def save(pilot, *records):
    for record in records:
        saved = SavedGame(pilot.app.folder)
        saved.save(record)
        saved.close()


def test_a_game_with_help_or_left_unfinished_or_deleted_is_begun_and_not_won(pilot):
    won, lost = (
        played(QUICK, lambda match, wins=wins: match.finished and (match.winners == (0,)) == wins)
        for wins in (True, False)
    )
    save(
        pilot,
        won,
        replace(lost, assisted=True, bot_seed=1),
        played(QUICK, lambda match: match.results, seed=50),
        played(WizardRules(6, (1,)), lambda match: match.finished and 0 not in match.winners),
        lost,
    )

    def figures():
        pilot.click("profile", "tab:games")
        seen = words(pilot).partition("Games begun")
        pilot.click("back")
        return seen[0].split()[-1], seen[2].partition("All games")[0]

    before = figures()
    assert before[0] == "5" and before[1].startswith(" 20% Won without help")
    pilot.click("profile", "tab:games", *("delete 0", "confirm") * 5, "back")
    pilot.app.folder.flush()
    assert (figures(), list(pilot.app.folder.games.iterdir())) == (before, [])


@pytest.mark.parametrize(
    ("rules", "is_short"),
    [
        (QUICK, False),
        (WizardRules(4, "tournament"), False),
        (WizardRules(4, (1,) * 20), True),
        (ExtremeRules(3, 1), True),
        (ExtremeRules(3, 2), False),
    ],
)
def test_what_is_shorter_than_quick(rules, is_short):
    assert rules.is_shorter_than_quick == is_short


def start_daily(pilot):
    opening.open_day(pilot.app, "wizard", date(2027, 1, 1))
    pilot.settle()


@pytest.mark.parametrize("ending", [("give up", "confirm"), ("leave", "profile", "tab:games", "delete 0", "confirm")])
def test_a_second_attempt_at_a_daily_deal_says_that_it_is_practice(pilot, ending):
    start_daily(pilot)
    first = pilot.app.scene.game.record
    pilot.click("menu", "leave")
    start_daily(pilot)
    assert pilot.app.scene.game.record == first
    pilot.click("menu", *ending)
    start_daily(pilot)
    assert "Given up" in words(pilot)
    pilot.click("again")
    assert "Another is practice" in words(pilot)
    pilot.click("practise")
    again = pilot.app.scene.game.record
    assert (first.origin, again.origin, again.rounds[-1]) == ("daily", "replayed", first.rounds[-1])
    pilot.wait(10)  # for the greeting to go
    assert "Practice: does not count" in words(pilot)


def test_a_second_window_cannot_rehearse_a_game(home):
    with piloted(home) as first, piloted(home) as second:
        start_daily(first)
        start_daily(second)
        assert "open in another window" in words(second) and not second.offers("hint")


@pytest.mark.parametrize("way", [("menu", "export"), ("menu", "leave", "profile", "tab:games", "export 0")])
def test_exporting_an_unfinished_game_marks_it_as_helped(pilot, home, way):
    sit(pilot, position(HANDS, "R11")[0])
    pilot.click(*way)
    assert "shows every hand" in words(pilot)
    assert not list(home.glob("exports/*"))
    pilot.click("confirm")
    pilot.app.folder.flush()
    assert [load_record(path)[0].assisted for path in home.glob("*/*.json")] == [True, True]


def test_moves_of_the_master_are_not_reviewed_as_the_persons(pilot):
    table = sit(pilot, position(HANDS, "R11", schedule=[2, 2])[0])
    pilot.click("menu", "stand in", "review")
    assert "0 decisions" in words(pilot) and "Made for you by the Master: 1" in words(pilot)
    assert "Well played" not in words(pilot)
    pilot.click("back")
    pilot.app.folder.flush()
    assert (0, 0) in load_record(table.saved.path)[0].played_for_person
    pilot.click("undo")
    assert not table.game.record.played_for_person


def test_the_history_names_a_preset_and_a_mixed_table(pilot):
    *adepts, last = seats_for(6)
    save(pilot, played(QUICK, lambda match: True, seats=(*adepts, last._replace(bot=Level.MASTER))))
    pilot.click("profile", "tab:games")
    assert "Adept to Master  ·  Quick" in words(pilot)
    save(pilot, played(replace(QUICK, bids="secret"), lambda match: True))
    pilot.click("back", "profile", "tab:games")
    assert "Adept  ·  House rules" in words(pilot)


@pytest.mark.parametrize(
    ("stored", "own_name", "english", "german"),
    [("You", "", "You", "Du"), ("Du", "", "You", "Du"), ("Du", "Du", "Du", "Du")],
)
def test_only_a_default_name_follows_the_language(pilot, stored, own_name, english, german):
    record, pilot.app.settings.name = position(HANDS, "R11")[0], own_name
    sit(pilot, replace(record, seats=(record.seats[0]._replace(name=stored), *record.seats[1:])))
    for language, name in (("en", english), ("de", german)):
        pilot.app.settings.language = language
        pilot.app.compose()
        assert {text.text for text in pilot.app.frame.texts} & {"You", "Du"} == {name}
    assert "wenn genau" in words(pilot)
