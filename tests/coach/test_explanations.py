import itertools
import json

import pytest

from tests.bots.positions import HOUSE_RULES, dealt_match, decisions, early_view
from tests.support import SAMPLES, extreme, position
from wizard_game.bots.position import Position
from wizard_game.career.background.stored_analyses import as_plain, from_plain
from wizard_game.coach.analysis import analyse
from wizard_game.coach.clauses import Explanation, said
from wizard_game.coach.demonstration import demonstrate
from wizard_game.coach.findings import Standing
from wizard_game.coach.sentences import told
from wizard_game.coach.study import Study
from wizard_game.games.wizard.moves import Bid
from wizard_game.session.coaching.playback import imagined
from wizard_game.session.record_text import read_record
from wizard_game.ui.system.languages import SOURCE_LANGUAGE, use_language

HARD_POSITIONS = [read_record(line) for line in (SAMPLES / "hard-positions.jsonl").read_bytes().splitlines()]
NAMES = ["You", "Mira", "Bram", "Sable", "Orin", "Zuri"]


def explained(view, move=None, levels=(), effort=1):
    move = move and view.rules.parse_move(move)
    analysis = analyse(view, levels, move, effort)
    explanation = analysis.explanation_of(move or analysis.best)
    return analysis, explanation.idea, told(explanation, view, NAMES)


@pytest.mark.parametrize(
    ("number", "asked", "best", "idea", "words"),
    [
        (0, "Y6", "G8", "shed_danger", "Green is your dangerous suit, so shorten it with Green 8."),
        (1, None, "G13", "take_it", "Bram is winning this trick, and would be glad of it. Go for this"),
        (2, None, "W", "spoil", "keep this trick from"),
        (3, "bid 6", "bid 4", "bid_too_high", "For a bid of 6 you would need a card such as"),
    ],
)
def test_positions_in_which_a_rule_of_thumb_says_the_wrong_thing(number, asked, best, idea, words):
    record, match = HARD_POSITIONS[number]
    analysis, found, text = explained(match.view(0), asked, record.levels)
    assert (str(analysis.best), found) == (best, idea)
    assert words in text


def test_a_card_is_not_kept_for_tricks_that_only_the_luck_of_the_deals_shows():
    """On four times the deals, as many tricks follow Yellow 5 as Red 8."""
    record, match = HARD_POSITIONS[5]
    assert explained(match.view(0), "Y5", record.levels)[1] != "keep_winners"


def test_spoiling_is_called_free_only_where_that_is_clear():
    record, match = HARD_POSITIONS[6]
    _, idea, text = explained(match.view(0), "Y3", record.levels)
    assert idea == "spoil" and "much the same" not in text


def test_no_card_is_kept_for_a_trick_that_would_fit_no_seal():
    """The seat holds a red seal and no red card."""
    record, match = HARD_POSITIONS[7]
    analysis, _, text = explained(match.view(0), "P11", record.levels)
    assert "Purple 4" not in text
    assert not {"plan_win", "plan_try"} & {clause.kind for clause in analysis.plan}


def test_a_card_is_not_charged_for_spoiling_that_rests_on_choices_which_were_not_searched():
    """With those choices searched, Fenwick does better after Green 8 than after the Jester."""
    record, match = HARD_POSITIONS[8]
    analysis, idea, _ = explained(view := match.view(0), "J", record.levels)
    assert (analysis.assessments[view.rules.parse_move("J")].standing, idea) == (Standing.CLOSE, None)


def test_a_plan_does_not_count_on_one_of_two_cards_that_could_as_well_take_the_trick():
    """After the Wizard, Red 8 or Red 11 wins the last trick needed, as the next lead falls."""
    record, match = HARD_POSITIONS[9]
    plan = analyse(match.view(0), record.levels).plan
    assert [(clause.kind, clause.facts["cards"]) for clause in plan[:2]] == [("plan_win", "W"), ("plan_try", "R11")]


def test_of_cards_that_nothing_tells_apart_the_highest_are_counted():
    hands = "R10 R11 R12 R13 G2", "G5 G6 G7 B2 B3", "Y5 Y6 Y7 B8 B9"
    view = position(hands, "Y1", schedule=[5, 9, 9, 9])[1].view(0)
    chances = analyse(view, (), effort=0.3).card_chances
    highest, *lower = (chances[view.rules.parse_card(f"R{rank}")] for rank in (13, 12, 11, 10))
    assert highest > lower[0] > lower[1] >= lower[2]


