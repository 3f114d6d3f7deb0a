"""Fenwick, the librarian: mild, orderly, and easily alarmed."""

from wizard_game.characters.occasions import Occasion
from wizard_game.core.language import tr


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            tr("Welcome. Do try not to crease the cards."),
            tr("Good day. Quiet voices at the table, if we may."),
            tr("I have counted the cards twice. They are all here."),
        ],
        Occasion.YOU_WON_LAST_GAME: [
            tr("You won last time. It is shelved under Legends."),
            tr("You won our last game. I have been reading up since."),
            tr("Your last win is on loan. It falls due today."),
        ],
        Occasion.YOU_LOST_LAST_GAME: [
            tr("You lost last time, but I have mislaid that page."),
            tr("Last time was a sad chapter for you. Shall we turn over?"),
            tr("You did not win last time. First drafts seldom do."),
        ],
        Occasion.JUST_ABOVE_YOU: [
            tr("This season I am shelved just above you. So sorry."),
            tr("One line above you in the season. I checked. Twice."),
            tr("In this season’s index, you come directly after me."),
        ],
        Occasion.JUST_BELOW_YOU: [
            tr("You head the season, and I am your first footnote."),
            tr("You are page one of the season. I am merely overleaf."),
            tr("Second to you this season. Is that a misprint?"),
        ],
        Occasion.FINAL: [tr("The final chapter. No peeking at the last page.")],
        Occasion.YOUR_TITLE: [tr("Your title goes into the catalogue. In gold ink.")],
        Occasion.UNWANTED_TRICK: [
            tr("Oh dear. I have no shelf for this trick."),
            tr("Excuse me, I did not order this volume."),
            tr("Might I return this one? It is quite unread."),
        ],
        Occasion.YOUR_UNWANTED_TRICK: [
            tr("I fear that trick carries a small fine for you."),
            tr("An unplanned appendix. You have my sympathy."),
            tr("Oh my. That trick was not on your reading list."),
        ],
        Occasion.ENOUGH_TRICKS: [
            tr("My collection is complete. No donations, please."),
            tr("There. Now I shall sit very, very still."),
            tr("That fills the shelf. The desk is now closed."),
        ],
        Occasion.EXACT: [
            tr("Everything in its place. How soothing."),
            tr("By the book. I did read it twice."),
            tr("Returned on time, and in good condition."),
        ],
        Occasion.MISSED: [
            tr("I shall have to issue an erratum."),
            tr("Kindly file my prediction under Fiction."),
            tr("I must have consulted an outdated edition."),
        ],
        Occasion.YOU_WERE_EXACT: [
            tr("Not one misprint in your round. Lovely."),
            tr("Exactly as you said. May I cite you?"),
            tr("Your index matches your contents. So rare."),
        ],
        Occasion.YOUR_THIRD_IN_A_ROW: [tr("Three clean rounds running. You have a trilogy!")],
        Occasion.YOUR_FIFTH_IN_A_ROW: [tr("Five in a row for you! Oh, pardon. I raised my voice.")],
        Occasion.TOOK_THE_LEAD: [
            tr("Me, in the lead? I shall need the tall ladder."),
            tr("First place. Please, nobody make a fuss."),
            tr("The top shelf! I do hope it holds."),
        ],
        Occasion.YOU_TOOK_THE_LEAD: [tr("You take the lead. What a gripping chapter.")],
        Occasion.IN_LAST_PLACE: [tr("At the very back, like any good index.")],
        Occasion.WON: [tr("I won. I may celebrate with a second biscuit.")],
        Occasion.YOU_WON: [tr("You win. I do love a well-earned ending.")],
        Occasion.BID_NOTHING: [tr("None, thank you. I am only browsing.")],
        Occasion.BID_HIGH: [tr("Did I say that many? Aloud?")],
        Occasion.WIZARD_TOOK_IT: [tr("A Wizard. I do apologise for the commotion.")],
        Occasion.WIZARD_CAME_SECOND: [tr("Alas, my Wizard is only a second edition.")],
        Occasion.BOMBED: [tr("Shh! This is a library! And that was my trick!")],
        Occasion.CLOUDED: [tr("Damp! And now my bid needs a revised edition.")],
        Occasion.FAIRY_TOOK_DRAGON: [tr("Fairy beats Dragon. It is in the footnotes.")],
        Occasion.ROBBED: [tr("That seal was not for lending!")],
        Occasion.ROBBED_YOU: [tr("I am borrowing your seal. Indefinitely, I fear.")],
        Occasion.BECAME_BLACK_WIZARD: [tr("I have been reading in the forbidden section.")],
        Occasion.BLACK_WIZARD_GAINED: [tr("A black seal. Is it wrong that I enjoyed that?")],
    }
