"""Throws seeded random input at the window. Nothing may raise or hang, and every record left behind must replay."""

import argparse
import io
import logging
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from typing import Any
from unittest import mock

import pygame

from tools.harness import (
    careless,
    grant_all_stars,
    grant_days,
    hasty_thinking,
    hide_screen_and_speakers,
    nearly_over,
    piloted,
    played,
    seats_for,
)
from wizard_game.bots.roster import Level
from wizard_game.career.academy.curriculum import halls
from wizard_game.career.daily import Day
from wizard_game.career.season import current
from wizard_game.games import EDITIONS, GAMES
from wizard_game.games.wizard.special_cards import SPECIAL_CARDS
from wizard_game.session.entered_hand import asked_round
from wizard_game.session.record_text import write_record
from wizard_game.storage.record_files import load_record
from wizard_game.ui.automation.pilot import Pilot
from wizard_game.ui.automation.self_test import Complaints
from wizard_game.ui.drawing.geometry import Vector
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.games.house_rules import OWN_LIST, possible_rules
from wizard_game.ui.opening import start_game
from wizard_game.ui.scenes.menus.fault import FaultScene
from wizard_game.ui.scenes.menus.unsaved import QuitDialog
from wizard_game.ui.scenes.table_scene import TableScene
from wizard_game.ui.shell.routes import Screen, ToAsking, ToReview, ToTraining

_KEYS = (
    *[pygame.K_RETURN] * 14,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_TAB, pygame.K_SPACE, pygame.K_ESCAPE),
    *(pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN, pygame.K_F1, pygame.K_COMMA, pygame.K_HOME, pygame.K_END),
    *map(ord, "01259ahulgtsmwcbrdvo"),
    *(pygame.K_F2, pygame.K_F3, pygame.K_F4, pygame.K_F8),
)
_TYPED = ("a", " ", "Ö", "名", "{0}", "%s", "\x1b[31m", "../", "\u202e", "🧙", "w" * 30, "r9 w j", "1 0 g3,", "y1")
_SIZES = ((1024, 640), (1280, 720), (1100, 900), (1700, 720), (640, 400))
_WINDOW_EVENTS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED)
_EVENTS_A_LAUNCH = 2500
_REVIEWS_AS_IT_GOES = 0.25
"""The share of launches that do, since it makes them slow."""


class LateJobs:
    """Answers only when it is told to, so that input arrives while a bot is still thinking."""

    def __init__(self) -> None:
        self._waiting: list[tuple[Callable[[], Any], Future[Any]]] = []

    def submit(self, job: Callable[[], Any], *, urgent: bool = False) -> Future[Any]:
        future: Future[Any] = Future()
        self._waiting.insert(0 if urgent else len(self._waiting), (job, future))
        return future

    @property
    def is_due(self) -> bool:
        return bool(self._waiting)

    def answer_one(self) -> None:
        if self._waiting:
            job, future = self._waiting.pop(0)
            if future.set_running_or_notify_cancel():
                future.set_result(job())

    def close(self) -> None:
        return


