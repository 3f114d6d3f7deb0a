"""The ways to the table, for a new game, a saved one or a file, and the way from it to a result."""

import contextlib
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from wizard_game.career import transfer
from wizard_game.career.academy.curriculum import hall_and_table, table_of
from wizard_game.career.daily import Day, day_of
from wizard_game.career.games import Entry
from wizard_game.career.honours import Honours
from wizard_game.career.season import current
from wizard_game.core.match import Match
from wizard_game.session.entered_hand import for_practice, views_to_imagine
from wizard_game.session.new_games import Origin, counts, opened_copy, ready_to_play
from wizard_game.session.record import Point, Record, RecordError
from wizard_game.session.workers import jobs
from wizard_game.storage.record_files import load_record
from wizard_game.storage.saved_game import SavedGame
from wizard_game.ui import wording
from wizard_game.ui.scenes.academy.grounds import AcademyScene
from wizard_game.ui.scenes.academy.verdict import VerdictScene
from wizard_game.ui.scenes.archive.moving import taking_dialog
from wizard_game.ui.scenes.asking.table import AskingScene
from wizard_game.ui.scenes.daily.calendar import CalendarScene, unfinished_day_dialog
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


def start_practice(app: App, record: Record, point: Point) -> None:
    """Starts a practice game from a point of a record with unknown hands, on deals that are imagined."""
    work = [partial(jobs.imagined_round, view, app.rng.getrandbits(32)) for view in views_to_imagine(record, point)]
    app.wait_for_worker(work, lambda rounds: start_game(app, for_practice(record, rounds), shows_deal=False))


def start_attempt(app: App, table_key: str) -> None:
    start_game(app, hall_and_table(table_key)[1].new_attempt(wording.player_name(app.settings), app.rng))


def open_day(app: App, game: str, when: date) -> None:
    """Only a day's first attempt is a fresh game. Once that is over, the day shows its result."""
    day, career = Day(game, when), app.career

    def with_its_cards(then: Callable[[Record], object]) -> None:
        app.wait_for_worker([partial(day.match, wording.player_name(app.settings))], lambda records: then(*records))

    def look() -> Callable[[], object]:
        career.library.refresh(day.file_name)
        career.library.read_all_with(f'"fixture": "{when}"')
        if way := _way_back_to(app, career.library.games.days.get(day.key), day.file_name):
            return way
        if day.key in career.database.read(Honours.read).days:
            return partial(with_its_cards, lambda record: app.open(practice_dialog(app, record)))
        if open_one := career.library.games.open_day_of(game):
            return lambda: app.open(unfinished_day_dialog(app, open_one))
        return partial(with_its_cards, partial(_play, app, SavedGame(app.folder, day.file_name), shows_deal=True))

    app.wait_for(look, lambda go_on: go_on(), partial(refuse_game, app, day.file_name))


def open_final(app: App, game: str) -> None:
    """Begins the season's final, or returns to it if it has been begun."""
    library, season = app.career.library, current(app.career.honours.seasons(game))
    record, name = season.final_match(wording.player_name(app.settings), app.rng), f"{season.fixture}.json"

    def look() -> Callable[[], object]:
        library.refresh(name)
        library.read_all_with(season.fixture)
        entry = next((each for each in library.games.counted if each.summary.season_key == season.fixture), None)
        return _way_back_to(app, entry, name) or partial(
            _play, app, SavedGame(app.folder, name), record, shows_deal=True
        )

    app.wait_for(look, lambda go_on: go_on(), partial(refuse_game, app, name))


def _way_back_to(app: App, entry: Entry | None, name: str) -> Callable[[], object] | None:
    """The way back for a game that can be begun only once, and has been. Raises RecordError."""
    if entry and entry.summary.over:
        ended = app.career.library.load(entry.name)
        return lambda: app.open(result_of(app, ended))
    return _resuming(app, entry.name if entry else name) if entry or (app.folder.games / name).exists() else None


def result_of(app: App, record: Record, *, celebrates: bool = False) -> Scene:
    record = record if record.rounds else record.fully_dealt(app.rng)
    if table := table_of(record):
        return VerdictScene(app, record, table.key, celebrates=celebrates)
    if day := day_of(record):
        return DayResultScene(app, record, day, celebrates=celebrates)
    return RankingScene(app, record, celebrates=celebrates)


def resume(app: App, name: str) -> None:
    library = app.career.library

    def look() -> Callable[[], object]:
        library.refresh(name)
        if entry := library.games.find(name):
            library.read_all_with(entry.summary.started)
        entry = library.games.find(name)
        return _resuming(app, entry.name if entry else name)

    app.wait_for(look, lambda go_on: go_on(), partial(refuse_game, app, name))


def _resuming(app: App, name: str) -> Callable[[], object]:
    """Loads a game, and returns what opens it.

    A second window gets no copy, in which the cards could be rehearsed. Raises RecordError.
    """
    with contextlib.ExitStack() as on_failure:
        on_failure.callback((saved := SavedGame(app.folder, name)).close)
        record = ready_to_play(saved.load(), app.rng)
        on_failure.pop_all()
    return partial(_play, app, saved, record, shows_deal=False)


def open_copy(app: App, record: Record) -> None:
    """Raises RecordError."""
    playable = ready_to_play(opened_copy(record), app.rng)

    def play(_: None) -> None:
        _play(app, SavedGame(app.folder), playable, shows_deal=False)

    if record.fixture and counts(record.origin):
        app.back_to_title()
        app.wait_for(partial(_mark_original, app, record), play, partial(refuse_game, app, record.rules.title))
    else:
        play(None)


def _mark_original(app: App, record: Record) -> None:
    """A copy of an attempt or a day that is still being played is a rehearsal, which is help."""
    library = app.career.library
    library.refresh(app.settings.last_game)
    for entry in library.games.unfinished:
        if (entry.summary.key, entry.summary.origin) == (record.key, record.origin):
            library.amend(entry.name, Record.with_cards_seen)


def open_file(app: App, path: Path) -> None:
    def open_loaded(loaded: tuple[Record, Match]) -> None:
        try:
            open_copy(app, loaded[0])
        except RecordError as error:
            refuse_game(app, path.name, error)

    if path.suffix == transfer.SUFFIX:
        app.open(taking_dialog(app, path))
    else:
        app.wait_for(partial(load_record, path), open_loaded, partial(refuse_game, app, path.name))


def _play(app: App, saved: SavedGame, record: Record, *, shows_deal: bool) -> None:
    """Opens the game, over the Academy or the calendar if it belongs to one, so that it ends there."""
    if record.has_unknown_hands:
        if any(scene.is_table for scene in app.scenes):
            app.back_to_title()
        app.open(AskingScene(app, saved, record))
        return
    app.back_to_title()
    if table := table_of(record):
        app.open(AcademyScene(app, table.key))
    elif day := day_of(record):
        app.open(CalendarScene(app, day))
    elif record.origin == Origin.FINAL:
        app.open(CalendarScene(app, Day(record.rules.key, date.today())))
    last = app.career.games.find(app.settings.last_game) if shows_deal else None
    season = current(app.career.honours.seasons(record.rules.key))
    app.open(PlayScene(app, saved, record, [last.summary] if last else [], season, shows_deal=shows_deal))
