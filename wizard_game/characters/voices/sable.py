"""Sable, the trickster: smooth, sly, and innocent of everything."""

from wizard_game.characters.occasions import Occasion
from wizard_game.core.language import tr


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            tr("Do sit down. I’ve hardly touched the deck."),
            tr("Lovely to see you. Is that your purse?"),
            tr("Nothing up my sleeves. You needn’t look."),
        ],
        Occasion.YOU_WON_LAST_GAME: [
            tr("You won last time. Honestly, too. How exotic."),
            tr("You won last time. One day you must show me how."),
            tr("You made off with our last game. I’m almost proud."),
        ],
        Occasion.YOU_LOST_LAST_GAME: [
            tr("Last game slipped away from you. I have an alibi."),
            tr("Lost last time, and back again? My favourite kind."),
            tr("About your last defeat: nothing can be proved."),
        ],
        Occasion.JUST_ABOVE_YOU: [
            tr("Just above you this season. Was that your place? Oops."),
            tr("One step ahead of you in the season. It’s my trade."),
            tr("The place above yours this season? I’m only borrowing it."),
        ],
        Occasion.JUST_BELOW_YOU: [
            tr("You lead the season. Don’t look behind you."),
            tr("First place this season. Pretty thing. Mind you lock it up."),
            tr("You’re first, I’m second. Just where I like to stand."),
        ],
        Occasion.FINAL: [tr("The final. I do love one last big job.")],
        Occasion.YOUR_TITLE: [tr("You took the title, in broad daylight. Bravo.")],
        Occasion.UNWANTED_TRICK: [
            tr("Who slipped that into my pocket?"),
            tr("I’ve been framed!"),
            tr("I’m only holding this trick for a friend."),
        ],
        Occasion.YOUR_UNWANTED_TRICK: [
            tr("A little present for you. No returns."),
            tr("Oh dear, was that not in your plan?"),
            tr("Caught with one trick too many. Say nothing."),
        ],
        Occasion.ENOUGH_TRICKS: [
            tr("Got the loot. Now for the getaway."),
            tr("That’s all I came for. Forget you saw me."),
            tr("Pockets full. I was never here."),
        ],
        Occasion.EXACT: [
            tr("I kept my word. Don’t let it get around."),
            tr("In, out, and no fingerprints."),
            tr("To the penny. I even surprise myself."),
        ],
        Occasion.MISSED: [
            tr("So I said one thing and did another. Habit."),
            tr("That miss is part of a very long con."),
            tr("My informant will be hearing from me."),
        ],
        Occasion.YOU_WERE_EXACT: [
            tr("Your plan worked. I must be slipping."),
            tr("Smoothly done. Ever considered a life of crime?"),
            tr("You said it, and then you did it. What’s the catch?"),
        ],
        Occasion.YOUR_THIRD_IN_A_ROW: [tr("Three clean rounds running? Show me your sleeves.")],
        Occasion.YOUR_FIFTH_IN_A_ROW: [tr("Five in a row. Whatever your racket is, I want in.")],
        Occasion.TOOK_THE_LEAD: [
            tr("Oh, the lead? It was just lying there."),
            tr("First place. Nobody check my pockets."),
            tr("In front? I must have taken a short cut."),
        ],
        Occasion.YOU_TOOK_THE_LEAD: [tr("You’re in front. Now I know whose pocket to pick.")],
        Occasion.IN_LAST_PLACE: [tr("Last place. Best seat for sneaking up on people.")],
        Occasion.WON: [tr("I win, and nobody can prove a thing.")],
        Occasion.YOU_WON: [tr("You stole the game. I’m so proud.")],
        Occasion.BID_NOTHING: [tr("Nothing for me. I’m only here to help.")],
        Occasion.BID_HIGH: [tr("Is it a bluff? I’d love to know myself.")],
        Occasion.WIZARD_TOOK_IT: [tr("Now, how did that Wizard get there?")],
        Occasion.WIZARD_CAME_SECOND: [tr("My Wizard broke in, and another was already there.")],
        Occasion.BOMBED: [tr("There goes my trick. Crude, but I admire it.")],
        Occasion.CLOUDED: [tr("A Cloud! I do love changing my story.")],
        Occasion.FAIRY_TOOK_DRAGON: [tr("A whole Dragon, lifted by one small Fairy.")],
        Occasion.ROBBED: [tr("Robbed! Me! Is there no honour in the trade?")],
        Occasion.ROBBED_YOU: [tr("Your seal? It followed me home.")],
        Occasion.BECAME_BLACK_WIZARD: [tr("Black Wizard. At last, mischief with a licence.")],
        Occasion.BLACK_WIZARD_GAINED: [tr("A black seal. How sad. How profitable.")],
    }
