"""The Academy's halls and tables. `python -m tools.academy` checks how hard they are."""

from wizard_game.bots.roster import Character, Level
from wizard_game.career.academy import tasks
from wizard_game.career.academy.halls import AcademyTable, Hall, RivalLines
from wizard_game.core.language import tr
from wizard_game.games.wizard.special_cards import SPECIAL_CARDS
from wizard_game.session.new_games import Origin
from wizard_game.session.record import Record

MIRA, BRAM, SABLE, ORIN, TAMSIN, FENWICK, ZURI, MORWEN = Character


def halls() -> list[Hall]:
    """The Academy's halls, worded in the current language."""
    return [_forge(), _observatory(), _hall_of_masks(), _raven_tower()]


def tables_by_key() -> dict[str, AcademyTable]:
    return {table.key: table for hall in halls() for table in hall.tables}


def hall_and_table(table_key: str) -> tuple[Hall, AcademyTable]:
    return next((hall, table) for hall in halls() for table in hall.tables if table.key == table_key)


def table_of(record: Record) -> AcademyTable | None:
    """The Academy's table at which this game is an attempt, if any."""
    if record.origin != Origin.ACADEMY or record.people != (0,):
        return None
    table = tables_by_key().get(record.fixture or "")
    return table if table and table.rules == record.rules else None


def farewells() -> dict[Character, str]:
    """What each character says at the ending."""
    return {
        FENWICK: tr("I have entered your name in the great book. In ink, which I do not do lightly."),
        BRAM: tr("I knew it from the first blow! Well. From the second."),
        TAMSIN: tr("Tonight I light every beacon on the mountain. Someone fetch a bucket."),
        MIRA: tr("There is a faint star above the tower that has no name yet. Now it has yours."),
        ORIN: tr("In my day we climbed that stair in the snow. Still: nicely done."),
        SABLE: tr("I had a splendid prank ready for your failure. What a waste of a goat."),
        ZURI: tr("I foresaw it all, naturally. I only wanted it to be a surprise."),
        MORWEN: tr("The Academy has nothing left to teach you. Keep the key. There will always be a chair."),
    }


def _forge() -> Hall:
    lines = RivalLines(
        before=tr("So you have come for the smith! I bid as I swing my hammer: high. Stay ahead of me, if you can."),
        passed=tr("Three stars at one blow! Off you go, up the hill. And mind Mira: she counts everything."),
        beaten=tr("You beat me, fair and square. But an exam is three stars in one attempt, so heat the iron again."),
        unbeaten=tr("No blade is made with one blow. Come back, and we shall hammer at it again."),
    )
    tables = [
        AcademyTable(
            "first-bids",
            tr("First bids"),
            tr("Only an exact bid scores, so losing a trick on purpose matters as much as taking one."),
            tasks.exact_bids(3),
            (FENWICK, BRAM),
            {"schedule": (3, 4, 5, 6, 7)},
        ),
        AcademyTable(
            "four-seats",
            tr("A fourth chair"),
            tr("With four at the table, more cards can beat yours, and the same hand takes fewer tricks."),
            tasks.bids_in_a_row(2),
            (FENWICK, TAMSIN, BRAM),
            {"schedule": (4, 6, 7, 8)},
        ),
        AcademyTable(
            "uneven",
            tr("Someone must miss"),
            tr("The dealer may not make the bids add up to the tricks, so in every round someone misses."),
            tasks.bids_as_dealer(1),
            (BRAM, FENWICK),
            {"schedule": (3, 3, 4, 4, 5, 6), "bid_rule": "uneven"},
        ),
        AcademyTable(
            "clairvoyance",
            tr("Card to the brow"),
            tr("In a one-card round you see every card but your own, and the others’ bids tell you about it."),
            tasks.one_card_bids(5),
            (BRAM, TAMSIN, FENWICK),
            {"schedule": (1, 1, 1, 5, 1, 1, 1, 7), "clairvoyance": True},
        ),
        AcademyTable(
            "dragon",
            tr("Dragon and Fairy"),
            tr("The Dragon beats even a Wizard, and only the Fairy, lower than a Jester, can tame it."),
            tasks.bids_with_a_trick_by(SPECIAL_CARDS["dragon"], 2),
            (FENWICK, BRAM),
            {"schedule": (5, 6, 7, 9), "special_cards": "dragon fairy"},
            dealt=SPECIAL_CARDS["dragon"],
        ),
        AcademyTable(
            "bram",
            tr("Bram’s exam"),
            tr("Big hands: with twelve cards, a short suit lets your small trumps take tricks."),
            tasks.place_within(1),
            (FENWICK, BRAM),
            {"schedule": (8, 10, 12)},
        ),
    ]
    return Hall(Level.NOVICE, tr("The Forge"), BRAM, 12, lines, tables)


