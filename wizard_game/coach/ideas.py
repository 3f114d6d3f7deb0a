"""What a teacher would call each kind of mistake, and what they would say about it."""

from enum import StrEnum

from wizard_game.core.language import tr
from wizard_game.games.extreme.rules import ExtremeRules


class Idea(StrEnum):
    DUCK = "duck"
    COUNT_WINNERS = "count_winners"
    SHED_DANGER = "shed_danger"
    KEEP_EXIT = "keep_exit"
    SAVE_JESTER = "save_jester"
    GO_VOID = "go_void"
    WIN_EARLY = "win_early"
    TAKE_IT = "take_it"
    CASH_WINNER = "cash_winner"
    SAVE_WINNER = "save_winner"
    WIN_CHEAPLY = "win_cheaply"
    KEEP_WINNERS = "keep_winners"
    BID_TOO_HIGH = "bid_too_high"
    BID_TOO_LOW = "bid_too_low"
    NAME_TRUMP = "name_trump"
    RIGHT_COLOUR = "right_colour"
    KEEP_WHITE = "keep_white"
    PAY_HARDEST = "pay_hardest"
    FEED_BLACK = "feed_black"
    SPARE_SEAL = "spare_seal"
    MISSING_SEAL = "missing_seal"
    BLACK_WIZARD = "black_wizard"

    @property
    def label(self) -> str:
        return _pages()[self][0]

    @property
    def lesson(self) -> str:
        return _pages()[self][1]


def ideas_of(game: str) -> list[Idea]:
    """Those that are taught with that game. The ideas of card play turn up in both."""
    ideas, first_of_extreme = list(Idea), list(Idea).index(Idea.RIGHT_COLOUR)
    return ideas[first_of_extreme:] if game == ExtremeRules.key else ideas[:first_of_extreme]