@pytest.mark.parametrize(("hand", "chance"), [("W W", 1), ("Y10 Y11 Y12 Y13", 0.99)])
def test_a_card_is_a_sure_trick_only_where_the_bid_is_proved(hand, chance):
    others = (" ".join(f"{suit}{rank + 2}" for rank in range(len(hand.split()))) for suit in "GB")
    assert max(analyse(early_view((hand, *others), "Y1"), (), effort=0.1).card_chances.values()) == chance


def test_a_loss_that_is_not_clear_is_no_mistake_and_is_not_shown():
    record, match = HARD_POSITIONS[4]
    study = Study(match.view(0), record.levels, effort=0.02)
    losses = {move: study.scale.loss(study.best.move, move) for move, *_ in study.options}
    unclear = [move for move, loss in losses.items() if 4 < loss.mean < 2.5 * loss.error]
    assert {study.verdict_on(move)[:2] for move in unclear} == {(Standing.UNCLEAR, 0)}


def test_the_best_bid_is_weighed_against_both_its_neighbours():
    """The network's five favourites on these 17 cards end at a bid of 4, which fares best near the end of this game."""
    record, match = HARD_POSITIONS[3]
    assert Bid(5) not in list(Position(match.view(0)).ratings())[:5]
    assert Bid(5) in analyse(match.view(0), record.levels).assessments


def test_a_bid_is_counted_up_card_by_card():
    view = early_view(("W J R1", "G2 G3 G4", "B5 Y12 B6"), "Y1")
    analysis, _, text = explained(view, effort=0.3)
    chances = {str(card): chance for card, chance in analysis.card_chances.items()}
    assert chances["W"] > 0.9 and chances["J"] < 0.02
    assert text.startswith("Count the Wizard.")
    assert analysis.too_few[Bid(0)] == 0 and analysis.too_few[Bid(2)] > 0.5


def test_equal_cards_are_called_equal_and_a_lost_bid_lost():
    view = early_view(("R5 R6", "G2 G3", "B5 B6"), "Y1", "bid 0, bid 0, bid 0")
    assert "just the same" in explained(view, effort=0.1)[2]
    view = early_view(("W R5 B2", "G2 G3 G4", "B5 B6 B7"), "Y1", "bid 0, bid 0, bid 0, W, G2, B5")
    assert "Your bid is lost" in explained(view, effort=0.1)[2]


def test_once_a_penalty_is_certain_the_chances_still_tell_the_choices_apart():
    view = extreme("seals, seals, seals, R9, R1, R3")[1].view(0)
    analysis = analyse(view, (), effort=0.3)
    chances = [option.chance for option in analysis.options]
    assert analysis.aim.startswith("within") and max(chances) - min(chances) > 0.05


def test_predictions_that_differ_only_in_whom_they_rob_are_told_apart():
    text = told(Explanation(None, said("both_close"), "seals B R@1", "seals B R@2"), extreme("")[1].view(0), NAMES)
    assert text.startswith("Taking 1 Blue + 1 Red from Mira and taking 1 Blue + 1 Red from Bram")


def test_a_trifle_is_no_mistake():
    for view in itertools.islice(decisions(dealt_match("extreme", 3, {})), 20, 40, 2):
        assessments = analyse(view, (), effort=0.1).assessments.values()
        assert all(each.loss >= 0.4 for each in assessments if each.mistake)


@pytest.mark.parametrize(("game", "players", "options"), HOUSE_RULES, ids=str)
def test_every_choice_is_explained_in_both_languages_and_can_be_kept_and_shown(game, players, options):
    match = dealt_match(game, players, options, seed=2)
    for view in itertools.islice(decisions(match), 0, None, 9 if game == "extreme" else 2):
        analysis = analyse(view, (), effort=0.03)
        assert from_plain(json.loads(json.dumps(as_plain(analysis))), view.rules) == analysis
        for move in analysis.assessments if analysis.tempting else ():
            assert 1 <= len(analysis.explanation_of(move).clauses) <= 2
            english = told(analysis.explanation_of(move), view, NAMES)
            use_language("de")
            german = told(analysis.explanation_of(move), view, NAMES)
            use_language(SOURCE_LANGUAGE)
            assert english.endswith(".") and german.endswith(".") and english != german


@pytest.mark.parametrize("number", [0, 1, 3])
def test_show_me_finds_a_deal_that_fits_the_view_and_on_which_the_best_move_gains(number):
    record, match = HARD_POSITIONS[number]
    view, scores = match.view(0), []
    shown = demonstrate(view, record.levels, analyse(view, record.levels).tempting)
    for moves in shown.lines.values():
        replayed = imagined(record, 0, shown).replay()
        assert replayed.view(0) == view
        for move in moves:
            replayed.apply(move)
        scores.append(view.rules.point_sign * replayed.results[0].scores[0])
    assert scores[0] < scores[1]
