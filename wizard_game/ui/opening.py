"""The ways to the table: a new game, a saved one, or a file."""

import contextlib
from datetime import date
from functools import partial
from pathlib import Path

from wizard_game.core.language import tr
from wizard_game.core.rules import Rules
from wizard_game.session.new_games import daily_game, opened_copy, ready_to_play, same_deals_again
from wizard_game.session.record import Record, RecordError
from wizard_game.storage.record_files import load_record
from wizard_game.storage.saved_game import SavedGame
from wizard_game.ui import wording
from wizard_game.ui.controls.widgets import Choice
from wizard_game.ui.scenes.playing.play import PlayScene
from wizard_game.ui.shell.app import App
from wizard_game.ui.shell.dialogs import Dialog, refuse_game


def start_game(app: App, record: Record, *, shows_deal: bool = True) -> None:
    try:
        playable = ready_to_play(record, app.rng)
    except RecordError as error:
        refuse_game(app, record.rules.title, error)
    else:
        _play(app, SavedGame(app.folder), playable, shows_deal=shows_deal)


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
            refuse_game(app, name, error)


def resume(app: App, name: str) -> None:
    """A second window gets no copy, in which the cards could be rehearsed."""
    try:
        with contextlib.ExitStack() as on_failure:
            on_failure.callback((saved := SavedGame(app.folder, name)).close)
            record = ready_to_play(saved.load(), app.rng)
            on_failure.pop_all()
    except RecordError as error:
        refuse_game(app, name, error)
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
        refuse_game(app, path.name, error)


def _play(app: App, saved: SavedGame, record: Record, *, shows_deal: bool) -> None:
    app.back_to_title()
    last = app.library.summary_of(app.settings.last_game) if shows_deal and app.settings.last_game else None
    app.open(PlayScene(app, saved, record, [last] if last else [], shows_deal=shows_deal))