def _pages() -> dict[str, tuple[str, str]]:
    return {
        Idea.DUCK: (
            tr("Duck while you can"),
            tr(
                "A trick that you do not want costs as much as one that you miss. Before you play, ask whether "
                "your card could still be on top when the trick ends. A middling card often is, because the "
                "players after you may want to lose it too."
            ),
        ),
        Idea.COUNT_WINNERS: (
            tr("Count the winners to come"),
            tr(
                "Needing a trick is no reason to take this one. If the cards that you keep will win anyway, they "
                "are your tricks already, and this one would be one too many. Count them first."
            ),
        ),
        Idea.SHED_DANGER: (
            tr("Shed your danger"),
            tr(
                "A trick that you cannot win is a free chance to be rid of a card. Spend it on the one that is "
                "likeliest to take a trick that you do not want. That is not always your highest: a card is "
                "harmless if nobody will lead its suit."
            ),
        ),
        Idea.KEEP_EXIT: (
            tr("Keep a way out"),
            tr(
                "Low cards are how you lose tricks. One lets you duck when its suit is led, and hand over the "
                "lead when you are stuck with it. Play them too early, and your other cards will have to win."
            ),
        ),
        Idea.SAVE_JESTER: (
            tr("Save the Jester"),
            tr(
                "A Jester gets you out of nearly any trick, whatever is led. While an ordinary card can do the "
                "job, play that, and keep the Jester for the trick from which nothing else can save you."
            ),
        ),
        Idea.GO_VOID: (
            tr("Empty a suit"),
            tr(
                "Once you hold none of a suit, every trick in it is your choice: trump it, or throw away a "
                "dangerous card. A lone card is often worth playing just to be rid of its suit."
            ),
        ),
        Idea.WIN_EARLY: (
            tr("Take your tricks early"),
            tr(
                "A strong card is likely to win some time. Let it do so while you still want a trick, and keep "
                "your small cards for afterwards. The other way round, you are left with winners and no way to "
                "lose."
            ),
        ),
        Idea.TAKE_IT: (
            tr("Take it while you can"),
            tr(
                "A trick in hand is worth more than the hope of one. If the card that wins now may not win later,"
                " use it now, above all when the others want tricks too."
            ),
        ),
        Idea.CASH_WINNER: (
            tr("Cash a winner in time"),
            tr(
                "A high card wins only while the others must follow its suit. With each trick, more of them run "
                "out and can trump it. When you have the lead and need the trick, do not wait."
            ),
        ),
        Idea.SAVE_WINNER: (
            tr("Save the sure trick"),
            tr(
                "A card that wins whenever you like is worth most at the end, when you know whether you need it. "
                "Give your doubtful cards their chance first."
            ),
        ),
        Idea.WIN_CHEAPLY: (
            tr("Win as cheaply as you can"),
            tr(
                "When two cards would take the trick and you need more, play the weaker. The stronger one may "
                "take another."
            ),
        ),
        Idea.KEEP_WINNERS: (
            tr("Keep what can still win"),
            tr(
                "When you must lose a trick and still need some, give up the card with the least future. A "
                "middling card can become the best of its suit, and a small one can keep a high one from being "
                "forced out."
            ),
        ),
        Idea.BID_TOO_HIGH: (
            tr("Count only real winners"),
            tr(
                "Wizards and top trumps are tricks. Other high cards are only hopes: they get trumped, or their "
                "suit is never led. Add up each card’s chance, and bid less when the others have already claimed "
                "the tricks."
            ),
        ),
        Idea.BID_TOO_LOW: (
            tr("Bid the tricks you will get"),
            tr(
                "Small trumps and middling cards take tricks too, and they are hard to lose when the others have "
                "bid little. Each trick of an exact bid is also worth 10 more points, so a timid bid costs twice."
            ),
        ),
        Idea.NAME_TRUMP: (
            tr("Name a suit that you control"),
            tr(
                "The best trump makes your tricks easy to count. That is usually your longest suit with the "
                "highest cards, but with a weak hand it may be a suit that you hardly hold."
            ),
        ),
        Idea.RIGHT_COLOUR: (
            tr("Win in the right colour"),
            tr(
                "A trick helps only if one of your seals fits it. Win in the wrong colour, and you pay twice: a "
                "black seal now, and later the seal that your winner should have returned."
            ),
        ),
        Idea.KEEP_WHITE: (
            tr("Keep the white seal"),
            tr(
                "A coloured seal can go only with a trick of its own colour, but a white one fits any. While more"
                " tricks are coming your way, return the coloured one first."
            ),
        ),
        Idea.PAY_HARDEST: (
            tr("Return the hardest seal"),
            tr(
                "When several seals fit, look at the cards that you still hold. Keep the seal that they will "
                "return for you, and hand back the one that they may not."
            ),
        ),
        Idea.FEED_BLACK: (
            tr("Feed the black seals"),
            tr(
                "As the Black Wizard, you gain when a trick goes to someone with no seal to fit it. Lead the "
                "colours that they lack, and stay under their cards. A trick that you take yourself gives nobody "
                "a black seal."
            ),
        ),
        Idea.SPARE_SEAL: (
            tr("A seal needs a winner"),
            tr(
                "Take a seal only for a trick that you expect in that very colour. A high card in a long suit is "
                "often trumped before it wins, and each seal left over costs you 2 points."
            ),
        ),
        Idea.MISSING_SEAL: (
            tr("A winner needs a seal"),
            tr(
                "A trick without a seal costs 3 points, which is more than a seal without a trick. Take one for "
                "each card that will be hard to lose, and remember that small red cards win too."
            ),
        ),
        Idea.BLACK_WIZARD: (
            tr("Weigh the Black Wizard"),
            tr(
                "The Black Wizard’s loss has a limit, and a bad prediction’s has none. Take the part with a hand "
                "that is hard to foretell, and leave it when your tricks are easy to count."
            ),
        ),
    }
