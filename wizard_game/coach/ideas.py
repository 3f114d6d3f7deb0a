"""What a teacher would call each kind of mistake, and what they would say about it."""

from enum import StrEnum

from wizard_game.core.language import tr
from wizard_game.games import EDITIONS


class Idea(StrEnum):
    DUCK = "duck"
    COUNT_WINNERS = "count_winners"
    SHED_DANGER = "shed_danger"
    KEEP_EXIT = "keep_exit"
    SAVE_JESTER = "save_jester"
    GO_VOID = "go_void"
    TAKE_IT = "take_it"
    SAVE_WINNER = "save_winner"
    WIN_CHEAPLY = "win_cheaply"
    KEEP_WINNERS = "keep_winners"
    SPOIL = "spoil"
    BID_TOO_HIGH = "bid_too_high"
    BID_TOO_LOW = "bid_too_low"
    READ_THE_BIDS = "read_the_bids"
    STEER = "steer"
    NAME_TRUMP = "name_trump"
    DRAGON_AND_FAIRY = "dragon_and_fairy"
    TIME_THE_BOMB = "time_the_bomb"
    MIND_THE_CLOUD = "mind_the_cloud"
    CHANGE_BID = "change_bid"
    DECLARE = "declare"
    KEEP_THE_CHOICE = "keep_the_choice"
    PASS_WELL = "pass_well"
    SWAP_WELL = "swap_well"
    RIGHT_COLOUR = "right_colour"
    KEEP_WHITE = "keep_white"
    PAY_HARDEST = "pay_hardest"
    FEED_BLACK = "feed_black"
    FEED_THE_WIZARD = "feed_the_wizard"
    SPARE_SEAL = "spare_seal"
    MISSING_SEAL = "missing_seal"
    ROB = "rob"
    BLACK_WIZARD = "black_wizard"

    @classmethod
    def _missing_(cls, value: object) -> "Idea | None":
        """Reads two keys in players' stored progress as the idea that now covers them."""
        return cls.TAKE_IT if value in ("win_early", "cash_winner") else None

    @property
    def label(self) -> str:
        return _pages()[self][0]

    @property
    def lesson(self) -> str:
        return _pages()[self][1]


def ideas_of(edition: str) -> list[Idea]:
    """The ideas that are taught with it. The ideas of card play turn up in all."""
    ideas = list(Idea)
    firsts = [*map(ideas.index, (Idea.DUCK, Idea.DRAGON_AND_FAIRY, Idea.RIGHT_COLOUR)), len(ideas)]
    return ideas[slice(*firsts[list(EDITIONS).index(edition) :][:2])]


