"""What the special cards add to Wizard's table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from wizard_game.core.cards import Card
from wizard_game.core.events import CardPlayed, Event, TrickTaken
from wizard_game.core.language import tr
from wizard_game.core.moves import Move
from wizard_game.games.wizard.moves import NameTrump, TrumpNamed
from wizard_game.games.wizard.special.bomb import BOMB
from wizard_game.games.wizard.special.card import SpecialCard
from wizard_game.games.wizard.special.cloud import CLOUD, BidChanged, ChangeBid
from wizard_game.games.wizard.special.declaring import CardDeclared, Declare
from wizard_game.games.wizard.special.dragon import DRAGON
from wizard_game.games.wizard.special.fairy import FAIRY
from wizard_game.games.wizard.special.juggler import CardChosen, CardsPassed, Pass
from wizard_game.games.wizard.special.turning import calls_for_trump
from wizard_game.games.wizard.special.vampire import CardCopied, CardTurnedUp
from wizard_game.games.wizard.special.werewolf import DealtWithWerewolf
from wizard_game.games.wizard.special.witch import CardsSwapped, Swap
from wizard_game.games.wizard.special_cards import SPECIAL_CARDS
from wizard_game.games.wizard.view import WizardResult, WizardView
from wizard_game.session.record import Seat
from wizard_game.ui.controls.frame import Frame, Role
from wizard_game.ui.drawing.canvas import CENTRE
from wizard_game.ui.drawing.fonts import Face
from wizard_game.ui.drawing.geometry import Box
from wizard_game.ui.drawing.theme import TEXT, Colour
from wizard_game.ui.games.special import exchanges
from wizard_game.ui.games.special.beats import FLOURISHES, Blast, CloudOver, Notice, TakeFace, Taming
from wizard_game.ui.games.special.flights import corner
from wizard_game.ui.games.special.prompts import ChangeBidPrompt, NamingPrompt, PassPrompt, SwapPrompt
from wizard_game.ui.games.wizard.beats import TurnUp
from wizard_game.ui.games.wizard.presenter import WizardPresenter
from wizard_game.ui.table.animation.beats import Beat, HoldTrick, PlayCard
from wizard_game.ui.table.parts.cards import draw_chip
from wizard_game.ui.table.parts.picture import Picture
from wizard_game.ui.table.parts.tips import Tip, card_tip
from wizard_game.ui.table.presenter import LogLine
from wizard_game.ui.table.prompts.asking import Asking
from wizard_game.ui.table.prompts.prompt import Prompt


class SpecialPresenter(WizardPresenter):
    def card_rules(self) -> Mapping[Card, str]:
        return {card: card.rule for card in SPECIAL_CARDS.values()}

    def stock_tips(self, table: Picture[WizardView]) -> list[Tip]:
        tips, card = super().stock_tips(table), table.view.turned_up
        if isinstance(card, SpecialCard):
            tips.append(card_tip("turned", corner(table), card, card.rule, Role.NOTICE))
        return tips

    def at_rest(self, view: WizardView) -> Beat:
        return Beat(replace(view, trick=view.tricks[-1]) if view.decision is Swap else view)

    def trump_words(self, view: WizardView) -> tuple[str, str]:
        causes = [event for event in view.log if isinstance(event, DealtWithWerewolf | CardTurnedUp)]
        if not (causes and view.turned_up and calls_for_trump(view.turned_up)):
            return super().trump_words(view)
        is_named = any(isinstance(event, TrumpNamed) for event in view.log[view.log.index(causes[-1]) :])
        name = view.trump.label if view.trump else tr("None") if is_named else "?"
        return name, tr("The Vampire’s choice") if isinstance(causes[-1], CardTurnedUp) else tr("The Werewolf’s choice")

    def dealing(self, view: WizardView) -> list[Beat]:
        match view.log[0]:
            case DealtWithWerewolf(_, seat, taken):
                return super().dealing(exchanges.as_dealt(view, seat, taken)) + exchanges.werewolf_swap(
                    view, seat, taken
                )
        return super().dealing(view)

    def beats_for(self, before: WizardView, after: WizardView, seats: Sequence[Seat]) -> list[Beat]:
        match after.log[-1]:
            case CardPlayed(seat, card):
                return [PlayCard(before, after, seat, card, FLOURISHES.get(card))]
            case TrickTaken(trick) if trick.is_void:
                return [HoldTrick(before, seats), Blast(before)]
            case TrickTaken(trick) if {DRAGON, FAIRY} <= set(trick.faces):
                return [Taming(before), *super().beats_for(before, after, seats)]
        return super().beats_for(before, after, seats)

    def beats(self, before: WizardView, after: WizardView) -> list[Beat]:
        match after.log[-1]:
            case CardDeclared(_, face):
                words = tr("{card} counts as {face}", card=after.trick.cards[-1].label, face=face.label)
                return [TakeFace(after, words)]
            case CardChosen():
                return [Notice(after, tr("Everyone passes a card to the left"), 0.2)]
            case CardsPassed(cards):
                return exchanges.passing(before, after, cards)
            case BidChanged(seat, tricks):
                words = tr("My bid has changed") if tricks is None else tr("Now I bid {n}", n=tricks)
                return [CloudOver(before, seat, words)]
            case CardsSwapped(seat, given, taken):
                return exchanges.witch_swap(before, after, seat, given, taken)
            case CardTurnedUp(_, card):
                return [
                    Notice(before, tr("The Vampire turns up a card in the Werewolf’s place"), 0.8),
                    TurnUp(before, card),
                ]
            case CardCopied(seat, card):
                return exchanges.copying(before, seat, card)
        return super().beats(before, after)

    def prompt(self, view: WizardView, asking: Asking) -> Prompt:
        if view.decision is Declare or (view.decision is NameTrump and view.trick.cards):
            return NamingPrompt(view, asking)
        if view.decision is ChangeBid:
            return ChangeBidPrompt(view, asking)
        if view.decision is Pass:
            return PassPrompt(view, asking)
        return SwapPrompt(view, asking) if view.decision is Swap else super().prompt(view, asking)

    def log_line(self, event: Event, seats: Sequence[Seat]) -> LogLine | None:
        match event:
            case DealtWithWerewolf(_, seat, taken):
                return LogLine(seat, tr("swapped the Werewolf for {card}", card=taken.label))
            case CardsPassed(cards):
                seen = [seat for seat, card in enumerate(cards) if card]
                seat = next(seat for seat in seen if cards[seat - 1])
                given, got = (card.label for card in (cards[seat], cards[seat - 1]) if card)
                return LogLine(seat, tr("passed {given}, and got {got}", given=given, got=got))
            case BidChanged(seat, None):
                return LogLine(seat, tr("took the Cloud, and changed the bid"))
            case BidChanged(seat, tricks):
                return LogLine(seat, tr("took the Cloud, and changed the bid to {n}", n=tricks))
            case CardsSwapped(seat, given, taken):
                return LogLine(seat, tr("swapped {given} for {taken}", given=given.label, taken=taken.label))
            case CardTurnedUp(seat, card):
                return LogLine(seat, tr("turned up {card} with the Vampire", card=card.label))
        return super().log_line(event, seats)

    def spoken_line(self, event: Event, seats: Sequence[Seat]) -> LogLine | None:
        match event:
            case CardDeclared(_, face):
                return LogLine(None, tr("It counts as {face}", face=face.label))
            case CardCopied(_, card):
                return LogLine(None, tr("The Vampire copies the turned card: {card}", card=card.label))
        return super().spoken_line(event, seats)

    def outcome(self, result: WizardResult, seat: int) -> str:
        outcome = super().outcome(result, seat)
        return tr("{outcome} (Cloud)", outcome=outcome) if _took_cloud(result, seat) else outcome

    def sheet_note(self, result: WizardResult, seat: int) -> str:
        return super().sheet_note(result, seat) + "*" * _took_cloud(result, seat)

    def sheet_symbols(self, result: WizardResult) -> list[str]:
        return super().sheet_symbols(result) + [f"symbols/suit-{BOMB}"] * (None in result.trick_winners)

    def draw_move(self, ui: Frame, box: Box, move: Move, seats: Sequence[Seat], colour: Colour = TEXT) -> None:
        match move:
            case Pass(card):
                super().draw_move(ui, box, card, seats, colour)
            case Swap(given, taken):
                first, arrow, second = box.cut_left(min(box.w, 126))[0].inset(0, 1).columns(3)
                draw_chip(ui, given, first)
                ui.text("›", arrow, 22, colour, Face.BOLD, CENTRE)
                draw_chip(ui, taken, second)
            case _:
                super().draw_move(ui, box, move, seats, colour)


def _took_cloud(result: WizardResult, seat: int) -> bool:
    return any(trick.taker == seat and CLOUD.place_in(trick) is not None for trick in result.tricks)
