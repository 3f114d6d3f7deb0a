"""All that differs between the editions in what the coach says, as one table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from wizard_game.coach.causes.calls import bid_cause, count_of
from wizard_game.coach.causes.contrast import Cause, Contrast
from wizard_game.coach.causes.extreme import extreme_cause, extreme_outlook
from wizard_game.coach.causes.special import special_cause
from wizard_game.coach.causes.what_if import WhatIf
from wizard_game.coach.causes.wizard import trumps_after, wizard_cause, wizard_outlook
from wizard_game.coach.clauses import Clause
from wizard_game.coach.samples import ExtremeSample, Sample
from wizard_game.core.moves import Decision
from wizard_game.core.view import View
from wizard_game.games.extreme.moves import Predict
from wizard_game.games.extreme.rules import ExtremeRules
from wizard_game.games.wizard.moves import Bid, NameTrump
from wizard_game.games.wizard.rules import WizardRules
from wizard_game.games.wizard.variant import SPECIAL_EDITION


class EditionCoach(ABC):
    sample = Sample
    call: type
    """The move that says which tricks a seat will take."""
    before_the_cards: tuple[Decision, ...]
    """The decisions whose odds are always those of making the call."""
    has_countless_calls = False

    @abstractmethod
    def cause(self, contrast: Contrast, what_if: WhatIf) -> Cause | None:
        """Why the other move is worse."""

    @abstractmethod
    def outlook(self, view: Any, samples: Sequence[Sample]) -> list[Clause]:
        """What holds whatever is chosen. The best move comes first."""

    @abstractmethod
    def count(self, view: View, best: Sample) -> list[Clause]:
        """The cards that the best move counts on, if it is a call."""

    def close_cause(self, contrast: Contrast, what_if: WhatIf) -> Cause | None:
        """What is worth saying though the other move is not clearly worse."""
        return None

    def aim(self, view: View, best: Sample) -> list[Clause]:
        """What the best move is for, where it is neither a call nor a card."""
        return []

    def too_few(self, view: View, samples: Mapping[Any, Sample]) -> dict[Any, float]:
        """By call: how often the seat takes too few tricks."""
        return {}


class WizardCoach(EditionCoach):
    call, before_the_cards = Bid, (Bid, NameTrump)
    _other_cause = staticmethod(wizard_cause)

    def cause(self, contrast: Contrast, what_if: WhatIf) -> Cause | None:
        is_bid = contrast.view.decision is Bid
        return bid_cause(contrast, what_if, is_clear=True) if is_bid else self._other_cause(contrast)

    def outlook(self, view: View, samples: Sequence[Sample]) -> list[Clause]:
        return wizard_outlook(view, samples)

    def count(self, view: View, best: Sample) -> list[Clause]:
        return count_of(view, best, best.move.tricks) if view.decision is Bid and isinstance(best.move, Bid) else []

    def close_cause(self, contrast: Contrast, what_if: WhatIf) -> Cause | None:
        return bid_cause(contrast, what_if, is_clear=False) if contrast.view.decision is Bid else None

    def aim(self, view: View, best: Sample) -> list[Clause]:
        return trumps_after(view, best.move) if isinstance(best.move, NameTrump) and view.hand else []

    def too_few(self, view: View, samples: Mapping[Any, Sample]) -> dict[Any, float]:
        return {move: sample.share("under") for move, sample in samples.items()} if view.decision is Bid else {}


class SpecialCoach(WizardCoach):
    _other_cause = staticmethod(special_cause)


class ExtremeCoach(EditionCoach):
    sample, call, before_the_cards, has_countless_calls = ExtremeSample, Predict, (Predict,), True

    def cause(self, contrast: Contrast, what_if: WhatIf) -> Cause | None:
        return extreme_cause(contrast)

    def outlook(self, view: Any, samples: Sequence[Sample]) -> list[Clause]:
        return extreme_outlook(view, samples)

    def count(self, view: View, best: Sample) -> list[Clause]:
        return count_of(view, best) if isinstance(best.move, Predict) else []


COACHES: dict[str, EditionCoach] = {
    WizardRules.key: WizardCoach(),
    SPECIAL_EDITION: SpecialCoach(),
    ExtremeRules.key: ExtremeCoach(),
}
