import re
from dataclasses import replace

import pygame
import pytest

from tests.support import SAMPLES, extreme, moves_of, position, sit, words
from tools.gallery.inspection import overlap
from tools.harness import played_out, seats_for
from tools.monkey import LateJobs
from wizard_game.bots.roster import Level
from wizard_game.coach.analysis import analyse
from wizard_game.coach.sentences import told
from wizard_game.core.cards import parse_card
from wizard_game.session.coaching.story import Split
from wizard_game.session.record_text import read_record
from wizard_game.ui import wording
from wizard_game.ui.scenes.review.luck import conclusion
from wizard_game.ui.scenes.snapshot import draw_snapshot
from wizard_game.ui.table.parts import bars
from wizard_game.ui.table.parts.layout import lay_out

HANDS = ("W W", "G2 G3", "J Y13")
BLUNDERED = "bid 0, bid 0, bid 0, W, G2, J, W, G3, Y13"


@pytest.fixture
def bidding(pilot):
    return sit(pilot, position(HANDS, "R11")[0])


def test_a_hint_shows_odds_and_a_reason_and_marks_the_game(pilot, bidding):
    pilot.press(pygame.K_h)
    pilot.settle()
    assert "100% Best" in words(pilot)
    assert "With a bid of 2 you can be sure of your bid, whatever the others hold." in words(pilot)
    pilot.press(pygame.K_RETURN)
    assert (moves_of(bidding)[0], bidding.game.record.assisted) == ("bid 2", True)


@pytest.fixture
def following(pilot):
    hands = ("R3 R12 R8 B2", "R9 G5 G7 G8", "R5 G6 G2 G3")
    return sit(pilot, position(hands, "Y1", "bid 1, bid 1, bid 0, R9, R5", dealer=0, schedule=[4, 9, 9, 9])[0])


def test_pointing_at_another_card_says_what_is_wrong_with_that_one(pilot, following):
    pilot.click("hint")
    for card, fault in (
        ("R3", "After Red 3, you are likelier to take a trick too many"),
        ("R12", "Red 12 would take this trick"),
    ):
        pilot.point_at(pilot.place_of(following.tabletop.hand.key_of(parse_card(card))))
        assert fault in words(pilot)


def test_show_me_plays_both_lines_and_leaves_the_game_as_it_was(pilot, following):
    before = moves_of(following)
    pilot.press(pygame.K_h)
    pilot.settle()
    pilot.press(pygame.K_v)
    pilot.press_enter_until(lambda: pilot.offers("done") and not pilot.offers("next 1"))
    assert "bid 0, took 1" in words(pilot) and "Red 8: bid 0, took 0" in words(pilot)
    pilot.press_enter_until(lambda: pilot.app.scene is following)
    assert moves_of(following) == before and pilot.offers("show me")


def test_rounding_makes_no_certainty():
    assert list(map(wording.percent, (0, 0.001, 0.5, 0.999, 1))) == ["0%", "1%", "50%", "99%", "100%"]


def test_a_snapshot_lays_each_card_under_its_players_name(pilot, monkeypatch):
    hands = ("R3 R12", "R9 G5", "R5 G6", "R7 G2")
    record, match = position(hands, "Y1", "bid 1, bid 1, bid 0, bid 0, R5, R7", dealer=1)
    ui, middles = pilot.app.frame, {}
    for kind in ("text", "card"):
        monkeypatch.setattr(ui, kind, lambda name, box, *_, **__: middles.update({name: box.centre[0]}))
    draw_snapshot(ui, ui.stage, match.view(0), record.seats)
    assert [middles["R5"], middles["R7"]] == pytest.approx([middles[seat.name] for seat in record.seats[2:]])


def test_a_warning_covers_no_card_of_the_trick(pilot, following):
    pilot.app.settings.blunder_warning = True
    pilot.click(following.tabletop.hand.key_of(parse_card("R12")))
    spots = lay_out(pilot.app.frame.stage, 3, 0).spots
    assert pilot.app.scene is following and re.search(r"Red 12 loses \d+ points", words(pilot))
    assert not any(
        overlap(pilot.app.frame.find(key).box, spot) for key in ("rethink", "play anyway", "show me") for spot in spots
    )


def test_the_tracker_lists_the_unseen_cards(pilot, following):
    pilot.click("tracker")
    assert "CARDS 1 2 4 6 7 10 11 13 2 3 4" in " ".join(words(pilot).split())


def test_a_call_that_the_coach_did_not_think_of_is_weighed_when_asked(pilot):
    sit(pilot, extreme()[0])
    pilot.click("hint", "more P", "more P", "more P")
    assert "One more purple seal would too often be left over." in words(pilot)


def test_the_player_can_play_on_from_a_reviewed_decision(pilot):
    ranking = sit(pilot, position(HANDS, "R11", BLUNDERED)[0])
    pilot.click("review", "step through", "play on")
    record = pilot.app.scene.game.record
    assert (record.seats, record.origin, pilot.offers("bid 2")) == (ranking.record.seats, "replayed", True)


