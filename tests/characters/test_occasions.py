"""Each occasion, held against the round's true state."""

from tests.characters.games import RULES, SPECIAL, five_exact_bids, played, watch
from tests.support import extreme, position
from wizard_game.characters.occasions import Occasion, cues_at
from wizard_game.core.cards import WIZARD
from wizard_game.core.events import CardPlayed, RoundScored, TrickTaken
from wizard_game.games.extreme.moves import BlackWizardTaken, SealMoved
from wizard_game.games.extreme.round import ExtremeRound
from wizard_game.games.extreme.seals import Seal
from wizard_game.games.wizard.moves import BidMade
from wizard_game.games.wizard.special.cloud import BidChanged

OPENINGS = {Occasion.GREETING, Occasion.YOU_WON_LAST_GAME, Occasion.YOU_LOST_LAST_GAME}
OF_THE_SEASON = {Occasion.JUST_ABOVE_YOU, Occasion.JUST_BELOW_YOU, Occasion.FINAL, Occasion.YOUR_TITLE}


def is_true(occasion, state, seat, person):
    """`seat` is the speaker, or else the person."""
    event, rules, is_extreme = state.log[-1], state.rules, isinstance(state, ExtremeRound)
    trick = state.tricks[-1] if state.tricks else None
    faces = dict(zip(trick.seats, map(str, trick.faces), strict=True)) if trick else {}
    took = sum(each.taker == seat for each in state.tricks)
    scored, taken = isinstance(event, RoundScored), isinstance(event, TrickTaken)
    moved = event.transfer if isinstance(event, SealMoved) else None

    def is_ahead(results, sign=1):
        totals = [sign * rules.point_sign * sum(each.scores[n] for each in results) for n in range(rules.players)]
        return totals.pop(seat) > max(totals)

    def has_run_of(rounds):
        marks = "".join("x" if each.perfect[seat] else " " for each in state.results)
        return scored and len(marks.split(" ")[-1]) == rounds

    match occasion.name:
        case "UNWANTED_TRICK" | "YOUR_UNWANTED_TRICK":
            return moved == (Seal.BLACK, None, seat) if is_extreme else trick.taker == seat and took > state.bids[seat]
        case "ENOUGH_TRICKS":
            is_done = not state.view(seat).score_now(seat) if is_extreme else took == state.bids[seat]
            return trick.taker == seat and is_done and state.hands[seat]
        case "EXACT" | "YOU_WERE_EXACT" if is_extreme:
            paid = [each for each in state.log if isinstance(each, SealMoved) and each.transfer[1:] == (seat, None)]
            return scored and seat != state.black_wizard and took == len(paid) and not state.seals.held[seat]
        case "EXACT" | "YOU_WERE_EXACT":
            return scored and took == state.bids[seat]
        case "MISSED":
            return scored and (state.seals.held[seat] if is_extreme else took != state.bids[seat])
        case "YOUR_THIRD_IN_A_ROW":
            return has_run_of(3)
        case "YOUR_FIFTH_IN_A_ROW":
            return has_run_of(5)
        case "TOOK_THE_LEAD" | "YOU_TOOK_THE_LEAD":
            return scored and is_ahead(state.results) and not is_ahead(state.results[:-1])
        case "IN_LAST_PLACE":
            return scored and is_ahead(state.results, -1)
        case "WON" | "YOU_WON":
            return len(state.results) == len(rules.hand_sizes) and is_ahead(state.results)
        case "BID_NOTHING":
            return rules.bids == "open" and event == BidMade(seat, 0)
        case "BID_HIGH":
            is_high = state.bids[seat] > max(2, state.size / rules.players)
            return rules.bids == "open" and event == BidMade(seat, state.bids[seat]) and is_high
        case "WIZARD_TOOK_IT":
            return taken and trick.taker == seat and faces[seat] == str(WIZARD)
        case "WIZARD_CAME_SECOND":
            wizards = [each for each, face in faces.items() if face == str(WIZARD)]
            return taken and wizards[:2] == [trick.taker, seat]
        case "BOMBED":
            return taken and trick.taker is None and trick.winner == seat and faces[seat] != "BOMB"
        case "CLOUDED":
            return event == BidChanged(seat, state.bids[seat])
        case "FAIRY_TOOK_DRAGON":
            return taken and trick.taker == seat and faces[seat] == "FAIRY" and "DRAGON" in faces.values()
        case "ROBBED":
            return moved.source == seat and moved.target is not None
        case "ROBBED_YOU":
            return moved[1:] == (person, seat)
        case "BECAME_BLACK_WIZARD":
            return event == BlackWizardTaken(seat)
        case "BLACK_WIZARD_GAINED":
            price = rules.penalty(state.seals, seat, seat)
            undone = state.seals.after(moved._replace(source=moved.target, target=None))
            return seat == state.black_wizard and price < rules.penalty(undone, seat, seat)


def test_each_occasion_arises_and_only_when_it_is_true():
    arisen = set()

    def look(state):
        if isinstance(state.log[-1], CardPlayed):
            return
        view = state.view(0)
        for person in range(state.rules.players):
            for occasion, speaker in cues_at(view, person):
                assert is_true(occasion, state, person if speaker is None else speaker, person), (occasion, state.log)
                arisen.add(occasion)

    for name in RULES:
        watch(played(name), look)
    watch(position(("DRAGON", "FAIRY", "W"), "R1", "bid 1, bid 1, bid 0, DRAGON, FAIRY, W", **SPECIAL)[0], look)
    watch(position(("W W W", "J J J", "G1 G2 G3"), "R1", "bid 3")[0], look)
    watch(position(("W", "W", "J"), "R1", "bid 1, bid 1, bid 0, W, W, J")[0], look)
    watch(five_exact_bids(), look)
    watch(extreme("seals G G G, seals G@0, black")[0], look)
    assert arisen == set(Occasion) - OPENINGS - OF_THE_SEASON
