"""The lines, and when they are said."""

from dataclasses import replace
from itertools import pairwise

import pytest

from tests.characters.games import RULES, five_exact_bids, moves_of, played, shown, sit_down, views_and_remarks
from tests.support import position
from tools.translations import read_translation
from wizard_game.bots.roster import Character, Level
from wizard_game.career.summary import summarise
from wizard_game.characters.occasions import Occasion, cues_at
from wizard_game.characters.talk import QUIET_EVENTS
from wizard_game.characters.voices import VOICES
from wizard_game.session.record import Point, Seat
from wizard_game.ui.system.languages import LOCALES

LINES = {
    text: (character, occasion)
    for character in Character
    for occasion, texts in VOICES[character]().items()
    for text in texts
}
START = Point(0, 0)


def remarks(record):
    return [remark for _, remark in views_and_remarks(record) if remark]


def heard(game, talk, moves):
    return [remark for view in shown(game, moves) if (remark := talk.remark_at(view))]


def test_each_character_has_lines_of_their_own_for_every_occasion_that_fit_a_bubble():
    for character in Character:
        lines = VOICES[character]()
        assert [occasion for occasion in Occasion if not lines[occasion]] == []
        assert sum(map(len, lines.values())) == sum(speaker == character for speaker, _ in LINES.values()) >= 32
        commonest = "GREETING", "YOU_WON_LAST_GAME", "EXACT", "MISSED", "JUST_ABOVE_YOU", "JUST_BELOW_YOU"
        assert min(len(lines[Occasion[name]]) for name in commonest) >= 3
    catalogue = read_translation(LOCALES / "de.po")
    german = {catalogue[text].string for text in LINES} - {"", *LINES}
    assert len(german) == len(LINES)
    assert max(map(len, LINES)) <= 60 and max(map(len, german)) <= 70


@pytest.mark.parametrize("name", RULES)
def test_talk_is_sparse_in_character_to_the_point_and_never_repeated(name):
    record = played(name)
    said = [(at, view, remark) for at, (view, remark) in enumerate(views_and_remarks(record)) if remark]
    rounds = len(record.rounds)
    assert rounds * 0.7 <= len(said) <= rounds + 3
    assert len({remark.text for *_, remark in said}) == len(said)
    assert min(later[0] - earlier[0] for earlier, later in pairwise(said)) >= QUIET_EVENTS
    for _, view, (seat, text) in said[1:]:
        character, occasion = LINES[text]
        assert character == record.seats[seat].character
        assert {(occasion, seat), (occasion, None)} & set(cues_at(view, 0))


def test_a_streak_and_the_win_are_never_passed_over():
    for minute in range(2):
        occasions = {LINES[each.text][1] for each in remarks(replace(five_exact_bids(), started=f"20:0{minute}"))}
        assert occasions >= {Occasion.YOUR_THIRD_IN_A_ROW, Occasion.YOUR_FIFTH_IN_A_ROW, Occasion.YOU_WON}


def test_the_same_cards_at_another_time_bring_other_talk():
    assert remarks(played("open")) != remarks(replace(played("open"), started="2026-03-02T20:00:00+01:00"))


def test_a_resumed_game_goes_on_with_the_same_talk_and_does_not_say_the_last_line_again():
    record = played("open")
    whole = remarks(record)
    for index in (3, 7):
        before = record.cut_at(Point(index, 2))
        game, talk = sit_down(before)
        earlier = views_and_remarks(before)
        assert not any(talk.remark_at(view) for view, _ in earlier)
        later = heard(game, talk, moves_of(record)[len(moves_of(before)) :])
        assert [remark for _, remark in earlier if remark] + later == whole


def test_skipped_events_do_not_change_the_later_talk():
    record = played("open")
    (game, talk), moves = sit_down(record.cut_at(START)), moves_of(record)
    list(shown(game, moves[:100]))
    later = heard(game, talk, moves[100:])
    assert later == remarks(record)[-len(later) :]


def test_what_was_said_before_an_undo_is_not_said_again():
    record = played("open")
    (game, talk), moves = sit_down(record.cut_at(START)), moves_of(record)
    said = heard(game, talk, moves[:-30])
    while game.view.round_index > 5:
        game.undo()
    assert said[-1] not in remarks(game.record)
    assert said + heard(game, talk, moves[len(moves_of(game.record)) :]) == remarks(record)[1:]


def test_after_an_undo_the_talk_follows_the_new_moves():
    record = played("open")
    (game, talk), fresh = sit_down(record.cut_at(Point(7, 0))), []
    game.undo()
    turning = game.record
    while not game.over:
        fresh += heard(game, talk, [game.match.round.blind_move() or game.match.legal()[-1]])
    already = remarks(record.cut_at(Point(7, 0)))
    assert fresh and fresh == [each for each in remarks(game.record)[len(remarks(turning)) :] if each not in already]


def test_only_characters_speak_and_never_to_a_person_who_is_not_there():
    record = five_exact_bids()
    nameless = Seat("Bot", Level.ADEPT)
    assert {each.seat for each in remarks(replace(record, seats=(record.seats[0], nameless, record.seats[2])))} == {2}
    watched = remarks(replace(record, seats=(nameless, *record.seats[1:])))
    assert watched and not any("YOU" in LINES[each.text][1].name for each in watched)


def test_the_opening_recalls_the_last_finished_game_with_that_character():
    record = played("hidden")
    met = summarise(record, record.replay())._replace(opponents=["Somebody", record.seats[2].name])
    won = met._replace(win_share=1.0, timestamp=1)
    lost = met._replace(win_share=0.0, timestamp=2)

    def opening(*earlier):
        seat, text = views_and_remarks(record.cut_at(START), earlier)[0][1]
        return LINES[text][1] if LINES[text][1] is Occasion.GREETING else (seat, LINES[text][1])

    assert opening(won, lost) == opening(lost, won) == (2, Occasion.YOU_LOST_LAST_GAME)
    for other in ({"finished": False}, {"has_person": False}, {"opponents": ["Somebody"]}, {"timestamp": 0}):
        assert opening(won, lost._replace(**other)) == (2, Occasion.YOU_WON_LAST_GAME)
    assert opening() == opening(won._replace(win_share=0.5)) == Occasion.GREETING


def test_a_lone_speaker_finds_a_fresh_line_for_every_round():
    record = five_exact_bids()
    record = replace(record, seats=(*record.seats[:2], Seat("Bot", Level.ADEPT)))
    for minute in range(4):
        assert len(set(remarks(replace(record, started=f"20:0{minute}")))) == 1 + len(record.rounds)


def test_nobody_speaks_over_the_last_trick_and_so_takes_the_winners_word():
    moves = "bid 1, bid 0, bid 0, G1, G2, G13, B3, B13, B2, Y1, Y13, Y2"
    record = position(("G1 B13 Y1", "G2 B2 Y13", "G13 B3 Y2"), "R1", moves)[0]
    for minute in range(10):
        said = remarks(replace(record, seats=played("hidden").seats, started=f"20:0{minute}"))
        assert LINES[said[-1].text][1] is Occasion.YOU_WON