class Monkey(Pilot):
    def __init__(self, pilot: Pilot, jobs: LateJobs, rng: random.Random, inbox: Path) -> None:
        super().__init__(pilot.app)
        self.sent = 0
        self._jobs, self._rng, self._inbox = jobs, rng, inbox

    def send(self, kind: int, **details: object) -> None:
        self.sent += 1
        super().send(kind, **details)

    def act(self) -> None:
        rng = self._rng
        weights = {
            self._key: 50,
            self._click: 36,
            self._stray_mouse: 8,
            self._pad: 6,
            self._type: 2,
            self._window: 1.5,
            self._drop: 0.5,
            self._near_a_result: 0.4,
            self._start_over: 1,
            self._to_a_far_screen: 0.15,
        }
        rng.choices(list(weights), list(weights.values()))[0]()
        if rng.random() < 0.7:
            self._jobs.answer_one()
        self.app.folder.flush()
        self.wait(rng.choice((0.016, 0.1, 0.6, 5)))

    def check_that_play_goes_on(self) -> None:
        """Left alone, a table must come back to the person."""
        table = self.app.scene

        def has_come_back() -> bool:
            self._jobs.answer_one()
            return self.app.scene is not table or not table.busy

        if isinstance(table, TableScene):
            self.wait_until(has_come_back, 5)

    def _anywhere(self) -> Vector:
        w, h = self.app.display.window.size
        return self._rng.uniform(-5, w + 5), self._rng.uniform(-5, h + 5)

    def _key(self) -> None:
        key, modifiers = self._rng.choice(_KEYS), self._rng.choice((0,) * 20 + (pygame.KMOD_SHIFT, pygame.KMOD_CTRL))
        for _ in range(self._rng.choice((0,) * 9 + (3,))):  # held down
            self.send(pygame.KEYDOWN, key=key, mod=modifiers, unicode="")
        self.press(key, modifiers)

    def _click(self) -> None:
        self.app.compose()
        place = self.place_of(self._rng.choice(self.app.frame.controls).key)
        for _ in range(self._rng.choice((1, 1, 1, 1, 3))):
            self.drag(place, place if self._rng.random() < 0.85 else self._anywhere())

    def _stray_mouse(self) -> None:
        kind = self._rng.choice((pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL))
        self.send(kind, pos=self._anywhere(), button=self._rng.randint(1, 3), precise_y=self._rng.choice((-1, 1, 0.2)))

    def _pad(self) -> None:
        rng = self._rng
        if rng.random() < 0.7:
            button = rng.choice((pygame.CONTROLLER_BUTTON_A, rng.randrange(pygame.CONTROLLER_BUTTON_MAX)))
            self.send(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
            self.send(rng.choice((pygame.CONTROLLERBUTTONUP,) * 9 + (pygame.CONTROLLERDEVICEREMOVED,)), button=button)
        else:
            axis = rng.randrange(pygame.CONTROLLER_AXIS_MAX)
            for value in (rng.randint(-32768, 32767), 0):
                self.send(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=axis, value=value)

    def _type(self) -> None:
        self.type(self._rng.choice(_TYPED))

    def _window(self) -> None:
        self.send(self._rng.choice(_WINDOW_EVENTS))
        if self._rng.random() < 0.3:
            self.send(pygame.WINDOWMINIMIZED)
            self.app.display.window.minimum_size = 1, 1  # a tiling window manager takes no notice of it
            self.app.display.window.size = self._rng.choice(_SIZES)
            self.send(pygame.WINDOWRESTORED)

    def _start_over(self) -> None:
        """Or it would spend most of its life at a table."""
        self.app.back_to_title()
        screens = [screen for screen in Screen if screen is not Screen.EXIT]
        self.app.go(self._rng.choice([*screens, *map(ToTraining, EDITIONS)]))

    def _to_a_far_screen(self) -> None:
        """These lie too deep for chance, or follow a fault."""
        app, way = self.app, self._rng.randrange(7)
        while self._jobs.is_due:  # a click that is followed to its end would wait for them for ever
            self._jobs.answer_one()
        self.wait(0)
        app.back_to_title()
        if way == 0:
            app.go(Screen.SETUP)
            self.click("game:wizard", "house rules", "schedule:own", "edit schedule")
        elif way == 6:
            self._to_a_retry()
        elif way >= 4:
            rules = self._rng.choice(list(EDITIONS.values())).rules(self._rng.randint(3, 5))
            deal = rules.deal(0, self._rng)
            app.go(ToAsking(asked_round(rules, "You", self._rng.randrange(3), deal.hands[0], deal.stock[:1])))
        elif way == 3:
            app.go(Screen.SETTINGS)
            self.click("moving", "save all", "ok", "moving", "take in")
        else:
            app.open(QuitDialog(app, app.folder.path) if way == 1 else FaultScene(app, app.folder))

    def _to_a_retry(self) -> None:
        def is_reviewed() -> bool:
            self._jobs.answer_one()
            return not self.app.busy

        rules = self._rng.choice(list(EDITIONS.values())).rules(4, quick=True)
        record = played(rules, seed=self._rng.randrange(10**6), person=careless)
        self.app.go(ToReview(record, range(len(record.rounds))[-1:]))
        self.wait_until(is_reviewed)
        self.app.compose()
        if self.offers("retry 0"):
            self.drag(place := self.place_of("retry 0"), place)

    def _near_a_result(self) -> None:
        """Random input would seldom get to the end of an attempt or a day, and never to the Academy's or a season's."""
        rng, app = self._rng, self.app
        table = rng.choice([table for hall in halls() for table in hall.tables])
        day = Day(rng.choice(list(GAMES)), date.today() - timedelta(rng.randrange(-2, 60)))
        if (season := current(app.career.honours.seasons(day.game))).awaits_final:
            record = season.final_match("You", rng)
        else:
            record = table.new_attempt("You", rng) if rng.random() < 0.7 else day.match("You")
            past = [day._replace(date=day.date - timedelta(rng.randrange(60, 9000))) for _ in range(rng.randrange(4))]
            grant_days(app.career, past, rng)
        start_game(app, nearly_over(record, rng.randrange(6)), shows_deal=False)
        if rng.random() < 0.2:
            grant_all_stars(app.career, table.key)

    def _drop(self) -> None:
        rng, path = self._rng, self._inbox / "dropped.json"
        game_ui = rng.choice(list(GAME_UIS.values()))
        wishes = {rule.option: rng.choice(list(rule.values)) for rule in game_ui.house_rules()} | {"rounds": 1}
        if wishes.get("special_cards") == OWN_LIST:
            wishes["special_cards"] = rng.sample(list(SPECIAL_CARDS), 5)
        if wishes.get("schedule") == OWN_LIST or rng.random() < 0.7:
            wishes["schedule"] = [rng.choice((1, 1, 2, 3, 20)) for _ in range(rng.randint(1, 3))]
        rules = possible_rules(game_ui.rules, rng.randint(3, 6), wishes)
        seats = seats_for(rules.players, rng.choice(list(Level)[:3]))
        if rng.random() < 0.1:
            seats = (seats[0]._replace(bot=Level.NOVICE), *seats[1:])
        record = played(
            rules, lambda match: match.finished or rng.random() < 0.02, seed=rng.randrange(10**6), seats=seats
        )
        data = write_record(replace(record, given_up=rng.random() < 0.05))
        path.write_bytes(data if rng.random() < 0.8 else data[: rng.randrange(len(data))])
        self.send(pygame.DROPFILE, file=str(path if rng.random() < 0.95 else self._inbox))


def run(folder: Path, events: int, seed: int) -> Counter[str]:
    """Returns how many events each scene was sent. The window is closed and opened again now and then."""
    rng, seen, complaints = random.Random(seed), Counter[str](), Complaints()
    logging.getLogger("wizard_game").addHandler(complaints)
    try:
        with mock.patch(
            "wizard_game.ui.speech.voice.open_backend", side_effect=OSError("the monkey is not to be heard")
        ):
            while seen.total() < events:
                _one_launch(folder, min(_EVENTS_A_LAUNCH, events - seen.total()), rng, seen)
    finally:
        logging.getLogger("wizard_game").removeHandler(complaints)
    if complaints.entries or any(folder.glob("home/**/*.damaged")):
        raise AssertionError(f"the window logged a fault, or damaged a file: {complaints.entries}")
    for path in folder.glob("home/*/*.json"):
        load_record(path)
    return seen


def _one_launch(folder: Path, events: int, rng: random.Random, seen: Counter[str]) -> None:
    jobs = LateJobs()
    with (
        hasty_thinking(),
        piloted(folder / "home", reviewer=jobs if rng.random() < _REVIEWS_AS_IT_GOES else None) as pilot,
    ):
        pilot.app.jobs, pilot.app.narrator.transcript = jobs, rng.choice((None, io.StringIO()))
        pilot.app.rng = random.Random(rng.random())
        monkey = Monkey(pilot, jobs, rng, folder)
        while monkey.sent < events and pilot.app.running:
            scene, before = type(pilot.app.scene).__name__, monkey.sent
            monkey.act()
            seen[scene] += monkey.sent - before
            if rng.random() < 0.02:
                monkey.check_that_play_goes_on()


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=500_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    hide_screen_and_speakers()
    with tempfile.TemporaryDirectory() as folder:
        seen = run(Path(folder), arguments.events, arguments.seed)
        records = sum(1 for _ in Path(folder).glob("home/*/*.json"))
    print(f"{seen.total()} events, no fault. {records} records replay.")
    print(", ".join(f"{scene} {count}" for scene, count in seen.most_common()))
    return 0


if __name__ == "__main__":
    sys.exit(main())
