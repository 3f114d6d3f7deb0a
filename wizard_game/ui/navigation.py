"""The ways from one screen to another. Scenes are imported as they are needed, which keeps the launch short."""

from __future__ import annotations

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from wizard_game.core.language import tr
from wizard_game.core.rules import Rules
from wizard_game.session.new_games import daily_game, opened_copy, ready_to_play, same_deals_again
from wizard_game.session.record import Record, RecordError
from wizard_game.storage.files import cause_of
from wizard_game.storage.record_files import export_record, load_record
from wizard_game.storage.saved_game import SavedGame, resume_game
from wizard_game.ui import wording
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
    elif (app.folder.games / name).exists():
        start_game(app, same_deals_again(record))
    else:
        saved = SavedGame(app.folder, name)
        _play(app, SavedGame(app.folder) if saved.in_use_elsewhere else saved, record, shows_deal=True)


def resume(app: App, name: str) -> None:
    try:
        saved, record = resume_game(app.folder, name)
        _play(app, saved, ready_to_play(record, app.rng), shows_deal=False)
    except RecordError as error:
        _refuse_file(app, name, error)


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
        return load_record(app.folder.games / name)[0]
    except RecordError as error:
        _refuse_file(app, name, error)
        return None


def export(app: App, record: Record) -> None:
    try:
        path = export_record(record, app.folder.exports)
    except OSError as error:
        app.open(Dialog(app, tr("The game could not be exported"), f"{app.folder.exports}: {cause_of(error)}"))
    else:
        text = tr("{path}\n\nTo open it, drop the file on this window.", path=path)
        app.open(Dialog(app, tr("The game is exported"), text))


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
