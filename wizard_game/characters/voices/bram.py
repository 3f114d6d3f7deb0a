"""Bram, the rune smith: loud, hearty, and fond of a blunt tool."""

from wizard_game.characters.occasions import Occasion
from wizard_game.core.language import tr


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            tr("The forge is hot. Pull up a stool!"),
            tr("Mind the sparks, and sit where you like."),
            tr("I’ve washed my hands. Well, one of them."),
        ],
        Occasion.YOU_WON_LAST_GAME: [
            tr("You won last time. I brought a bigger hammer."),
            tr("You flattened us last time. Good arm on you!"),
            tr("The last one was yours. I’ve stoked the fire since."),
        ],
        Occasion.YOU_LOST_LAST_GAME: [
            tr("Back after that last one? That’s good steel."),
            tr("Last time went against you. Iron needs more than one heat."),
            tr("No win for you last time? Dents give character!"),
        ],
        Occasion.JUST_ABOVE_YOU: [
            tr("One place above you this season, and I’m heavy to shift!"),
            tr("I’m just above you in the season. Riveted there, too."),
            tr("Next rung up this season? That’s me. Bring a hammer."),
        ],
        Occasion.JUST_BELOW_YOU: [
            tr("You lead the season. That hammering behind you is me."),
            tr("Top of the season, eh? I’m next, and the forge is lit."),
            tr("You’re first this season, and I’m second. I’ve bent worse."),
        ],
        Occasion.FINAL: [tr("The final! Strike while the iron is hot!")],
        Occasion.YOUR_TITLE: [tr("The title is yours! I’ll forge the cup myself.")],
        Occasion.UNWANTED_TRICK: [
            tr("Oof. One blow too many."),
            tr("I don’t know my own strength!"),
            tr("Ow! That one was my thumb."),
        ],
        Occasion.YOUR_UNWANTED_TRICK: [
            tr("Ha! You grabbed the hot end there."),
            tr("A trick you never ordered? Welcome to my guild!"),
            tr("One too many for you. That’ll leave a mark!"),
        ],
        Occasion.ENOUGH_TRICKS: [
            tr("That’s my lot. Somebody hide my hammer."),
            tr("Forged! Now to keep my big hands still."),
            tr("Full load. Not one more nail, thanks."),
        ],
        Occasion.EXACT: [
            tr("Hit the nail on the head!"),
            tr("Made to measure. That’s craft, that is."),
            tr("Fits like a shoe on a hoof!"),
        ],
        Occasion.MISSED: [
            tr("Bent. Back in the fire with it."),
            tr("Measure twice, they said. I measured once."),
            tr("Missed the nail, found the bench."),
        ],
        Occasion.YOU_WERE_EXACT: [
            tr("Clean work! There’s an apron here if you want it."),
            tr("Yours fits without filing. Respect."),
            tr("Straight as a blade, that round of yours."),
        ],
        Occasion.YOUR_THIRD_IN_A_ROW: [tr("Three running, and not a dent in you!")],
        Occasion.YOUR_FIFTH_IN_A_ROW: [tr("Five in a row! I’m carving your name on my anvil.")],
        Occasion.TOOK_THE_LEAD: [
            tr("Make way, smith coming through!"),
            tr("Top of the heap! Somebody work the bellows!"),
            tr("In front! Ring the anvil!"),
        ],
        Occasion.YOU_TOOK_THE_LEAD: [tr("You’re in front? Then I’m rolling up my sleeves.")],
        Occasion.IN_LAST_PLACE: [tr("At the bottom. Well, so is the anvil.")],
        Occasion.WON: [tr("Won! The next barrel is on me!")],
        Occasion.YOU_WON: [tr("You win! Shake on it. I’ll be gentle.")],
        Occasion.BID_NOTHING: [tr("None. There, I said it. That hurt.")],
        Occasion.BID_HIGH: [tr("Small bids are for tinsmiths.")],
        Occasion.WIZARD_TOOK_IT: [tr("When in doubt, use the big hammer.")],
        Occasion.WIZARD_CAME_SECOND: [tr("Two Wizards, one anvil, and mine swung late.")],
        Occasion.BOMBED: [tr("My trick! And my eyebrows!")],
        Occasion.CLOUDED: [tr("It’s raining in my forge, and my bid has warped.")],
        Occasion.FAIRY_TOOK_DRAGON: [tr("Look at the wee thing! She floored a Dragon!")],
        Occasion.ROBBED: [tr("Oi! I’d only just polished that seal!")],
        Occasion.ROBBED_YOU: [tr("I’ll have that seal of yours. Fine metal, this.")],
        Occasion.BECAME_BLACK_WIZARD: [tr("Black robes? At least the soot won’t show.")],
        Occasion.BLACK_WIZARD_GAINED: [tr("A black seal! More coal for my fire.")],
    }
