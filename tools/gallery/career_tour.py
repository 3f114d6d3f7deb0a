"""The Academy, the daily deal, a season and the player's page: on the first day, and after a year."""

import random
from dataclasses import replace
from datetime import date, timedelta
from unittest import mock

from tools.gallery.tour import Tour
from tools.gallery.year import live_a_year
from tools.harness import careless, grant_all_stars, grant_days, hasty_thinking, played_out, save
from wizard_game.career import transfer
from wizard_game.career.academy.curriculum import halls
from wizard_game.career.academy.halls import AcademyTable
from wizard_game.career.cast import CAST
from wizard_game.career.daily import Day
from wizard_game.career.results import EARLIER_ENGINE
from wizard_game.career.season import DAYS, current
from wizard_game.games import GAMES
from wizard_game.session.record import Result
from wizard_game.ui import opening
from wizard_game.ui.automation.pilot import Pilot
from wizard_game.ui.scenes.results.ranking import RankingScene
from wizard_game.ui.shell.routes import ToTable

_TABS = ("skill", "games", "medals")


def academy(pilot: Pilot) -> Tour:
    app, (first, *_, last) = pilot.app, halls()
    pilot.click("academy")
    yield "academy-empty"
    pilot.click(f"hall {last.level}")
    yield "academy-closed-hall"
    for table in (table for hall in halls() for table in hall.tables):
        app.go(ToTable(table.key))
        pilot.settle()
        yield f"briefing-{table.key}"
        pilot.click("back")
    pilot.click(f"hall {first.level}", "next", "deal")
    yield "academy-table"
    pilot.click("hint")
    yield "academy-help"
    pilot.click("confirm", "menu", "give up", "confirm")
    yield "verdict-given-up"
    opening.start_game(
        app, played_out(first.tables[0].new_attempt("You", random.Random(1)), careless), shows_deal=False
    )
    pilot.wait_until(lambda: pilot.offers("wait"), 0.01)
    yield "verdict-waiting"
    pilot.settle()
    yield "verdict"
    for table in first.tables[1:4]:
        _grant(pilot, table)
    opening.start_game(app, played_out(first.exam.new_attempt("You", random.Random(3))), shows_deal=False)
    pilot.settle()
    yield "verdict-exam"
    _grant(pilot, last.exam)
    pilot.click("back")
    yield "academy-graduated"
    pilot.click("ending")
    for character in CAST:
        yield f"ending-{character}"
        pilot.click("go on")
    yield "ending"


def daily(pilot: Pilot) -> Tour:
    app = pilot.app
    pilot.click("daily")
    yield "calendar-empty"
    pilot.click("earlier", "day 1")
    yield "calendar-missed-day"
    pilot.click("cancel")
    for game in GAMES:
        day = Day(game, date.today() - timedelta(1))
        record = played_out(day.match("You"))
        save(app.folder, record, day.file_name)
        with hasty_thinking():  # or the characters' games would take minutes
            opening.open_day(app, *day)
            pilot.settle()
        pilot.wait_until(lambda: not app.banner.notices, 1)  # of an achievement
        yield f"daily-{game}-result"
        pilot.click("watch morwen 0")
        yield f"daily-{game}-watching"
        pilot.click("done", "again")
        yield f"daily-{game}-again"
        pilot.click("practise")
        pilot.press_enter_until(lambda: pilot.offers("go on"))
        yield f"daily-{game}-standings"
    day = Day("wizard", date.today() - timedelta(2))
    save(app.folder, replace(played_out(day.match("You")), result=Result(EARLIER_ENGINE, place=4)), day.file_name)
    opening.open_day(app, *day)
    pilot.settle()
    pilot.wait_until(lambda: not app.banner.notices, 1)
    yield "daily-without-field"
    for back in (3, 4):
        app.back_to_title()
        opening.open_day(app, "extreme", date.today() - timedelta(back))
        pilot.settle()
    yield "daily-another-is-begun"


def season(pilot: Pilot) -> Tour:
    app, game, today = pilot.app, "wizard", date.today()
    days = [Day(game, today - timedelta(back)) for back in range(DAYS, 0, -1)]
    grant_days(app.career, days[:3], random.Random(1), best=3)
    pilot.settle()
    yield "season-title"
    pilot.click("daily", f"game:{game}")
    yield "season-table"
    grant_days(app.career, days[3:], random.Random(2), worst=2)
    pilot.settle()
    yield "season-awaits-final"
    pilot.click("final")
    yield "season-final"
    finals = (current(app.career.honours.seasons(game)).final_match("You", random.Random(n)) for n in range(100))
    won = next(each for each in map(played_out, finals) if each.replay().winners == (0,))
    app.back_to_title()
    app.open(RankingScene(app, won))
    pilot.settle()
    yield "season-first-title"


def profile(pilot: Pilot) -> Tour:
    pilot.click("profile")
    for tab in _TABS:
        pilot.click(f"tab:{tab}")
        yield f"profile-{tab}-empty"
    live_a_year(pilot.app, saved_games=36)
    pilot.click("back")
    pilot.wait_until(lambda: not (pilot.app.career.busy or pilot.app.banner.notices), 1)
    yield "year-title"
    pilot.click("profile")
    for game in GAMES:
        for tab in _TABS[:-1]:
            pilot.click(f"tab:{tab}", f"game:{game}")
            yield f"year-{tab}-{game}"
    pilot.click("tab:medals")
    yield "year-medals"
    for key in ("academy", "daily", "train", "new game"):
        pilot.click("back", key)
        yield f"year-{key.replace(' ', '-')}"
    pilot.click("place", "table:theatre")
    yield "year-place"
    pilot.app.back_to_title()
    pilot.click("settings", "moving")
    yield "moving"
    with mock.patch.object(transfer, "latest_file", return_value=None):  # whatever lies among the real downloads
        pilot.click("take in")
    yield "moving-no-file"
    pilot.click("ok", "moving", "save all")
    yield "moving-saved"
    pilot.click("ok", "moving", "take in")
    yield "moving-question"
    pilot.click("confirm")
    yield "moving-taken"


def _grant(pilot: Pilot, table: AcademyTable) -> None:
    grant_all_stars(pilot.app.career, table.key)