def _observatory() -> Hall:
    lines = RivalLines(
        before=tr("I have charted many students. Most were comets: bright, and soon gone. Let us see what you are."),
        passed=tr("Three stars, and I have checked each twice. Sable awaits you. Believe nothing that you hear there."),
        beaten=tr("You finished ahead of me; I have noted it. A pass needs all three stars in one sky, though."),
        unbeaten=tr("One night’s reading proves little. Come back, and we shall measure again."),
    )
    tables = [
        AcademyTable(
            "five-seats",
            tr("Five at the table"),
            tr("Among five, someone soon runs out of a suit, so a high card is trumped more often."),
            tasks.exact_bids(3),
            (TAMSIN, FENWICK, MIRA, BRAM),
            {"schedule": (4, 5, 6, 8)},
        ),
        AcademyTable(
            "hidden-bids",
            tr("Hidden bids"),
            tr("Everyone bids unseen, and the bids are turned over together: only your own cards can guide you."),
            tasks.bids_in_a_row(2),
            (MIRA, TAMSIN),
            {"schedule": (5, 7, 8, 9), "bids": "hidden"},
        ),
        AcademyTable(
            "bomb",
            tr("The Bomb"),
            tr("Nobody takes a trick that holds the Bomb, so it gets you out of one, or robs a rival of one."),
            tasks.exact_bids(3),
            (TAMSIN, BRAM, MIRA),
            {"schedule": (4, 5, 7, 8), "special_cards": "bomb"},
            dealt=SPECIAL_CARDS["bomb"],
        ),
        AcademyTable(
            "seals",
            tr("Seals"),
            tr("In Wizard Extreme you take a seal for each trick that you expect, and must win it in that colour."),
            tasks.rounds_without_black_seal(1),
            (MIRA, TAMSIN),
            {"rounds": 2},
            "extreme",
        ),
        AcademyTable(
            "shapeshifter",
            tr("The Shapeshifter"),
            tr("The Shapeshifter is a Wizard or a Jester, as you say when you play it: keep it until you know which."),
            tasks.bids_with_a_trick_by(SPECIAL_CARDS["shapeshifter"], 2),
            (TAMSIN, MIRA),
            {"schedule": (5, 6, 7, 8), "special_cards": "shapeshifter"},
            dealt=SPECIAL_CARDS["shapeshifter"],
        ),
        AcademyTable(
            "mira",
            tr("Mira’s exam"),
            tr("In the last round all sixty cards are dealt, so there is no trump, and every card can be counted."),
            tasks.ahead_of(3, MIRA.label),
            (TAMSIN, FENWICK, MIRA),
            {"schedule": (5, 8, 15)},
        ),
    ]
    return Hall(Level.ADEPT, tr("The Observatory"), MIRA, 12, lines, tables)


