"""Zuri, the fortune teller: theatrical, and always right in hindsight."""

from wizard_game.characters.occasions import Occasion
from wizard_game.core.language import tr


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            tr("Ah, there you are. I was expecting you."),
            tr("I see a table, some cards, and… yes, you."),
            tr("Come in, dear. The spirits have saved you a chair."),
        ],
        Occasion.YOU_WON_LAST_GAME: [
            tr("You won last time. I had the crystal ball serviced."),
            tr("You won last time, as I predicted shortly afterwards."),
            tr("Fortune kissed you last time. She does get about."),
        ],
        Occasion.YOU_LOST_LAST_GAME: [
            tr("Fate said no to you last time. Ask her again."),
            tr("You lost last time. I knew, but it seemed rude to say."),
            tr("A dark last game for you. The mists are thinning."),
        ],
        Occasion.JUST_ABOVE_YOU: [
            tr("I see someone just above you this season. Me, dear."),
            tr("One place above you in the season. It was written."),
            tr("The cards put me one place above you this season, dear."),
        ],
        Occasion.JUST_BELOW_YOU: [
            tr("You lead the season. Beware the lady in second."),
            tr("I see you first this season, and me next. The rest is mist."),
            tr("You top the season, dear. My crystal says: for now."),
        ],
        Occasion.FINAL: [tr("The final. I know the ending, and I shan’t tell.")],
        Occasion.YOUR_TITLE: [tr("The title is yours. I foresaw it a moment ago.")],
        Occasion.UNWANTED_TRICK: [
            tr("Now that, I did not see coming."),
            tr("The tea leaves never mentioned this trick."),
            tr("Fate has delivered to the wrong tent."),
        ],
        Occasion.YOUR_UNWANTED_TRICK: [
            tr("I see an unexpected gift in your… ah, there it is."),
            tr("That trick was your destiny, if not your plan."),
            tr("One too many, dear. It was in your palm all along."),
        ],
        Occasion.ENOUGH_TRICKS: [
            tr("The prophecy is fulfilled. Spirits, you may stop."),
            tr("My future has arrived. Now, about everyone else’s…"),
            tr("All has come to pass. Let nothing else."),
        ],
        Occasion.EXACT: [
            tr("As foretold. I am a professional."),
            tr("The ball never lies. On good days."),
            tr("You may gasp now."),
        ],
        Occasion.MISSED: [
            tr("My prophecy was meant symbolically."),
            tr("The right vision, but for some other round."),
            tr("The spirits mumble so."),
        ],
        Occasion.YOU_WERE_EXACT: [
            tr("You foretold that? This is my patch, dear."),
            tr("Exactly right. Do you read palms as well?"),
            tr("You have the gift. Please don’t open a tent."),
        ],
        Occasion.YOUR_THIRD_IN_A_ROW: [tr("Three in a row. You have the Sight, I fear.")],
        Occasion.YOUR_FIFTH_IN_A_ROW: [tr("Five in a row! What do you charge for a reading?")],
        Occasion.TOOK_THE_LEAD: [
            tr("I see a gifted woman in first place. Oh, it’s me."),
            tr("The wheel of fortune turns, and look who is on top."),
            tr("In the lead. My horoscope did insist."),
        ],
        Occasion.YOU_TOOK_THE_LEAD: [tr("You lead. I could tell you for how long, for a coin.")],
        Occasion.IN_LAST_PLACE: [tr("Last place. Luckily, I only deal in the future.")],
        Occasion.WON: [tr("I win. I knew, but I hate to spoil an ending.")],
        Occasion.YOU_WON: [tr("You win, just as I was about to predict.")],
        Occasion.BID_NOTHING: [tr("I gaze into the mist, and I see… zero.")],
        Occasion.BID_HIGH: [tr("The spirits insist on a big number.")],
        Occasion.WIZARD_TOOK_IT: [tr("A tall stranger in a pointed hat brings me a trick.")],
        Occasion.WIZARD_CAME_SECOND: [tr("I saw a Wizard winning. I did not ask whose.")],
        Occasion.BOMBED: [tr("I see my trick going on a long journey. Upwards.")],
        Occasion.CLOUDED: [tr("The future has clouded over. I revise my prophecy.")],
        Occasion.FAIRY_TOOK_DRAGON: [tr("I did warn that Dragon: beware of tiny wings.")],
        Occasion.ROBBED: [tr("I foresaw a loss. I had hoped it was an earring.")],
        Occasion.ROBBED_YOU: [tr("Cross my palm with your seal. Thank you, dear.")],
        Occasion.BECAME_BLACK_WIZARD: [tr("No prophecy this round. Only curses.")],
        Occasion.BLACK_WIZARD_GAINED: [tr("A black seal. A dark omen, though not for me.")],
    }
