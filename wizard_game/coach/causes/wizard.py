"""The detectors of Wizard's ideas, but for those of a bid."""

from collections.abc import Sequence

from wizard_game.coach.causes.cards import card_cause
from wizard_game.coach.causes.contrast import HOPELESS, Cause, Contrast
from wizard_game.coach.clauses import RARE, Clause, said, spaced
from wizard_game.coach.ideas import Idea
from wizard_game.coach.samples import Sample
from wizard_game.core.cards import Card
from wizard_game.core.view import View
from wizard_game.games.wizard.moves import NameTrump
from wizard_game.games.wizard.special.cloud import CLOUD


def wizard_cause(contrast: Contrast) -> Cause | None:
    best, other = contrast.best.move, contrast.other.move
    if not (isinstance(best, NameTrump) and isinstance(other, NameTrump)):
        return card_cause(contrast)
    hand = contrast.view.hand
    return (Idea.NAME_TRUMP, trumps_after(contrast.view, best) + trumps_after(contrast.view, other)) if hand else None


def trumps_after(view: View, move: NameTrump) -> list[Clause]:
    cards = sorted((card for card in view.hand if card.suit == move.suit), key=lambda card: -card.rank)
    return said("trumps_after", suit=move.suit, cards=spaced(cards)) if move.suit else []


def wizard_outlook(view: View, samples: Sequence[Sample]) -> list[Clause]:
    """What holds whatever is chosen. The best move comes first."""
    if view.decision is not Card or max(sample.share("made") for sample in samples) > HOPELESS:
        return []
    reach = len(view.hand) + 2 * (CLOUD in view.rules.deck)  # it may lower a bid, even twice
    is_lost = not -2 * (CLOUD in view.rules.deck) <= (view.tricks_wanted(view.seat) or 0) <= reach
    return said("bid_lost") if is_lost else said("bid_nearly_lost", samples[0].shows("made", RARE))