def _hall_of_masks() -> Hall:
    lines = RivalLines(
        before=tr("Come in, come in! Do make a plan. I so enjoy having something to spoil."),
        passed=tr("Oh, how tiresome: you are good. Take the tower stair, then. Morwen does not laugh at my jokes."),
        beaten=tr("Ahead of me! I let you, of course. And since it was not three stars, we get to do it again."),
        unbeaten=tr("And the curtain falls. Do come again; the show is different every night."),
    )
    tables = [
        AcademyTable(
            "secret-bids",
            tr("Secret bids"),
            tr("Bids stay secret until the round is scored: read from their play who still wants a trick."),
            tasks.bids_in_a_row(2),
            (ORIN, SABLE),
            {"schedule": (5, 7, 8, 9), "bids": "secret"},
        ),
        AcademyTable(
            "werewolf",
            tr("The Werewolf"),
            tr("Before the bids you swap the Werewolf for the turned card, and name trump yourself, or none."),
            tasks.bids_of_at_least(2, 2),
            (SABLE, MIRA, ORIN),
            {"schedule": (4, 5, 6, 7), "special_cards": "werewolf"},
            dealt=SPECIAL_CARDS["werewolf"],
        ),
        AcademyTable(
            "six-seats",
            tr("A full house"),
            tr("Among six there is a Wizard in many a trick, and a bid of none is often the sound one."),
            tasks.exact_bids(3),
            (ORIN, BRAM, MIRA, SABLE, TAMSIN),
            {"schedule": (3, 5, 6, 8)},
        ),
        AcademyTable(
            "black-wizard",
            tr("The Black Wizard"),
            tr("The dealer is the Black Wizard, who takes no seals and gains by forcing tricks on the others."),
            tasks.place_within(2),
            (ORIN, SABLE),
            {"rounds": 2, "black_wizard": "dealer"},
            "extreme",
            person_deals_first=True,
        ),
        AcademyTable(
            "cloud",
            tr("The Cloud"),
            tr("The Cloud is a 9¾ of any suit, and whoever takes it must move their bid up or down by one."),
            tasks.bids_with_a_trick_by(SPECIAL_CARDS["cloud"], 2),
            (SABLE, ORIN),
            {"schedule": (4, 6, 7, 8), "special_cards": "cloud"},
            dealt=SPECIAL_CARDS["cloud"],
        ),
        AcademyTable(
            "sable",
            tr("Sable’s exam"),
            tr("The Juggler is a 7½ of any suit, and after its trick everyone passes a card to the left."),
            tasks.place_within(1),
            (ORIN, TAMSIN, SABLE),
            {"schedule": (6, 8, 10), "special_cards": "juggler"},
            dealt=SPECIAL_CARDS["juggler"],
        ),
    ]
    return Hall(Level.EXPERT, tr("The Hall of Masks"), SABLE, 12, lines, tables)


def _raven_tower() -> Hall:
    lines = RivalLines(
        before=tr("Few climb this far. Up here there are no tricks left to teach, only tricks to take. Sit."),
        passed=tr("My ravens have fallen silent. They do that for an equal. Come up to the roof with me."),
        beaten=tr("You have beaten me, and I shall remember it. Now do it with all three stars."),
        unbeaten=tr("Not tonight. The stair is long, but you know the way now."),
    )
    tables = [
        AcademyTable(
            "canadian",
            tr("The leader’s burden"),
            tr("A dealer who is alone in the lead may not make the bids add up, so a lead is hard to keep."),
            tasks.place_within(1),
            (ZURI, MORWEN),
            {"schedule": (6, 7, 8, 8), "bid_rule": "canadian"},
        ),
        AcademyTable(
            "witch",
            tr("The Witch"),
            tr("The Witch loses her trick, and then you swap a card of your hand for one that was played to it."),
            tasks.score_at_least(100),
            (ZURI, ORIN),
            {"schedule": (5, 6, 7, 8), "special_cards": "witch"},
            dealt=SPECIAL_CARDS["witch"],
        ),
        AcademyTable(
            "white-seals",
            tr("Too few seals"),
            tr("Among four the pool soon runs dry, and whoever is robbed of a seal gets a costly white one."),
            tasks.place_within(1),
            (ZURI, MIRA, ORIN),
            {"rounds": 2},
            "extreme",
        ),
        AcademyTable(
            "vampire",
            tr("The Vampire"),
            tr("The Vampire is a copy of the turned card: a trump, a Wizard or a Jester, new in every round."),
            tasks.place_within(1),
            (SABLE, ZURI, MIRA),
            {"schedule": (4, 6, 7, 9), "special_cards": "vampire"},
            dealt=SPECIAL_CARDS["vampire"],
        ),
        AcademyTable(
            "twenty-cards",
            tr("Twenty cards"),
            tr("With the whole deck among three there is no trump, and a long suit takes trick after trick."),
            tasks.place_within(1),
            (ZURI, SABLE),
            {"schedule": (13, 20)},
        ),
        AcademyTable(
            "morwen",
            tr("Morwen’s exam"),
            tr("All nine special cards are in the deck at once, and no trick is sure until it is over."),
            tasks.place_within(1),
            (ZURI, MORWEN),
            {"schedule": (7, 9, 11), "special_cards": "all"},
        ),
    ]
    return Hall(Level.MASTER, tr("The Raven Tower"), MORWEN, 15, lines, tables)