def test_up_and_down_ask_about_the_other_choices_in_a_review(pilot):
    sit(pilot, position(HANDS, "R11", BLUNDERED)[0])
    pilot.click("review", "step through", "answer")
    assert "a bid of 1" not in words(pilot)
    pilot.press(pygame.K_UP)
    assert "a bid of 1" in words(pilot)


@pytest.mark.parametrize(
    ("split", "told"),
    [
        (Split(20, 127), "Mostly your play: mistakes cost you 127 points."),
        (Split(-80, 10), "Mostly bad luck: it cost you 80 points."),
        (Split(80, 0), "Mostly good luck: it gave you 80 points."),
        (Split(30, 32), "Both: luck gave you 30 points, and mistakes cost you 32."),
        (Split(-30, 32), "Both: bad luck cost you 30 points, and mistakes 32."),
        (Split(-9, 3), "Skill: you scored about what sound play could expect."),
    ],
)
def test_the_word_on_luck_follows_from_the_figures(split, told):
    assert conclusion(split, 10) == told


def test_a_hint_fills_in_a_whole_prediction(pilot):
    table = sit(pilot, extreme()[0])
    pilot.click("hint")
    best = str(table.live.turns.assistant.hint.best)
    pilot.press(pygame.K_RETURN)
    assert moves_of(table)[0] == best


def test_a_hint_knows_the_opponents_levels(pilot):
    def black_wizards_chance(level):
        table = sit(pilot, replace(extreme()[0], seats=seats_for(3, level)))
        pilot.click("hint")
        return next(option.chance for option in table.live.turns.assistant.hint.options if str(option.move) == "black")

    assert black_wizards_chance(Level.NOVICE) > black_wizards_chance(Level.ADEPT)


def test_a_hint_that_is_cancelled_unseen_leaves_no_mark(pilot):
    pilot.app.jobs = jobs = LateJobs()
    bidding = sit(pilot, position(HANDS, "R11")[0])
    pilot.press(pygame.K_h)
    assert "Thinking" in words(pilot)
    pilot.press(pygame.K_ESCAPE)
    jobs.answer_one()
    pilot.settle()
    assert (pilot.app.scene, bidding.live.turns.assistant.hint, bidding.game.record.assisted) == (bidding, None, False)


def test_undo_goes_back_to_the_last_decision(pilot, bidding):
    pilot.click("bid 1", "confirm", "undo")
    assert (moves_of(bidding), pilot.offers("bid 2"), bidding.game.record.assisted) == ([], True, True)


def test_a_blunder_can_be_rethought_or_played_anyway(pilot, bidding):
    pilot.app.settings.blunder_warning = True
    pilot.click("bid 0", "confirm")
    assert "Bid 0 lowers your chance of winning" in words(pilot) and "a trick too many" in words(pilot)
    pilot.click("rethink")
    assert (moves_of(bidding), bidding.game.record.assisted) == ([], True)
    pilot.click("bid 0", "confirm", "play anyway")
    assert moves_of(bidding)[0] == "bid 0"


def test_a_second_choice_during_the_blunder_check_replaces_the_first(pilot):
    pilot.app.settings.blunder_warning, pilot.app.jobs = True, LateJobs()
    table = sit(pilot, position(("B2 B3", "G2 G3", "J Y13"), "R11", "bid 0, bid 0, bid 0")[0])
    for held in table.tabletop.hand.held:
        pilot.app.now += 1
        pilot.drag(place := pilot.place_of(held.key), place)
    pilot.wait_until(lambda: pilot.app.jobs.answer_one() or len(moves_of(table)) > 3)
    assert moves_of(table)[3] == "B3"


def test_a_sound_move_gets_no_warning_and_no_mark(pilot, bidding):
    pilot.app.settings.blunder_warning = True
    pilot.click("bid 2", "confirm")
    assert (moves_of(bidding)[0], bidding.game.record.assisted) == ("bid 2", False)


def test_the_rest_of_a_round_is_played_for_the_person_and_no_more(pilot):
    table = sit(pilot, position(HANDS, "R11", schedule=[2, 2])[0])
    pilot.click("menu", "stand in", "go on")
    assert (table.game.match.totals[0], table.game.record.assisted, bool(table.tabletop.prompt)) == (40, True, True)


def test_a_mistake_is_retried_before_its_answer_is_shown(pilot):
    sit(pilot, position(HANDS, "R11", BLUNDERED)[0])
    pilot.click("review")
    assert "1 mistake" in words(pilot)
    pilot.click("step through")
    assert "a bid of 2" not in words(pilot)
    pilot.click("retry", "bid 2", "confirm")
    assert "Bid 2 is the best choice" in words(pilot)
    pilot.click("done")
    assert "a bid of 2" in words(pilot)


