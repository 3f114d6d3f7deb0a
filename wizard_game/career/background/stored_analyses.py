"""An analysis as the plain lists that JSON holds, and back."""

from typing import Any

from wizard_game.bots.option import Option
from wizard_game.coach.clauses import Clause, Explanation, Figure
from wizard_game.coach.findings import Analysis, Assessment, Standing
from wizard_game.coach.ideas import Idea
from wizard_game.core.rules import Rules


def as_plain(analysis: Analysis) -> dict[str, Any]:
    by_move = {name: getattr(analysis, name) for name in ("assessments", "card_chances", "too_few")}
    return {
        **analysis._asdict(),
        **{name: {str(move): value for move, value in values.items()} for name, values in by_move.items()},
        "options": [(str(move), *figures) for move, *figures in analysis.options],
        "tempting": analysis.tempting and str(analysis.tempting),
    }


def from_plain(plain: dict[str, Any], rules: Rules) -> Analysis:
    parse = rules.parse_move
    return Analysis(**plain)._replace(
        options=[Option(parse(move), *figures) for move, *figures in plain["options"]],
        assessments={
            parse(move): Assessment(Standing(standing), loss, _explanation(*explanation), own_loss)
            for move, (standing, loss, explanation, own_loss) in plain["assessments"].items()
        },
        tempting=plain["tempting"] and parse(plain["tempting"]),
        plan=_clauses(plain["plan"]),
        beliefs=list(map(_clauses, plain["beliefs"])),
        yardstick=tuple(plain["yardstick"]),
        card_chances={rules.parse_card(card): chance for card, chance in plain["card_chances"].items()},
        too_few={parse(move): share for move, share in plain["too_few"].items()},
    )


def _explanation(idea: str | None, clauses: list[Any], best: str, rival: str, odds: list[Any]) -> Explanation:
    return Explanation(Idea(idea) if idea else None, _clauses(clauses), best, rival, _clauses(odds))


def _clauses(plain: list[Any]) -> list[Clause]:
    return [Clause(kind, facts, tuple(Figure(*figure) for figure in figures)) for kind, facts, figures in plain]
