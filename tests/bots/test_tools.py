import zlib

import pytest

from tools.bots.calibrate import forecasts, table_of
from tools.bots.compare import margin_of
from tools.bots.fit import fit
from tools.bots.syllabuses import SYLLABUSES
from wizard_game.bots.by_game import quick_move
from wizard_game.bots.policy.weight_file import SHIPPED, WeightsError
from wizard_game.bots.roster import Level
from wizard_game.bots.wizard.scorecards import BID_SCORES


def test_the_calibration_table():
    assert table_of([(0.61, True), (0.65, False), (1.0, True)])[2:] == [
        "| 60–70% | 2 | 63% | 50% |",
        "| 90–100% | 1 | 100% | 100% |",
    ]
    assert len(list(forecasts("wizard", 3, Level.ADEPT, effort=0.01, seed=0))) == 3


@pytest.mark.parametrize("game", SYLLABUSES)
def test_one_command_fits_every_file_of_a_game_and_repeats(game, tmp_path, monkeypatch):
    syllabus = SYLLABUSES[game][0]
    monkeypatch.setattr("tools.bots.syllabuses._CARDS_A_ROUND", 400)
    monkeypatch.setattr("tools.bots.self_play._STUDIED", 0.1)
    monkeypatch.setattr("tools.bots.spoiling._EFFORT", 0.001)
    monkeypatch.setattr("tools.bots.sample_rounds.choose_move", lambda view, *_: quick_move(view))
    try:
        for run in "ab":
            fit(game, tables=1, rounds=1, seed=0, out=tmp_path / run)
    finally:
        for card in syllabus.scorecards:
            card.use(card.file.read(SHIPPED))
        del syllabus.tuning.spoiling.values
    first, second = ({path.name: path.read_bytes() for path in (tmp_path / run).iterdir()} for run in "ab")
    assert first == second
    assert set(first) == {file.name for file in SHIPPED.glob(f"{game}-*")}
    assert all(f"fit {game} --tables 1".encode() in data for data in first.values())
    assert margin_of(game, tmp_path / "a", deals=1).mean < 0


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data.replace(b'"players": 4, "size": 9', b'"size": 9, "players": 4'), "the code needs"),
        (lambda data: data.replace(b'"unit": 0.4', b'"unit": 0.2'), "the code needs"),
        (lambda data: data.partition(b"\n")[0] + b"\n" + zlib.compress(b"few"), "the code needs"),
        (lambda data: data.partition(b"\n")[2], "not a weight file"),
    ],
)
def test_weights_that_do_not_fit_the_code_are_refused(tmp_path, spoil, cause):
    (tmp_path / "wizard-bids.bin").write_bytes(spoil(BID_SCORES.file.as_bytes("")))
    with pytest.raises(WeightsError, match=cause):
        BID_SCORES.file.read(tmp_path)