def test_a_retry_explains_the_players_own_mistake_wherever_the_pointer_rests(pilot):
    hands, moves = ("R3 R12 R8 B2", "R9 G5 G7 G8", "R5 G6 G2 G3"), "bid 1, bid 1, bid 0, R9, R5"
    record = position(hands, "Y1", moves, dealer=0)[0]
    analysis = analyse(record.replay().view(0), record.levels)
    own = next(move for move in analysis.assessments if analysis.is_worse(move) and move != analysis.tempting)
    sit(pilot, played_out(record.with_move(0, own)))
    pilot.click("review", "retry 0")
    pilot.click(pilot.app.scene.tabletop.hand.key_of(analysis.best))
    pilot.point_at(pilot.place_of(pilot.app.scene.tabletop.hand.key_of(analysis.best)))
    own_fault, other_fault = (
        told(analysis.explanation_of(move), record.replay().view(0), ["You", "Bot 1", "Bot 2"], with_odds=False)
        for move in (own, analysis.tempting)
    )
    assert own_fault in words(pilot) and other_fault not in words(pilot)


def test_the_move_that_loses_the_game_is_warned_of_though_it_costs_no_points(pilot):
    pilot.app.settings.blunder_warning = True
    table = sit(pilot, read_record((SAMPLES / "judged-positions.jsonl").read_bytes().splitlines()[0])[0])
    pilot.click(table.tabletop.hand.key_of(parse_card("W")))
    assert pilot.offers("rethink") and re.search(r"game 99 times in 100, and the Wizard 7\d", words(pilot))
    assert "Wizard lowers your chance of winning." in words(pilot)


def test_hands_turn_face_up_only_on_request(pilot):
    sit(pilot, position(HANDS, "R11", BLUNDERED)[0])
    pilot.click("review", "step through")
    assert pilot.app.scene.tabletop.shown.hands[2] is None
    pilot.click("face up")
    assert [str(card) for card in pilot.app.scene.tabletop.shown.hands[2]] == ["J", "Y13"]


def test_the_led_suits_shape_stands_beside_no_words_about_something_else(pilot, monkeypatch):
    shapes, hands = {}, ("R9 B2", "G2 G3", "J Y13")
    monkeypatch.setattr(bars, "draw_status", lambda _table, text, _colour, suit: shapes.update({text: suit}))
    sit(pilot, position(hands, "R11", "bid 0, bid 1, bid 1, B2, G2, J, R9, G3, Y13")[0])
    pilot.click("review", "step through")
    while pilot.offers("next"):
        pilot.click("next")
    assert shapes == dict.fromkeys(shapes) and len(shapes) == 3


def test_a_review_between_rounds_shows_nothing_of_the_next(pilot):
    sit(pilot, position(HANDS, "R11", schedule=[2, 2])[0])
    pilot.press_enter_until(lambda: pilot.offers("review"))
    pilot.click("review", "step through")
    assert {stop.view.round_index for stop in pilot.app.scene.stops} == {0}


def test_luck_or_skill_and_the_same_deals_again(pilot):
    ranking = sit(pilot, position(HANDS, "R11", BLUNDERED)[0])
    pilot.click("review")
    lost = re.search(r"Points lost: (\d+)", words(pilot))[1]
    assert f"mistakes cost you {lost} points." in words(pilot)
    pilot.click("step through", "watch")
    assert pilot.app.scene.tabletop.shown.totals[0] == 40
    pilot.click("done", "back", "back", "same deals")
    again = pilot.app.scene.game.record
    assert (again.rounds[0], again.origin) == (ranking.record.rounds[0]._replace(moves=()), "replayed")


@pytest.mark.parametrize(
    ("options", "first", "second"),
    [
        (
            {"bids": "hidden"},
            (("R9 B2", "G2 G3", "J Y13"), "bid 0, bid 2"),
            (("R9 B2", "W W", "B7 Y1"), "bid 2, bid 1"),
        ),
        (
            {"bids": "secret"},
            (("B9 B2", "B3 G3", "J Y13"), "bid 0, bid 2, bid 1, B3, J"),
            (("B9 B2", "B3 W", "J Y1"), "bid 2, bid 1, bid 1, B3, J"),
        ),
        ({"clairvoyance": True}, (("W", "G2", "Y13"), "bid 0, bid 1"), (("R1", "G2", "Y13"), "bid 0, bid 1")),
    ],
)
def test_what_a_house_rule_hides_changes_no_pixel_of_table_hint_tracker_or_log(pilot, options, first, second):
    pilot.app.settings.tracker = True

    def pictures(hands, moves):
        sit(pilot, position(hands, "R11", moves, dealer=0, **options)[0])
        for key in ("hint", "log", "close", "scores"):
            pilot.click(key)
            yield pygame.image.tobytes(pilot.app.display.surface, "RGB")

    seen = list(pictures(*first))
    assert list(pictures(*second)) == seen
    assert len(set(seen)) == 4
