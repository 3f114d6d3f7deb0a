from dataclasses import replace

import pytest

from tests.support import extreme, position
from tools.harness import InlineJobs, played
from wizard_game.coach.reasons import reason_for
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.session.new_games import Origin
from wizard_game.session.rerun import Rerun
from wizard_game.session.review import Review
from wizard_game.session.statistics import Statistics
from wizard_game.session.summary import summarise
from wizard_game.session.walkthrough import stops_of

BIDS = "bid 1, bid 0, bid 1"


@pytest.mark.parametrize(
    ("match", "move", "reason"),
    [
        (position(("W R2", "G2 G3", "J Y13"), "R11"), "bid 2", "1 Wizard and 1 trump to win with, and no Jester"),
        (
            position(("B13 J G4 R2", "G2 G3 G5 G6", "J Y13 Y1 Y2"), "R11", "bid 1, bid 2", dealer=0),
            "bid 1",
            "1 trump and 1 high card to win with, and 1 Jester and 1 low card to duck with; with 3 of 4 bid already",
        ),
        (position(("R12", "G2", "J"), "R11"), "bid 1", "5 of the 58 unseen cards can beat Red 12: it wins more"),
        (position(("B2", "G2", "J"), "R11"), "bid 0", "27 of the 58 unseen cards can beat Blue 2: it wins less"),
        (position(("W R2", "G2 G3", "J Y13"), "R11", BIDS), "W", "You need 1 more trick; Wizard is sure to take"),
        (position(("R12 B2", "G2 G3", "J Y13"), "R13", BIDS), "R12", "4 of the 57 unseen cards can beat Red 12"),
        (
            position(("B9 B2", "B5 G3", "J Y13"), "R1", "bid 1, bid 0, bid 0, B5, J", dealer=0),
            "B2",
            "no more tricks; Blue 2 cannot beat Blue 5",
        ),
        (position(("G9 G2", "B5 G3", "J Y13"), "W", dealer=0), "trump G", "Green gives you 2 trumps, up to the 9"),
        (
            position(("W B2", "B5 G3", "J Y13"), "R1", "bid 1, bid 0, bid 1, B5, J", dealer=0),
            "B2",
            "You need 1 more trick; Blue 2 lets this one go, and saves Wizard for a later trick",
        ),
        (extreme("seals Y, seals, seals"), "Y9", "One of your seals fits this trick"),
        (extreme("black, seals, seals"), "Y1", "be rid of Yellow 1 while 12 unseen cards can still beat it"),
        (extreme("seals Y, seals, black, Y4, Y3", dealer=2), "Y9", "keep this trick from a player whose seal fits"),
        (extreme("seals G, seals, black, Y4, Y3", dealer=2), "Y9", "you pay nothing for your own tricks; Yellow 9"),
        (extreme("seals G, seals, black, Y4, Y3", dealer=2), "Y2", "whose seals do not fit; Yellow 2 is your highest"),
        (extreme("black, seals, seals"), "R9", "you pay nothing for your own tricks; Red 9 is sure"),
        (position(("R2 B2", "G2 G3", "J Y13"), "R13", BIDS), "B2", "Blue 2 risks little, and keeps your stronger"),
        (
            position(("B9 B4 B2", "B5 G3 G4", "J Y12 Y13"), "R1", "bid 1, bid 0, bid 0, B5, J", dealer=0),
            "B4",
            "Blue 4 is your highest card that loses this trick",
        ),
    ],
)
def test_a_reason_is_true_of_the_position(match, move, reason):
    record, match = match
    assert reason in reason_for(match.view(0), record.rules.parse_move(move))


def test_a_walkthrough_stops_at_every_trick_and_real_choice():
    record, _ = position(("R9 B1", "G2 G3", "J Y13"), "R11", f"{BIDS}, R9, G2, J, B1, G3, Y13")
    stops = stops_of(record, range(1))
    assert [str(stop.move or len(stop.view.trick.cards)) for stop in stops] == ["bid 1", "R9", "3", "3"]
    assert stops[0].view.hands[1] is None
    assert len(stops[0].open_view.hands[1]) == 2


def test_a_review_finds_a_plain_blunder_and_can_be_stopped():
    record, _ = position(("W W", "G2 G3", "J Y13"), "R11", "bid 0, bid 0, bid 0, W, G2, J, W, G3, Y13")
    review = Review(record, range(1), InlineJobs())
    review.stop()
    assert (review.poll(), review.progress) == (False, 0)
    review.start()
    while review.running:
        review.poll()
    (mistake,) = review.costliest
    verdict = review.verdicts[mistake.point]
    assert (str(mistake.move), str(verdict.best.move)) == ("bid 0", "bid 2")
    assert verdict.loss == pytest.approx(60, abs=3)


def test_the_master_plays_the_same_deals_in_the_persons_seat():
    record, _ = position(("W W", "G2 G3", "J Y13"), "R11", "bid 0, bid 0, bid 0, W, G2, J, W, G3, Y13")
    rerun = Rerun(record, InlineJobs())
    while rerun.running:
        rerun.poll()
    assert (rerun.played.totals[0], rerun.match.totals[0], rerun.noise) == (-20, 40, None)


def test_statistics_count_fresh_games_only_and_assisted_ones_apart():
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
    alone, helped = (Statistics(summaries, "wizard", assisted=assisted) for assisted in (False, True))
    assert (alone.wins.hits, alone.wins.tries, helped.wins.tries) == (1, 2, 1)
    assert (alone.too_few, alone.as_many, alone.too_many) == (0, 1, 1)
    assert (alone.perfect_by_hand_size[1].share, alone.wins_by_level["adept"].share) == (0.5, 0.5)
