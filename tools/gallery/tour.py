"""The screens away from the table. Each tour works the window, and yields a name wherever there is something to see."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from tools.harness import careless, played, save
from wizard_game.coach.ideas import ideas_of
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.storage.settings import CARD_BACKS, PORTRAITS, TABLES
from wizard_game.ui import opening
from wizard_game.ui.automation.pilot import Pilot
from wizard_game.ui.games import GAME_UIS
from wizard_game.ui.scenes.menus.fault import FaultScene
from wizard_game.ui.scenes.menus.unsaved import QuitDialog
from wizard_game.ui.shell.routes import Screen

Tour = Iterator[str]


def menus(pilot: Pilot) -> Tour:
    yield "title"
    pilot.click("settings")
    yield "settings"
    pilot.click("place")
    for portrait, back, table in zip(PORTRAITS[2:], CARD_BACKS[2:], TABLES[:5], strict=False):
        pilot.click(f"portrait:{portrait}", f"card_back:{back}", f"table:{table}")
        yield f"place-{table}"
    pilot.click("back", "back")
    pilot.press(pygame.K_F1)
    pilot.settle()
    yield "keys"
    pilot.click("back")
    opening.open_file(pilot.app, pilot.app.folder.path / "missing.json")
    pilot.settle()
    yield "refused-file"
    pilot.click("ok")
    pilot.app.open(FaultScene(pilot.app, pilot.app.folder))
    pilot.settle()
    yield "fault"


def set_up(pilot: Pilot) -> Tour:
    pilot.click("new game")
    yield "setup-wizard"
    pilot.click("seats:6", "level 1:master", "level 2:novice", "house rules", "schedule:own", "bid_rule:canadian")
    yield "house-rules-wizard"
    pilot.click("edit schedule")
    yield "schedule"
    pilot.click("back", "back")
    yield "setup-six-seats"
    pilot.click("edit special_cards", "fairy", "cloud", "witch")
    yield "special-cards"
    pilot.click("all", "back")
    yield "setup-special-cards"
    pilot.click("game:extreme")
    yield "setup-extreme"
    pilot.click("house rules", "preset:3")
    yield "house-rules-extreme"


def rules(pilot: Pilot) -> Tour:
    pilot.click("train", "rules")
    for game, game_ui in GAME_UIS.items():
        pilot.click(f"game:{game}")
        for index in range(len(game_ui.pages())):
            pilot.click(f"page:{index}")
            yield f"rules-{game}-{index + 1}"


def lessons(pilot: Pilot) -> Tour:
    for game, game_ui in GAME_UIS.items():
        pilot.click("train", f"game:{game}", "page lesson", "lesson")
        yield f"lesson-{game}-opening"
        pilot.click("begin")
        for step in range(len(game_ui.lesson("").notes) + 1):
            pilot.press_enter_until(lambda: not pilot.offers("go on"))
            yield f"lesson-{game}-{step + 1}"
            pilot.press(pygame.K_RETURN)
        pilot.press_enter_until(lambda: pilot.offers("go on"))
        yield f"lesson-{game}-result"
        pilot.press_enter_until(lambda: pilot.offers("title"))
        yield f"lesson-{game}-closing"
        pilot.click("title")


def after_the_game(pilot: Pilot) -> Tour:
    for game in (WizardRules(4, schedule=(2, 4, 5, 6, 7, 8)), ExtremeRules(4, rounds=1)):
        opening.start_game(pilot.app, played(game, person=careless, seed=2), shows_deal=False)
        pilot.settle()
        yield f"{game.key}-ranking"
        pilot.click("review")
        yield f"{game.key}-review"
        pilot.click("retry 0")
        yield f"{game.key}-retry"
        pilot.click("answer")
        yield f"{game.key}-retry-answer"
        pilot.press(pygame.K_v)
        pilot.wait(0.5)
        yield f"{game.key}-show-me"
        pilot.settle()
        pilot.click("next 1")
        yield f"{game.key}-show-me-both-ways"
        pilot.click("done", "done", "step through", "face up")
        yield f"{game.key}-step-through"
        while not pilot.offers("retry") and pilot.offers("next"):
            pilot.click("next")
        yield f"{game.key}-step-through-mistake"
        pilot.click("watch")
        yield f"{game.key}-masters-round"


def practice(pilot: Pilot) -> Tour:
    for game in GAME_UIS:
        pilot.click("train", f"game:{game}", "page lesson")
        yield f"train-{game}"
        for idea in ideas_of(game):
            pilot.click(f"page {idea}")
            yield f"idea-{idea}"
        pilot.click("example", "answer")
        yield f"example-{game}"
        pilot.click("done", "page puzzles", "solve")
        yield f"puzzle-{game}"
        pilot.press_enter_until(lambda: pilot.offers("next"))
        yield f"puzzle-{game}-answered"
        pilot.click("back")
        yield f"puzzles-{game}"
        pilot.click("back")


def asking(pilot: Pilot) -> Tour:
    def enter(*lines: str) -> None:
        for line in lines:
            pilot.type(line)
            pilot.press(pygame.K_RETURN)
            pilot.settle()

    pilot.app.go(Screen.ASKING)
    pilot.settle()
    yield "asking-setup"
    pilot.click("pick R9", "pick R12", "pick W", "pick J", "pick G4", "turned", "pick R2")
    yield "asking-setup-picked"
    pilot.click("dealer", "ask")
    yield "asking-bid"
    enter("2 0 1")
    yield "asking-hint"
    enter("2 g9 g12")
    yield "asking-card"
    enter("g9 b3")
    yield "asking-refused"
    pilot.click("back", "edit special_cards", "all", "back", "seats:6")
    yield "asking-setup-special"
    pilot.click("ask")
    enter("1 1 1 1 1 1")
    yield "asking-card-special"
    pilot.click("back", "game:extreme", "clear")
    enter("r1 r5 r9 r14 y2 y3 y15 g4 g7 g8 b1 b10 b13 p6 p12")
    yield "asking-prediction"


def whole_games(pilot: Pilot) -> Tour:
    for game in (WizardRules(3), WizardRules(6), ExtremeRules(5)):
        opening.open_copy(pilot.app, played(game, lambda match: match.winners == (0,)))
        pilot.wait_until(lambda: pilot.offers("rematch"), 0.01)
        pilot.wait(2.4)
        yield f"{game.key}-victory-{game.players}-seats"
        pilot.settle()
        pilot.click("scores")
        yield f"{game.key}-score-sheet-{game.players}-seats"


def history(pilot: Pilot) -> Tour:
    app = pilot.app
    for index in range(3):
        rules = WizardRules(4, "quick")
        record = played(rules, seed=index) if index < 2 else played(rules, lambda match: match.results)
        save(app.folder, replace(record, started=f"2026-03-{index + 2:02}T20:{index * 3:02}:00", assisted=not index))
    pilot.click("profile", "tab:games")
    yield "history"
    pilot.click("export 0")
    yield "history-export"
    pilot.click("cancel", "delete 1")
    yield "history-delete"
    pilot.click("cancel", "back")
    yield "title-continue"
    app.open(QuitDialog(app, app.folder.path))
    pilot.settle()
    yield "quit-unsaved"
