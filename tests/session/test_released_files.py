"""What a released version wrote opens, whole, in every later one. These samples are never rewritten."""

import json
from datetime import date

import pytest

from tests.support import SAMPLES, notices
from wizard_game.games import GAMES
from wizard_game.session.new_games import daily_game
from wizard_game.session.record_text import read_record, write_record
from wizard_game.storage.settings import Settings


@pytest.mark.parametrize(
    ("name", "totals", "to_move"),
    [
        ("version-1/wizard", (70, 340, 100, 260), None),
        ("version-1/wizard-house-rules", (0, 10, -30, 10, 70), 1),
        ("version-1/wizard-given-up", (40, 20, 20), 0),
        ("version-1/extreme", (7, 2, 0, 9), None),
        ("version-2/special-cards", (60, 0, 60, 90), None),
        ("version-2/some-special-cards", (50, -10, 20, 50, 40, -10), 1),
        ("version-2/long-game", (18, 22, 26, 17), None),
    ],
)
def test_a_record_of_each_version_opens_whole(name, totals, to_move):
    data = (SAMPLES / f"{name}.json").read_bytes()
    record, match = read_record(data)
    assert (match.totals, match.to_move) == (totals, to_move)
    assert json.loads(write_record(record)) == json.loads(data)


def test_settings_of_version_1_open_whole(folder):
    data = (SAMPLES / "version-1/settings.json").read_bytes()
    folder.path.mkdir()
    folder.settings.write_bytes(data)
    settings, stored = Settings(folder), json.loads(data)
    del stored["version"]
    assert {name: getattr(settings, name) for name in stored} == stored
    assert notices(folder) == []


@pytest.mark.parametrize(
    ("game", "opponents", "last_hand"),
    [
        ("wizard", ["Morwen", "Tamsin", "Orin"], "G3 Y1 J R4 B1 J G13 W G7 G1 G11 B9 B8 Y12 B5"),
        ("extreme", ["Fenwick", "Bram", "Zuri"], "G11 B2 P1 G10 R2 R7 R4 Y12 Y7 P7 B7 P2 Y6 G1 G7"),
    ],
)
def test_the_daily_deal_is_the_same_everywhere(game, opponents, last_hand):
    record, next_day = (daily_game(GAMES[game], date(2027, 1, day), "You") for day in (1, 2))
    assert [seat.name for seat in record.seats[1:]] == opponents
    assert " ".join(map(str, record.rounds[-1].deal.hands[0])) == last_hand
    assert next_day.rounds != record.rounds
