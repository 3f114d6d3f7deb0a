"""The ways from one screen to another. Scenes are imported as they are needed, which keeps the launch short."""

from __future__ import annotations

import contextlib
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from wizard_game.core.language import tr
from wizard_game.core.rules import Rules
from wizard_game.session.new_games import daily_game, opened_copy, ready_to_play, same_deals_again
from wizard_game.session.record import Record, RecordError
from wizard_game.storage.record_files import load_record
from wizard_game.storage.saved_game import SavedGame
from wizard_game.ui import wording
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.dialogs import Dialog

if TYPE_CHECKING:
    from wizard_game.ui.app import App
    from wizard_game.ui.scene import Scene


def start_game(app: App, record: Record) -> None:
    try:
        playable = ready_to_play(record, app.rng)
    except RecordError as error:
        _refuse_file(app, record.rules.title, error)
    else:
        _play(app, SavedGame(app.folder), playable, shows_deal=True)


def start_daily_deal(app: App, game: type[Rules], day: date) -> None:
    """Only the day's first go is a fresh game."""
    name = f"daily-{game.key}-{day.isoformat()}.json"
    record = daily_game(game, day, wording.player_name(app.settings))
    summary = app.library.summary_of(name)
    if summary and not summary.over:
        resume(app, name)
    elif any(app.folder.disk.exists(place / name) for place in (app.folder.games, app.folder.deleted)):
        choices = [
            Choice("practise", tr("Practise"), partial(start_game, app, same_deals_again(record)), main=True),
            Choice("cancel", tr("Cancel"), lambda: None),
        ]
        text = tr("You have had your go at today’s deal. Another is practice, and does not count in your statistics.")
        app.open(Dialog(app, tr("Daily deal"), text, choices))
    else:
        try:
            _play(app, SavedGame(app.folder, name), record, shows_deal=True)
        except RecordError as error:
            _refuse_file(app, name, error)


def resume(app: App, name: str) -> None:
    """A second window gets no copy, in which the cards could be rehearsed."""
    try:
        with contextlib.ExitStack() as on_failure:
            on_failure.callback((saved := SavedGame(app.folder, name)).close)
            record = ready_to_play(saved.load(), app.rng)
            on_failure.pop_all()
    except RecordError as error:
        _refuse_file(app, name, error)
    else:
        _play(app, saved, record, shows_deal=False)


def open_copy(app: App, record: Record) -> None:
    """Raises RecordError."""
    playable = ready_to_play(opened_copy(record), app.rng)
    _play(app, SavedGame(app.folder), playable, shows_deal=False)


def open_file(app: App, path: Path) -> None:
    try:
        open_copy(app, load_record(path)[0])
    except RecordError as error:
        _refuse_file(app, path.name, error)


def saved_record(app: App, name: str) -> Record | None:
    """If it cannot be read, the player is told why."""
    try:
        return load_record(app.folder.games / name, app.folder.disk.read)[0]
    except RecordError as error:
        _refuse_file(app, name, error)
        return None


def quit_game(app: App) -> None:
    """Asks first if moves would be lost."""
    if not app.folder.has_unsaved_game:
        app.quit()
    elif not isinstance(app.scene, QuitDialog):
        app.open(QuitDialog(app))


class QuitDialog(Dialog):
    def __init__(self, app: App) -> None:
        text = tr(
            "Your last moves could not be saved in {folder}. They will be, as soon as it can be written.",
            folder=app.folder.path,
        )
        choices = [
            Choice("quit", tr("Quit and lose them"), app.quit),
            Choice("cancel", tr("Cancel"), lambda: None, main=True),
        ]
        super().__init__(app, tr("The game is not saved"), text, choices)


def show_setup(app: App) -> None:
    from wizard_game.ui.scenes.setup import SetupScene

    app.open(SetupScene(app))


def show_history(app: App) -> None:
    from wizard_game.ui.scenes.history import HistoryScene

    app.open(HistoryScene(app))


def show_statistics(app: App) -> None:
    from wizard_game.ui.scenes.statistics import StatisticsScene

    app.open(StatisticsScene(app))


def show_lesson(app: App, game: str) -> None:
    from wizard_game.ui.scenes.lesson import start_lesson

    start_lesson(app, game)


def show_rules(app: App, game: str) -> None:
    from wizard_game.ui.scenes.rules import RulesScene

    app.open(RulesScene(app, game))


def show_settings(app: App) -> None:
    from wizard_game.ui.scenes.settings import SettingsScene

    _open_once(app, SettingsScene)


def show_keys(app: App) -> None:
    from wizard_game.ui.scenes.keys import KeysScene

    _open_once(app, KeysScene)


def _open_once(app: App, kind: type[Scene]) -> None:
    if not any(isinstance(scene, kind) for scene in app.scenes):
        app.open(kind(app))


def _play(app: App, saved: SavedGame, record: Record, *, shows_deal: bool) -> None:
    from wizard_game.ui.scenes.play import PlayScene

    app.back_to_title()
    app.open(PlayScene(app, saved, record, shows_deal=shows_deal))


def _refuse_file(app: App, name: str, error: RecordError) -> None:
    app.open(Dialog(app, tr("This game cannot be opened"), f"{name}: {error}"))
