import zlib

import pytest

from tools.bots import syllabuses
from tools.bots.blunders import reviewed_moves
from tools.bots.calibrate import forecasts, table_of
from tools.bots.fit import fit
from tools.bots.imitate import imitate
from wizard_game.bots.roster import Level


@pytest.mark.parametrize("game", syllabuses.SYLLABUSES)
def test_the_fitting_tool_writes_every_shipped_scorecard(game, tmp_path, monkeypatch):
    syllabus = syllabuses.SYLLABUSES[game][0]
    shipped = {card: card.weights for card in (*syllabus.temperatures, syllabus.strengths, syllabus.worths)}
    monkeypatch.setattr("tools.bots.syllabuses._CARDS_A_ROUND", 400)
    monkeypatch.setattr("tools.bots.self_play._STUDIED", 0.1)
    try:
        fit(game, tables=1, rates=(0.5, 0.5), resume=False, seed=0, folder=tmp_path)
    finally:
        for card, weights in shipped.items():
            card.use(weights)
    fitted = {card: zlib.decompress((tmp_path / f"{card.name}.bin").read_bytes()) for card in shipped}
    assert [len(weights) for weights in fitted.values()] == [len(weights) for weights in shipped.values()]
    assert any(fitted[syllabus.strengths])


@pytest.mark.parametrize("game", syllabuses.SYLLABUSES)
def test_the_imitating_tool_writes_every_casual_scorecard(game, tmp_path, monkeypatch):
    twins = [card.casual for card in syllabuses.SYLLABUSES[game][0].temperatures if card.casual]
    shipped = {card: card.weights for card in twins}
    monkeypatch.setattr("tools.bots.syllabuses._CARDS_A_ROUND", 400)
    try:
        imitate(game, tables=1, seed=0, folder=tmp_path)
    finally:
        for card, weights in shipped.items():
            card.use(weights)
    assert len(shipped) == 2
    for card, weights in shipped.items():
        fitted = zlib.decompress((tmp_path / f"{card.name}.bin").read_bytes())
        assert len(fitted) == len(weights)
        assert len(set(fitted)) > 1


def test_the_calibration_table():
    assert table_of([(0.61, True), (0.65, False), (1.0, True)])[2:] == [
        "| 60–70% | 2 | 63% | 50% |",
        "| 90–100% | 1 | 100% | 100% |",
    ]
    assert len(list(forecasts("wizard", 3, Level.ADEPT, effort=0.01, seed=0))) == 3


def test_the_review_finds_the_novices_mistakes():
    assert any(
        each.verdict.mistake and each.move != each.verdict.best.move
        for each in reviewed_moves("wizard", 8, Level.NOVICE, 0.3, 0)
    )
