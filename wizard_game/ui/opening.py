"""The ways to the table, for a new game, a saved one or a file, and the way from it to a result."""

import contextlib
from dataclasses import replace
from datetime import date
from pathlib import Path

from wizard_game.core.match import Match
from wizard_game.session.career.academy.curriculum import hall_and_table, table_of
from wizard_game.session.career.daily import Day, day_of
from wizard_game.session.new_games import is_contest, opened_copy, ready_to_play
from wizard_game.session.record import Record, RecordError
from wizard_game.storage.record_files import load_record
from wizard_game.storage.saved_game import SavedGame
from wizard_game.ui import wording
from wizard_game.ui.scenes.academy.grounds import AcademyScene
from wizard_game.ui.scenes.academy.verdict import VerdictScene
from wizard_game.ui.scenes.daily.calendar import CalendarScene
from wizard_game.ui.scenes.daily.result import DayResultScene, practice_dialog
from wizard_game.ui.scenes.playing.play import PlayScene
from wizard_game.ui.scenes.results.ranking import RankingScene
from wizard_game.ui.shell.app import App
from wizard_game.ui.shell.dialogs import refuse_game
from wizard_game.ui.shell.scene import Scene


def start_game(app: App, record: Record, *, shows_deal: bool = True) -> None:
    try:
        playable = ready_to_play(record, app.rng)
    except RecordError as error:
        refuse_game(app, record.rules.title, error)
    else:
        _play(app, SavedGame(app.folder), playable, shows_deal=shows_deal)


def start_go(app: App, table_key: str) -> None:
    start_game(app, hall_and_table(table_key)[1].new_go(wording.player_name(app.settings), app.rng))


def open_day(app: App, game: str, when: date) -> None:
    """Only a day's first go is a fresh game. Once that is over, the day shows its result."""
    day, folder = Day(game, when), app.folder
    name, record = day.file_name, day.match(wording.player_name(app.settings))
    summary = app.library.summary_of(name)
    kept = next((place / name for place in (folder.games, folder.deleted) if folder.disk.exists(place / name)), None)
    try:
        if summary and not summary.over:
            resume(app, name)
        elif kept:
            app.open(result_of(app, _as_ended(*load_record(kept, folder.disk.read))))
        elif day.key in app.chronicle.honours.read().days:
            app.open(practice_dialog(app, record))
        else:
            _play(app, SavedGame(folder, name), record, shows_deal=True)
    except RecordError as error:
        refuse_game(app, name, error)


def result_of(app: App, record: Record, *, celebrates: bool = False) -> Scene:
    record = record if record.rounds else record.fully_dealt(app.rng)
    if table := table_of(record):
        return VerdictScene(app, record, table.key, celebrates=celebrates)
    if day := day_of(record):
        return DayResultScene(app, record, day, celebrates=celebrates)
    return RankingScene(app, record, celebrates=celebrates)


def _as_ended(record: Record, match: Match) -> Record:
    """A go that was deleted unfinished has shown its cards, and cannot be taken up again."""
    return record if match.finished else replace(record, given_up=True)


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
    if is_contest(record):
        _mark_original(app, record)
    _play(app, SavedGame(app.folder), playable, shows_deal=False)


def _mark_original(app: App, record: Record) -> None:
    """A copy of a go or a day that is still being played is a rehearsal, which is help."""
    app.back_to_title()
    library, day = app.library, day_of(record)
    listed = (stamp.name for stamp, summary in library.entries if summary.key == record.key)
    for name in filter(None, {app.settings.last_game, day and day.file_name, *listed}):
        if (summary := library.summary_of(name)) and summary.key == record.key and not summary.over:
            library.mark_as_helped(name)


def open_file(app: App, path: Path) -> None:
    try:
        open_copy(app, load_record(path)[0])
    except RecordError as error:
        refuse_game(app, path.name, error)


def _play(app: App, saved: SavedGame, record: Record, *, shows_deal: bool) -> None:
    """A table of the Academy's or a daily deal ends where it was chosen."""
    app.back_to_title()
    if table := table_of(record):
        app.open(AcademyScene(app, table.key))
    elif day := day_of(record):
        app.open(CalendarScene(app, day))
    last = app.library.summary_of(app.settings.last_game) if shows_deal and app.settings.last_game else None
    app.open(PlayScene(app, saved, record, [last] if last else [], shows_deal=shows_deal))
