"""A window that plays as fast as it can, and prints a line for each position and each result that it has shown."""

import json
import random
import sys
import time
from contextlib import AbstractContextManager
from datetime import date, timedelta
from pathlib import Path
from typing import Any
from unittest import mock

import pygame

from tools.harness import InlineJobs, hasty_thinking, hide_screen_and_speakers, nearly_over, piloted, save, seats_for
from wizard_game.bots.choose import choose_move
from wizard_game.bots.roster import Level
from wizard_game.career.academy.curriculum import halls
from wizard_game.career.daily import Day
from wizard_game.career.season import current
from wizard_game.games import EDITIONS, GAMES
from wizard_game.session.record import Record
from wizard_game.session.record_text import write_record
from wizard_game.ui.automation.pilot import Pilot
from wizard_game.ui.scenes.academy.verdict import VerdictScene
from wizard_game.ui.scenes.daily.result import DayResultScene
from wizard_game.ui.scenes.menus.title import TitleScene
from wizard_game.ui.scenes.playing.play import PlayScene
from wizard_game.ui.scenes.results.ranking import RankingScene
from wizard_game.ui.shell.app import App
from wizard_game.ui.shell.routes import Route, ToAttempt, ToDailyDeal, ToFinal, ToNewGame, ToSavedGame
from wizard_game.ui.shell.scene import Scene


def facts_of(record: Record) -> dict[str, Any]:
    rounds = json.loads(write_record(record))["rounds"]
    return {"deals": [each["hands"] for each in rounds], "moves": [move for each in rounds for move in each["moves"]]}


def play_until_killed(pilot: Pilot, rng: random.Random) -> None:
    if rng.random() < 0.25:
        _rest_until_days_are_placed(pilot)
    app, told, before = pilot.app, None, time.perf_counter()
    app.rng, app.settings.pace, pilot.waits_for_storage = rng, "instant", False
    is_patient = True
    while True:
        scene = app.scene
        if isinstance(scene, PlayScene) and scene.game.record is not told:
            told = scene.game.record
            print(json.dumps({"file": scene.saved.name, **facts_of(told)}), flush=True)
        if isinstance(scene, PlayScene) or (pilot.offers("continue") and not scene.busy):
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0, unicode=""))
        elif not (scene.busy if isinstance(scene, TitleScene) else _waits_for_result(scene, is_patient=is_patient)):
            app.back_to_title()
            app.go(_next_game(app, rng))
            is_patient = rng.random() < 0.8
        now = time.perf_counter()  # the real clock, since the game waits for the real disk
        pilot.wait(now - before)
        before = now


def _rest_until_days_are_placed(pilot: Pilot) -> None:
    """A day that was left without its place holds up its season, and is worked out only while the window rests."""
    app = pilot.app

    def are_placed() -> bool:
        games = (each.summary for each in app.career.games.counted)
        return not app.busy and all(game.has_result for game in games if game.day_key and game.finished)

    pilot.wait_until(are_placed)


def _waits_for_result(scene: Scene, *, is_patient: bool) -> bool:
    """Unless it is patient, it walks away, and leaves the result to be worked out later."""
    if isinstance(scene, VerdictScene) and scene.stars is not None:
        print(json.dumps({"attempt": [scene.record.fixture, scene.record.key, sorted(scene.stars)]}), flush=True)
    elif isinstance(scene, DayResultScene) and scene.result:
        print(json.dumps({"day": [scene.day.key, scene.result.place]}), flush=True)
    elif isinstance(scene, RankingScene) and scene.season:
        print(json.dumps({"final": [scene.season.fixture, scene.season.final]}), flush=True)
    else:
        return isinstance(scene, VerdictScene | DayResultScene) and is_patient
    return False


def _next_game(app: App, rng: random.Random) -> Route:
    """Most begin near their end, so that many kills fall while a result is worked out and written."""
    table = rng.choice([table for hall in halls()[:2] for table in hall.tables])
    day = Day(rng.choice(list(GAMES)), date.today() - timedelta(rng.randrange(3000)))
    if (season := current(app.career.honours.seasons(day.game))).awaits_final:
        if any(app.folder.games.glob(name := f"{season.fixture}.json")):
            return ToFinal(day.game)
        return ToSavedGame(save(app.folder, nearly_over(season.final_match("You", rng), 8), name))
    if rng.random() < 0.1 or any(app.folder.games.glob(day.file_name)):
        rules = rng.choice(list(EDITIONS.values())).rules(3, quick=True)
        return rng.choice((ToNewGame(rules, seats_for(3)), ToAttempt(table.key), ToDailyDeal(*day)))
    if rng.random() < 0.5:
        return ToSavedGame(save(app.folder, nearly_over(table.new_attempt("You", rng), 8)))
    return ToSavedGame(save(app.folder, nearly_over(day.match("You"), 8), day.file_name))


def _plain_references() -> AbstractContextManager[object]:
    """Results then come within seconds. What is put to the test is how they are kept."""
    return mock.patch.multiple(
        "wizard_game.career.reference_bots",
        _move_of=lambda view, seat, seed, for_points: choose_move(view, Level.NOVICE, None, seed),
        _points_lost=lambda *decision: 0.0,
    )


if __name__ == "__main__":
    hide_screen_and_speakers()
    with (
        hasty_thinking(),
        _plain_references(),
        piloted(Path(sys.argv[1]), reviewer=InlineJobs(), settled=False) as victim,
    ):
        play_until_killed(victim, random.Random())