def _pages() -> dict[str, tuple[str, str]]:
    return {
        Idea.DUCK: (
            tr("Let this trick go"),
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
                "When you lose a trick with either card, or win it with either, it is a free chance to be rid of one. "
                "If more tricks would hurt you, spend the card that is likeliest to take one. That is not always "
                "your highest: a card is harmless if nobody will lead its suit."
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
        Idea.TAKE_IT: (
            tr("Take it now"),
            tr(
                "A high card is at its best early. Kept, it may be trumped once the others run out of its suit, or "
                "win when you no longer want it to. Take your tricks while you can choose them, and keep the small "
                "cards for afterwards."
            ),
        ),
        Idea.SAVE_WINNER: (
            tr("Let the winner wait"),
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
        Idea.SPOIL: (
            tr("Spoil a rival’s round"),
            tr(
                "What a rival loses counts for you too. When your own result hardly depends on the card, look at the "
                "others: leave a trick to whoever has enough, and take it from whoever needs it. Near the end, aim "
                "at the leader."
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
        Idea.READ_THE_BIDS: (
            tr("Listen to the other bids"),
            tr(
                "The bids before yours tell you where the strong cards are. If they are high, your doubtful cards "
                "will be beaten. If they are low, the others will duck, and those same cards will win whether you "
                "like it or not."
            ),
        ),
        Idea.STEER: (
            tr("A hand that can steer"),
            tr(
                "A Wizard wins and a Jester loses just when you choose. With them you can try your doubtful cards "
                "first, and make up for whatever happens. Such a hand can make either of two bids, so take the one "
                "that pays more."
            ),
        ),
        Idea.NAME_TRUMP: (
            tr("Name a suit that you control"),
            tr(
                "The best trump makes your tricks easy to count. That is usually your longest suit with the "
                "highest cards, but with a weak hand it may be a suit that you hardly hold."
            ),
        ),
        Idea.DRAGON_AND_FAIRY: (
            tr("Mind the Dragon and the Fairy"),
            tr(
                "Each changes what the other is worth. While the Fairy is out, the Dragon is safest when you play "
                "last. While the Dragon is out, the Fairy is no sure way to lose. And once one of them lies in the "
                "trick, the other does the opposite of what it seems to."
            ),
        ),
        Idea.TIME_THE_BOMB: (
            tr("Time the Bomb"),
            tr(
                "The Bomb gets you out of any trick, even one of nothing but Jesters, so keep it for the trick that "
                "you could not otherwise lose. When someone else has played it, the trick is free: throw away your "
                "most dangerous card, and never a winner that you need."
            ),
        ),
        Idea.MIND_THE_CLOUD: (
            tr("Reckon with the Cloud"),
            tr(
                "The Cloud’s trick does not count like any other. If you are on target, you may take it, raise your "
                "bid, and earn 10 points more. If it is the last trick that you need, it is poison: it fills your "
                "bid, and then you must change it."
            ),
        ),
        Idea.CHANGE_BID: (
            tr("Bid again with care"),
            tr(
                "After the Cloud, forget your first bid. Count the tricks that you have, add those that your cards "
                "will still take, and move your bid towards that sum. If it lies right between, go up with cards that"
                " can win, and down with cards that can duck."
            ),
        ),
        Idea.DECLARE: (
            tr("Name what you need"),
            tr(
                "A declared card wins or loses as you say. Name trump, or a Wizard, to take the trick. Name a suit "
                "that is neither trump nor led, or a Jester, to stay out of it. Decide first whether you want this "
                "very trick."
            ),
        ),
        Idea.KEEP_THE_CHOICE: (
            tr("Keep the choice"),
            tr(
                "The Shapeshifter and the Juggler can win or lose, so they mend a bid from either side. They are "
                "worth most late in the round, when you know which way it has gone wrong. Play your ordinary cards "
                "first."
            ),
        ),
        Idea.PASS_WELL: (
            tr("Pass what does not fit"),
            tr(
                "The Juggler rids you of one card. With tricks to spare, pass the card that is likeliest to win "
                "another. If you are short of tricks, pass the one with the least future. You get an unknown card "
                "back, so keep a way out."
            ),
        ),
        Idea.SWAP_WELL: (
            tr("Mend your hand with the Witch"),
            tr(
                "The Witch turns a card of your hand into a card of the trick. If you are short, give up a loser and "
                "take the best card. With tricks to spare, give up your danger and take the lowest. She is best "
                "played to a trick that holds what you want."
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
            tr("Hand out black seals"),
            tr(
                "As the Black Wizard, you gain when a trick goes to someone with no seal to fit it. Lead the "
                "colours that they lack, and stay under their cards. A trick that you take yourself gives nobody "
                "a black seal."
            ),
        ),
        Idea.FEED_THE_WIZARD: (
            tr("Feed the Black Wizard"),
            tr(
                "A trick that the Black Wizard takes gives nobody a black seal, and only black seals lower that "
                "seat’s penalty. So the Black Wizard is the best home for a trick that you do not want: stay under "
                "that card, or lead low towards it."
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
        Idea.ROB: (
            tr("Rob with care"),
            tr(
                "An empty pool need not stop you: take the seal from an opponent, if your card will win that trick. "
                "Your victim gets a white seal, which fits any trick but costs more if it is left over. So it "
                "matters whom you rob, and a doubtful trick is not worth it."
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
