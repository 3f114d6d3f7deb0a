"""Tells an explanation in the language of the moment."""

from collections.abc import Sequence

from wizard_game.coach.clauses import Clause, Explanation
from wizard_game.coach.phrases.calls import CALL_PHRASES
from wizard_game.coach.phrases.cards import CARD_PHRASES
from wizard_game.coach.phrases.special import SPECIAL_PHRASES
from wizard_game.coach.phrases.table import TABLE_PHRASES
from wizard_game.coach.phrases.words import Words, card_names, colour_of, in_a_sentence, joined
from wizard_game.core.cards import JESTER, WIZARD, Card, Suit
from wizard_game.core.language import tr, tr_in
from wizard_game.core.moves import Move
from wizard_game.core.rules import Rules
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import Predict
from wizard_game.games.extreme.seals import Seal, counted

PHRASES = CARD_PHRASES | TABLE_PHRASES | CALL_PHRASES | SPECIAL_PHRASES


def told(explanation: Explanation, view: View, names: Sequence[str], *, with_odds: bool = True) -> str:
    """The explanation in sentences. `names` are those of the seats."""
    assert isinstance(view.rules, Rules)
    moves = [view.rules.parse_move(text) for text in (explanation.best, explanation.rival) if text]
    shared: Words = dict(zip(("best", "rival"), (in_a_sentence(each, moves, names) for each in moves), strict=False))
    shared |= {"by_suit": view.rules.calls_by_suit, "is_a_card": view.decision is Card}
    clauses = (*explanation.clauses, *(explanation.odds if with_odds else ()))
    texts = (PHRASES[each.kind](int(each.facts.get("n", 0)), shared | _words(each, view, names)) for each in clauses)
    return " ".join(text[:1].upper() + text[1:] for text in texts)


def headline(explanation: Explanation) -> str:
    if explanation.idea:
        return explanation.idea.label
    others = {
        "sure": tr("A sure thing"),
        "wins": tr("Play for the win"),
        "bid_lost": tr("Keep the damage small"),
        "bid_nearly_lost": tr("Keep the damage small"),
        "penalty_sure": tr("Keep the damage small"),
        "overshoots": tr("Beware of a trick too many"),
        "falls_short": tr("Beware of falling short"),
        "equal": tr("No difference"),
        "close": tr("A close call"),
        "unclear": tr("Hard to call"),
    }
    kinds = (clause.kind.removeprefix("both_") for clause in explanation.clauses)
    return next((others[kind] for kind in kinds if kind in others), tr("Coach"))


def aim_label(view: View, aim: str) -> str:
    """What the options' chances are those of."""
    if aim != "made":
        return tr("lose {n} at most", n=aim.split()[1])
    return tr("no penalty") if view.rules.calls_by_suit else tr("exact bid")


def subject_of(move: Move) -> str:
    """The move's name, short enough to start a line that must fit above the hand."""
    is_long = isinstance(move, Predict) and len({claim.seal for claim in move.claims}) > 2
    return tr("This prediction") if is_long else move.label


def _words(clause: Clause, view: View, names: Sequence[str]) -> Words:
    words: Words = dict(zip("xy", (figure.times for figure in clause.figures), strict=False))
    for name, fact in clause.facts.items():
        parts = str(fact).split()
        match name:
            case "card" | "loser" | "cards" | "hopes":
                words[name] = joined(card_names(map(view.rules.parse_card, parts)))
            case "seat" | "seats":
                is_everybody = len(parts) == view.players - 1 > 2
                words[name] = tr("the others") if is_everybody else joined([names[int(seat)] for seat in parts])
            case "suit" | "suits":
                words[name] = joined([Suit(suit).label for suit in parts])
            case "seal" | "rival_seal":
                words[name] = colour_of(Seal(str(fact)))
            case "seals":
                words[name] = counted(map(Seal, parts))
            case "holding":
                words[name] = _holding(view, parts[-1], has_it=len(parts) == 1)
            case "tenths":
                words[name] = f"{int(fact) / 10:.1f}".replace(".", tr_in("the decimal mark", "."))
            case "m":
                words[name] = fact
        if name in ("seats", "hopes"):
            words["how_many" if name == "seats" else "how_many_hopes"] = len(parts)
    return words


def _holding(view: View, what: str, *, has_it: bool) -> str:
    if what == view.trump:
        return tr("a trump") if has_it else tr("no trump left")
    if what in list(Suit):
        return tr("some {suit}", suit=Suit(what).label) if has_it else tr("no {suit} left", suit=Suit(what).label)
    if (card := view.rules.parse_card(what)) == WIZARD:
        return tr("a Wizard") if has_it else tr("no Wizard")
    if card == JESTER:
        return tr("a Jester") if has_it else tr("no Jester")
    return card.label if has_it else tr("no {card}", card=card.label)
