"""Tamsin, the fire witch: quick, eager, and all or nothing."""

from wizard_game.characters.occasions import Occasion
from wizard_game.core.language import tr


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            tr("Deal faster, my chair is starting to smoke!"),
            tr("Finally! I was about to burn something."),
            tr("Are these cards fireproof? Just asking."),
        ],
        Occasion.YOU_WON_LAST_GAME: [
            tr("You won last time. I’ve been smouldering since."),
            tr("You won last time. Today I brought kindling!"),
            tr("That last win of yours still stings. Rematch, now!"),
        ],
        Occasion.YOU_LOST_LAST_GAME: [
            tr("Got singed last time, and back for more? Love it!"),
            tr("Last time you fizzled. Light it again!"),
            tr("Lost last time? So does a phoenix. Up you get!"),
        ],
        Occasion.JUST_ABOVE_YOU: [
            tr("Right above you this season! Warm down there?"),
            tr("One place up on you in the season. Catch me!"),
            tr("See those sparks just above you this season? Mine!"),
        ],
        Occasion.JUST_BELOW_YOU: [
            tr("You lead the season, and I’m hot on your heels!"),
            tr("Top of the season? I’m next, and my fuse is lit!"),
            tr("You first, me second. Enjoy it while it lasts!"),
        ],
        Occasion.FINAL: [tr("The final! I’ve saved my biggest fireworks!")],
        Occasion.YOUR_TITLE: [tr("The title! Yours! Stand back, I’m lighting everything!")],
        Occasion.UNWANTED_TRICK: [
            tr("Oops. That wasn’t meant to catch fire."),
            tr("Hot, hot, hot! Somebody take this trick!"),
            tr("And there go the curtains."),
        ],
        Occasion.YOUR_UNWANTED_TRICK: [
            tr("Ooh, is that your plan I smell burning?"),
            tr("You caught the hot potato!"),
            tr("One too many! Quick, stamp on it!"),
        ],
        Occasion.ENOUGH_TRICKS: [
            tr("Done to a turn. Take me off the heat!"),
            tr("Got them all! Now for a low flame. Ugh."),
            tr("That’s the lot. Who has a bucket?"),
        ],
        Occasion.EXACT: [tr("Bullseye! With a fireball!"), tr("See? A controlled burn."), tr("Perfectly toasted!")],
        Occasion.MISSED: [
            tr("Up in smoke. Lovely smoke, though."),
            tr("Missed! Fine. More fire next time."),
            tr("Well, that backfired."),
        ],
        Occasion.YOU_WERE_EXACT: [
            tr("Dead on! You’ve got the spark."),
            tr("Through the flames, and not a mark on you!"),
            tr("Ooh, you’re on fire! Not my doing, for once."),
        ],
        Occasion.YOUR_THIRD_IN_A_ROW: [tr("Three in a row! You’re heating up!")],
        Occasion.YOUR_FIFTH_IN_A_ROW: [tr("Five in a row! You’re on fire, and it wasn’t me!")],
        Occasion.TOOK_THE_LEAD: [
            tr("Heat rises, and so do I!"),
            tr("Out in front! Mind the sparks back there."),
            tr("First! Follow the smoke!"),
        ],
        Occasion.YOU_TOOK_THE_LEAD: [tr("You’re leading! Feel that warmth? That’s me.")],
        Occasion.IN_LAST_PLACE: [tr("Last? Good. A phoenix needs ashes.")],
        Occasion.WON: [tr("I win! Fireworks! Everybody duck!")],
        Occasion.YOU_WON: [tr("You win! What a blaze! Again, again!")],
        Occasion.BID_NOTHING: [tr("Zero. Even volcanoes take a day off.")],
        Occasion.BID_HIGH: [tr("Why light a candle? I want a bonfire!")],
        Occasion.WIZARD_TOOK_IT: [tr("Whoosh! That’s what Wizards are for.")],
        Occasion.WIZARD_CAME_SECOND: [tr("My Wizard fizzled! The nerve!")],
        Occasion.BOMBED: [tr("That was my trick! But oh, what a bang!")],
        Occasion.CLOUDED: [tr("Rain? On me? Now my bid’s all soggy.")],
        Occasion.FAIRY_TOOK_DRAGON: [tr("My Fairy just blew out a Dragon!")],
        Occasion.ROBBED: [tr("My seal! I hope it’s still hot.")],
        Occasion.ROBBED_YOU: [tr("I need your seal for kindling. Thanks!")],
        Occasion.BECAME_BLACK_WIZARD: [tr("Black suits me. Most things I own end up that way.")],
        Occasion.BLACK_WIZARD_GAINED: [tr("A black seal! Nicely charred, as I like them.")],
    }
