"""The turn controller, without a window."""

from dataclasses import replace
from types import SimpleNamespace

from tests.support import cards, position
from tools.harness import InlineJobs
from tools.monkey import LateJobs
from wizard_game.bots.roster import Level
from wizard_game.core.cards import WIZARD
from wizard_game.games.wizard.moves import Bid
from wizard_game.session.live import LiveGame
from wizard_game.session.turns import Turns

HANDS = ("W W", "G2 G3", "J Y13")


class Front:
    """Notes what it is told."""

    def __init__(self):
        self.is_showing, self.told = False, []

    def __getattr__(self, name):
        return lambda *details: self.told.append(name)


def turns_at(moves="", *, hands=HANDS, warns=False, forced=False, **more):
    front, game = Front(), LiveGame(position(hands, "R11", moves)[0], lambda record: None)
    preferences = SimpleNamespace(blunder_warning=warns, play_forced_cards=forced, pace="instant")
    return Turns(game, front, InlineJobs(), preferences, **more), front


def run(turns, front):
    """Returns what the front end was told, up to the next question or the end."""
    for _ in range(50):
        if "finish" not in front.told:
            turns.update(0.01)
    told, front.told = front.told, []
    return told


def test_the_person_is_asked_once_and_then_the_bots_move():
    turns, front = turns_at()
    assert run(turns, front) == ["ask"]
    turns.choose(Bid(2))
    assert run(turns, front) == ["show"] * 3 + ["ask"]


def test_the_coach_starts_on_a_call_unasked_and_that_is_no_help():
    turns, front = turns_at()
    run(turns, front)
    assert turns.assistant.consultation.known_about()
    assert not (turns.assistant.hint or turns.game.record.assisted)


def test_nothing_goes_on_while_a_move_is_shown():
    turns, front = turns_at("bid 2")
    front.is_showing = True
    assert run(turns, front) == []


def test_a_move_waits_for_the_disk_but_not_for_ever():
    turns, front = turns_at("bid 2", is_saving=lambda: True)
    assert run(turns, front) == []
    turns.update(1)
    assert front.told == ["show"]


def test_the_master_stands_in_to_the_end_of_the_round():
    turns, front = turns_at()
    run(turns, front)
    turns.stand_in()
    assert run(turns, front) == ["withdraw_question", *["show"] * 9, "finish"]
    assert turns.game.record.played_for_person == {(0, 0)}


def test_a_blunder_is_held_back_and_a_sound_move_is_not():
    turns, front = turns_at(warns=True)
    run(turns, front)
    turns.choose(Bid(0))
    assert (run(turns, front), turns.moves_made, turns.game.record.assisted) == (["warn"], 0, True)
    turns.choose(Bid(2))
    assert turns.moves_made == 1


def test_a_blunder_that_is_chosen_again_is_played():
    turns, front = turns_at(warns=True)
    for _ in range(2):
        run(turns, front)
        turns.choose(Bid(0))
    assert turns.moves_made == 1


def test_undo_ends_the_hint_and_asks_again():
    turns, front = turns_at("bid 1, bid 0, bid 0")
    run(turns, front)
    turns.assistant.toggle_hint()
    assert run(turns, front) == ["suggest"]
    turns.undo()
    assert (run(turns, front), turns.moves_made, turns.assistant.hint) == (["jump_to", "ask"], 0, None)


def test_a_script_moves_the_bots_and_leaves_even_a_forced_card_to_the_learner():
    turns, front = turns_at("bid 2", forced=True, script=[Bid(2), Bid(2), Bid(2), WIZARD])
    assert run(turns, front) == ["show", "show", "ask"]
    assert (turns.game.view.bids, turns.scripted, turns.may_hint) == ((2, 2, 2), WIZARD, False)


def seconds_to_follow(hand, answers_after, pace="normal"):
    """From the person's lead to the Master's card, with a worker that takes so long."""
    record = position(("G9 B1 B2", hand, "Y1 Y2 Y3"), "R11", "bid 0, bid 0, bid 0")[0]
    record = replace(record, seats=tuple(seat._replace(bot=seat.bot and Level.MASTER) for seat in record.seats))
    jobs, preferences = LateJobs(), SimpleNamespace(blunder_warning=False, play_forced_cards=False, pace=pace)
    turns = Turns(LiveGame(record, lambda record: None), Front(), jobs, preferences)
    turns.play(*cards("G9"))
    for tick in range(200):
        if tick / 100 >= answers_after:
            jobs.answer_one()
        turns.update(0.01)
        if turns.moves_made == 5:
            return tick / 100
    raise AssertionError("the Master does not move")


def test_a_forced_card_seems_to_take_as_long_as_a_hard_choice_except_at_the_instant_pace():
    forced, free = "G2 R1 R2", "G2 G12 W"
    assert seconds_to_follow(forced, 0) == seconds_to_follow(free, 0.02) == seconds_to_follow(free, 0.4) > 0.4
    assert seconds_to_follow(forced, 0, "instant") == 0
