from dataclasses import replace

import pytest

from tests.support import GAME_THROWN_AWAY, blundered_game, position, reviewed
from tools.harness import InlineJobs, careless, played
from wizard_game.career.statistics import Statistics
from wizard_game.career.summary import summarise
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.coaching.playback import Playback, up_to
from wizard_game.session.coaching.story import Story
from wizard_game.session.coaching.walkthrough import stops_of
from wizard_game.session.new_games import Origin, counts, played_on_from
from wizard_game.session.record import Point

BIDS = "bid 1, bid 0, bid 1"


def test_a_walkthrough_stops_at_every_trick_and_real_choice():
    record, _ = position(("R9 B1", "G2 G3", "J Y13"), "R11", f"{BIDS}, R9, G2, J, B1, G3, Y13")
    stops = stops_of(record, range(1))
    assert [str(stop.move or len(stop.view.trick.cards)) for stop in stops] == ["bid 1", "R9", "3", "3"]
    assert stops[0].view.hands[1] is None
    assert len(stops[0].open_view.hands[1]) == 2


def test_the_score_splits_into_luck_and_mistakes():
    story = Story(reviewed(blundered_game()), range(1))
    assert (story.calls, story.play, story.costliest_idea[0]) == ((1, 1, GAME_THROWN_AWAY), (0, 0, 0), "bid_too_low")
    assert story.split == (0, GAME_THROWN_AWAY)


@pytest.mark.parametrize(("rules", "seed"), [(WizardRules(4, (1, 4, 6)), 3), (ExtremeRules(3, rounds=1), 2)], ids=str)
def test_the_parts_add_up_to_the_score_and_agree_with_the_review(rules, seed):
    record = played(rules, person=careless, seed=seed)
    story = Story(reviewed(record), range(len(record.rounds)))
    firsts = [story.review.judged(range(n, n + 1))[0].analysis.options[0].points for n in story.rounds]
    surprise = rules.point_sign * (record.replay().totals[0] - sum(firsts))
    off_the_score = sum(max(0, each.assessment.own_loss) for each in story.mistakes)
    assert story.split.luck - off_the_score == pytest.approx(surprise)
    assert story.split.cost == story.points_lost > 0


def test_the_best_find_is_a_best_move_where_a_weaker_player_goes_wrong():
    hands, opening = ("R10 W", "R9 G5", "R5 G6"), "bid 0, bid 0, bid 2, R9, R5"
    stories = [
        Story(reviewed(position(hands, "Y1", f"{opening}, {card}", dealer=0)[0]), range(1)) for card in ("R10", "W")
    ]
    assert [story.best_find and str(story.best_find.moment.move) for story in stories] == ["R10", None]


def test_the_master_plays_a_round_in_the_persons_seat_with_all_hands_in_view():
    playback = Playback(up_to(blundered_game(), Point(0, 0)), InlineJobs())
    assert [len(hand) for hand in playback.view.hands] == [2, 2, 2]
    while not playback.over:
        playback.play(playback.next_move())
    assert playback.view.totals[0] == 40


def test_playing_on_from_a_game_in_progress_gives_none_of_its_later_deals_away():
    whole = played(WizardRules(3, (2, 2, 2)))
    assert [len(played_on_from(record, Point(0, 1)).rounds) for record in (whole, whole.cut_at(Point(1, 0)))] == [3, 1]
    assert not counts(played_on_from(whole, Point(0, 1)).origin)


def test_statistics_count_fresh_games_only_and_no_win_with_help():
    def summary(bid, **changes):
        record, match = position(("W", "G2", "J"), "R11", f"bid {bid}, bid 0, bid 0, W, G2, J")
        return summarise(replace(record, **{"origin": Origin.NEW} | changes), match)

    unfinished = played(WizardRules(3), lambda match: match.results)
    other_game = played(ExtremeRules(3, rounds=1))
    summaries = [
        *(summary(1), summary(0, origin=Origin.DAILY), summary(1, assisted=True)),
        *(summary(1, origin=Origin.FILE), summary(1, origin=Origin.REPLAYED)),
        *(summarise(record, record.replay()) for record in (unfinished, other_game)),
    ]
    counted = Statistics(summaries, "wizard")
    assert (counted.games, counted.wins, counted.rounds) == (4, 1, 3) and counted.too_many >= 1
