from tools import kills, monkey


def test_a_short_monkey_finds_no_fault(tmp_path, monkeypatch):
    monkeypatch.setattr("wizard_game.bots.weighing._WORK", 5_000)
    seen = monkey.run(tmp_path, 2000, seed=1)
    assert seen["PlayScene"] > 200
    assert list(tmp_path.glob("home/games/*.json"))


def test_a_killed_game_goes_on_where_it_was(home):
    assert kills.run(home, 4, seed=1).total() == 4
