"""A player's folder after a made-up year. The games are real; the coach's figures and the honours are drawn by lot."""

import random
from dataclasses import replace
from datetime import date, timedelta

from tools.harness import played_out, save, seats_for
from wizard_game.bots.roster import Level
from wizard_game.coach.ideas import ideas_of
from wizard_game.coach.level import Slips
from wizard_game.games import GAMES
from wizard_game.session.career.academy.curriculum import halls
from wizard_game.session.career.academy.stars import Star
from wizard_game.session.career.achievements import achievements
from wizard_game.session.career.daily import ENTRANTS, Day, DayResult
from wizard_game.session.career.honours import Honours
from wizard_game.session.coaching.story import Accuracy
from wizard_game.session.new_games import new_game
from wizard_game.session.practice.progress import Progress, RatedGame
from wizard_game.session.record import Record
from wizard_game.ui.shell.app import App

_DAYS = 365


def live_a_year(app: App, saved_games: int) -> None:
    rng, today = random.Random(1), date.today()
    days = [today - timedelta(back) for back in range(_DAYS, 0, -1)]
    records = [_game(index, days[index * _DAYS // saved_games], rng) for index in range(saved_games)]
    for record in records:
        save(app.folder, record)
    for game in GAMES:
        app.chronicle.progress.change(game, lambda progress: _improve(progress, days, records))
    app.chronicle.honours.alter(lambda honours: _win(honours, days))
    app.library.refresh()


def _game(index: int, day: date, rng: random.Random) -> Record:
    game = GAMES["extreme" if index % 4 == 1 else "wizard"]
    rules = game.with_options(3 + index % 3, game.quick_options)
    record = new_game(rules, seats_for(rules.players, rng.choice(list(Level))), rng)
    return replace(played_out(record), started=f"{day}T20:{index % 60:02}:00", assisted=index % 10 == 7)


def _improve(progress: Progress, days: list[date], records: list[Record]) -> None:
    rng, ideas = random.Random(2), ideas_of(progress.game)
    games = [(f"{number:020}", str(day), 8) for number, day in enumerate(days)]
    games += [(each.key, each.started or "", len(each.rounds)) for each in records if each.rules.key == progress.game]
    for key, started, rounds in sorted(games, key=lambda game: game[1]):
        year = (date.fromisoformat(started[:10]) - days[0]).days / _DAYS
        slip = max(0.01, rng.gauss(0.27 - 0.22 * year**0.5, 0.04))
        calls, play = Accuracy(8, rng.randint(0, 2), 90 * slip), Accuracy(42, rng.randint(1, 5), 310 * slip)
        costs = dict.fromkeys(rng.sample(ideas[:7], 3), 100 * slip)
        progress.games[key] = RatedGame(started, rounds, Slips(50, 50 * slip, 70 * slip), calls, play, costs)
    progress.ratings = {day: round(1100 + 1.4 * n + rng.gauss(0, 18)) for n, day in enumerate(days) if n % 3}
    progress.rating = progress.rating._replace(value=list(progress.ratings.values())[-1], deviation=60)
    progress.puzzles = {f"{number:08}": number % 3 > 0 for number in range(600)}


def _win(honours: Honours, days: list[date]) -> None:
    rng = random.Random(3)
    for hall in halls()[:3]:
        for table in hall.tables:
            honours.note_go(table.key, "year", frozenset(rng.sample(list(Star), 3 - hall.number)))
    for day in days:
        for game in GAMES:
            if rng.random() < 0.75:
                result = DayResult(rng.randint(1, ENTRANTS), 60, rng.random() < 0.2, rng.random() < 0.1)
                honours.note_day(Day(game, day).key, result)
    honours.note_achievements((each.key, str(days[0])) for each in rng.sample(achievements(), 11))
