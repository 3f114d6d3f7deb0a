from concurrent.futures import Future

import pytest

from tests.support import position
from tools.harness import InlineJobs
from wizard_game.core.errors import IllegalMoveError
from wizard_game.games.wizard.moves import Bid
from wizard_game.session.live import LiveGame
from wizard_game.session.workers import jobs
from wizard_game.session.workers.bot_turns import BotTurns

HANDS = ("R9 B1", "G2 G3", "J Y13")


class SlowJobs:
    def __init__(self):
        self.futures = []

    def submit(self, job, *, urgent=False):
        self.futures.append(Future())
        self.futures[-1].set_running_or_notify_cancel()
        return self.futures[-1]


def game_at(moves, saved=None):
    return LiveGame(position(HANDS, "R11", moves)[0], (lambda record: None) if saved is None else saved.append)


def test_each_move_is_saved_and_an_illegal_one_is_not():
    game = game_at("", saved := [])
    game.play(Bid(1))
    with pytest.raises(IllegalMoveError):
        game.play(Bid(3))
    assert [record.rounds[0].moves for record in saved] == [(Bid(1),)]


def test_each_event_has_a_view_that_gives_nothing_later_away():
    game = game_at("bid 1, bid 0, bid 1, R9, G2")
    played, taken = game.play(game.match.rules.parse_move("J"))
    assert (played.tricks_won, taken.tricks_won) == ((0, 0, 0), (1, 0, 0))


def test_undo_passes_over_forced_moves_and_marks_the_game():
    game = game_at("bid 1, bid 0, bid 1, R9, G2, J, B1")
    game.undo()
    assert (len(game.record.rounds[0].moves), game.record.assisted) == (3, True)
    game.undo()
    assert (game.record.rounds[0].moves, game.can_undo) == ((), False)


def test_a_late_answer_for_a_position_that_has_gone_is_dropped():
    game, worker = game_at("bid 1"), SlowJobs()
    bots = BotTurns(game, worker)
    assert bots.next_move() is None
    game.undo()
    game.play(Bid(2))
    worker.futures[0].set_result(Bid(2))
    assert bots.next_move() is None
    worker.futures[1].set_result(Bid(0))
    assert bots.next_move() == Bid(0)


def test_a_bot_that_fails_makes_a_plain_move(monkeypatch, caplog):
    monkeypatch.setattr(jobs, "bot_move", lambda *arguments: 1 / 0)
    game = game_at("bid 1")
    assert BotTurns(game, InlineJobs()).next_move() in game.match.legal()
    assert "ZeroDivisionError" in caplog.text
