"""A player's folder after a made-up year. The games are real; the coach's figures and the honours are drawn by lot."""

import json
import random
from dataclasses import replace
from datetime import date, timedelta

from tools.harness import grant_days, played_out, save, seats_for, store
from wizard_game.bots.roster import Level
from wizard_game.career.academy.curriculum import halls
from wizard_game.career.academy.stars import Star
from wizard_game.career.achievements import achievements
from wizard_game.career.daily import Day
from wizard_game.career.honours import places_row
from wizard_game.career.practice.glicko import Rating
from wizard_game.career.practice.rated_games import RatedGame
from wizard_game.career.season import DAYS, FINALISTS
from wizard_game.career.store import Career
from wizard_game.coach.ideas import ideas_of
from wizard_game.coach.level import Losses
from wizard_game.games import GAMES
from wizard_game.session.coaching.story import Accuracy
from wizard_game.session.new_games import new_game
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
        _improve(app.career, game, days, records)
    _win(app.career, days)
    app.career.refresh()
    app.career.wait()


def _game(index: int, day: date, rng: random.Random) -> Record:
    game = GAMES["extreme" if index % 4 == 1 else "wizard"]
    rules = game.with_options(3 + index % 3, game.quick_options)
    record = new_game(rules, seats_for(rules.players, rng.choice(list(Level))), rng)
    return replace(played_out(record), started=f"{day}T20:{index % 60:02}:00", assisted=index % 10 == 7)


def _improve(career: Career, game: str, days: list[date], records: list[Record]) -> None:
    rng, ideas, rated = random.Random(2), ideas_of(game), []
    games = [(f"{game} {number}", str(day), 8) for number, day in enumerate(days)]
    games += [(each.key, each.started or "", len(each.rounds)) for each in records if each.rules.key == game]
    usual = Losses(50, novice=13, adept=6, expert=3, master=1)
    for key, started, rounds in games:
        year = (date.fromisoformat(started[:10]) - days[0]).days / _DAYS
        total = max(0.5, usual.novice * rng.gauss(1 - 0.84 * year**0.5, 0.15))
        calls, play = Accuracy(8, rng.randint(0, 2), 2 * total), Accuracy(42, rng.randint(1, 5), 6 * total)
        costs = json.dumps(dict.fromkeys(rng.sample(ideas[:7], 3), 2 * total))
        losses = usual._replace(total=total, squares=1.4 * total)
        rated.append(RatedGame(key, started, rounds, losses, calls, play, costs).as_row(game))
    store(career, "rated_games", *rated)
    ratings = [(n, str(day), Rating(1100 + 1.4 * n + rng.gauss(0, 18), 60)) for n, day in enumerate(days) if n % 3]
    store(career, "ratings", *({"game": game, "number": n, "day": day, **each._asdict()} for n, day, each in ratings))
    store(career, "tries", *({"game": game, "puzzle": str(n), "at": "", "solved": n % 3 > 0} for n in range(600)))


def _win(career: Career, days: list[date]) -> None:
    rng = random.Random(3)
    for hall in halls()[:3]:
        for table in hall.tables:
            stars = " ".join(rng.sample(list(Star), 3 - hall.number))
            store(career, "attempts", {"key": f"year {table.key}", "academy_table": table.key, "stars": stars})
    for game in GAMES:
        played = [Day(game, day) for day in days if rng.random() < 0.75]
        for stage in range(6):
            grant_days(career, played[stage * 50 : stage * 50 + 50], rng, 6 - stage, 9 - stage)
        lasts = played[DAYS - 1 :: DAYS]
        store(career, "places", *(places_row(f"final-{day.key}", rng.sample(range(1, 5), FINALISTS)) for day in lasts))
    store(
        career, "achievements", *({"key": each.key, "started": str(days[0])} for each in rng.sample(achievements(), 11))
    )
