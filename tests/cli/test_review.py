import json
import re

import pytest

from tests.support import GAME_THROWN_AWAY, blundered_game, fields, position
from wizard_game.cli import main
from wizard_game.session.record_text import write_record


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "game.json").write_bytes(write_record(blundered_game()))
    return str(path)


def test_json_has_a_line_for_each_real_decision(file, capsys):
    assert main(["review", file, "--json"]) == 0
    (line,) = map(json.loads, capsys.readouterr().out.splitlines())
    assert "a bid of 2" in line.pop("text")
    assert line == {
        "round": 1,
        "move": 1,
        "played": "bid 0",
        "best": "bid 2",
        "loss": GAME_THROWN_AWAY,
        "mistake": True,
        "idea": "bid_too_low",
    }


def test_another_seat_can_be_reviewed(file, capsys):
    main(["review", file, "--json", "--seat", "2"])
    assert [json.loads(line)["move"] for line in capsys.readouterr().out.splitlines()] == [3, 6]


def test_the_plain_review_tells_the_mistakes_and_the_idea(file, capsys):
    main(["review", file])
    out = capsys.readouterr().out
    assert float(re.match(r"Round 1, move 1: Bid 0 loses (.+) points against Bid 2", out)[1]) == GAME_THROWN_AWAY
    assert "calls: 0 of 1 sound" in out and "To work on: Bid the tricks you will get." in out


def test_a_record_without_rounds_has_nothing_to_judge(tmp_path, capsys):
    (path := tmp_path / "empty.json").write_text(json.dumps(fields(("W", "R2", "R3")) | {"rounds": []}), "utf-8")
    assert (main(["review", str(path), "--json"]), capsys.readouterr().out) == (0, "")


@pytest.mark.parametrize(("words", "cause"), [(["--seat", "3"], "its seats are 0 to 2"), (["--seat=-1"], "no seat -1")])
def test_a_seat_that_is_not_there_is_refused(file, capsys, words, cause):
    assert main(["review", file, *words]) == 1
    assert cause in capsys.readouterr().err


def test_a_declaration_is_reviewed(tmp_path, capsys):
    moves = "bid 1, bid 0, bid 0, SHAPESHIFTER, as J, G2, G3"
    (path := tmp_path / "a.json").write_text(
        json.dumps(fields(("SHAPESHIFTER", "G2", "G3"), "R1", moves, special_cards="all")), encoding="utf-8"
    )
    assert main(["review", str(path)]) == 0
    assert "Name what you need" in capsys.readouterr().out


@pytest.mark.parametrize("command", ["advise", "review"])
def test_unknown_hands_get_the_answers_that_the_true_ones_get(tmp_path, capsys, command):
    record = json.loads(write_record(position(("R9 W", "R2 G3", "B3 Y13"), "G8", "bid 0, bid 0, bid 1, W, R2, B3")[0]))
    answers = []
    for hands in (record["rounds"][0]["hands"], ["R9 W", "?", "?"]):
        record["rounds"][0]["hands"] = hands
        (tmp_path / "game.json").write_text(json.dumps(record), encoding="utf-8")
        assert main([command, str(tmp_path / "game.json"), "--json"]) == 0
        answers.append(capsys.readouterr().out)
    assert answers[0] == answers[1] != ""
