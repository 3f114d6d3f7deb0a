import json

import pytest

from wizard_game.cli import main

SHORT = ["--option", "schedule=2,3", "--deals", "2"]


def report(capsys, *words):
    assert main(["arena", *words, "--json"]) == 0
    bots = json.loads(capsys.readouterr().out)["bots"]
    assert all(bot.pop("ms")["mean"] > 0 for bot in bots)
    return bots


def test_equal_bots_score_alike_on_duplicate_deals(capsys):
    first, *others = report(capsys, "adept", "adept", "adept", *SHORT, "--jobs", "1")
    assert others == [first, first]
    assert (first["margin"]["mean"], first["wins"]["mean"]) == (0, 0.3333)


def test_several_processes_give_the_same_figures_as_one(capsys):
    one, two = (report(capsys, "expert:bram", "adept", "Novice", *SHORT, "--jobs", jobs) for jobs in "12")
    assert one == two
    assert [bot["bot"] for bot in one] == ["expert:bram", "adept", "novice"]
    assert one[0]["points"]["error"] > 0


def test_the_adept_beats_the_novice(capsys):
    adept, *novices = report(
        capsys, "adept", "novice", "novice", "--option", "schedule=12,12,12", "--deals", "4", "--jobs=1"
    )
    assert adept["margin"]["mean"] > max(novice["margin"]["mean"] for novice in novices)


def test_the_table(capsys):
    assert (
        main(["arena", "adept:orin", "adept", "novice", "--game", "extreme", "--option", "rounds=1", "--deals=1"]) == 0
    )
    title, headings, *rows = capsys.readouterr().out.splitlines()
    assert title.startswith("Wizard Extreme, 3 games")
    assert all(heading in headings for heading in ("points", "wins", "exact", "Black Wizard", "ms a move"))
    assert [row.split()[0] for row in rows] == ["adept:orin", "adept", "novice"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("adept adept", "3 to 6 seats, not 2"),
        ("adept adept mastr", 'did you mean "master"?'),
        ("adept adept adept:nobody", "no character"),
        ("adept adept adept --deals 0", "not a whole number"),
        ("adept adept adept --option bids=shy", "option bids"),
        ("adept adept adept --option schedule=21", "at most 20"),
    ],
)
def test_a_bad_line_up_is_refused_in_one_line(capsys, words, cause):
    try:
        status = main(["arena", *words.split()])
    except SystemExit as refusal:
        status = refusal.code
    error = capsys.readouterr().err
    assert (bool(status), error.count("\n")) == (True, 1)
    assert cause in error


def test_the_special_cards_are_an_option(capsys):
    line_up = ["adept", "adept", "novice", *SHORT, "--jobs", "1"]
    assert report(capsys, *line_up, "--option", "special_cards=all") != report(capsys, *line_up)
