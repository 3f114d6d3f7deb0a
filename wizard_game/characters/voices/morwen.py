"""Morwen, the raven queen: stately, gracious, and plural."""

from wizard_game.characters.occasions import Occasion
from wizard_game.core.language import tr


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            tr("You may be seated. Mind the ravens."),
            tr("We grant you an audience. And some cards."),
            tr("The court is assembled. Let there be dealing."),
        ],
        Occasion.YOU_WON_LAST_GAME: [
            tr("You won last time. Ravens never forget a face."),
            tr("You won last time. We have chosen to call it a gift."),
            tr("Your last victory has been noted. By every raven."),
        ],
        Occasion.YOU_LOST_LAST_GAME: [
            tr("You fell last time, yet you return. We approve."),
            tr("You lost last time. We grant you another attempt."),
            tr("Your last defeat is pardoned. Rise, and play."),
        ],
        Occasion.JUST_ABOVE_YOU: [
            tr("This season We perch one branch above you."),
            tr("You stand just beneath Us this season. A place of honour."),
            tr("The season ranks Us just above you. As is proper."),
        ],
        Occasion.JUST_BELOW_YOU: [
            tr("You lead the season. Do keep Our throne warm."),
            tr("We are second to you this season. We are not used to it."),
            tr("You sit highest this season. Our ravens are watching."),
        ],
        Occasion.FINAL: [tr("The final. Let the ravens bear witness.")],
        Occasion.YOUR_TITLE: [tr("The crown is yours. We shall want it back.")],
        Occasion.UNWANTED_TRICK: [
            tr("We did not ask for this tribute."),
            tr("Who laid this egg in Our nest?"),
            tr("Our feathers are ruffled. Slightly."),
        ],
        Occasion.YOUR_UNWANTED_TRICK: [
            tr("A cuckoo in your nest. Our condolences."),
            tr("You did not want that trick. The ravens noticed."),
            tr("One trick too many. Heavy lies the head."),
        ],
        Occasion.ENOUGH_TRICKS: [
            tr("The treasury is full. We accept no more gifts."),
            tr("We are sated. Squabble over the crumbs."),
            tr("We have Our due. Keep the rest."),
        ],
        Occasion.EXACT: [
            tr("We decreed it, and so it was."),
            tr("Not a feather out of place."),
            tr("A queen’s word holds."),
        ],
        Occasion.MISSED: [
            tr("The cards have disobeyed their queen."),
            tr("This round shall be spoken of nevermore."),
            tr("Our advisers were mistaken. They have flown."),
        ],
        Occasion.YOU_WERE_EXACT: [
            tr("You keep your word. That is rare at court."),
            tr("Precisely done. You may have a feather."),
            tr("Just as you vowed. We could use such a knight."),
        ],
        Occasion.YOUR_THIRD_IN_A_ROW: [tr("Three in a row. The ravens are learning your name.")],
        Occasion.YOUR_FIFTH_IN_A_ROW: [tr("Your fifth in a row. We bow. Tell no one.")],
        Occasion.TOOK_THE_LEAD: [
            tr("The highest perch. As is only natural."),
            tr("We lead. Order has come to the realm."),
            tr("We ascend. Kindly look up."),
        ],
        Occasion.YOU_TOOK_THE_LEAD: [tr("You are sitting on Our throne. Keep it warm.")],
        Occasion.IN_LAST_PLACE: [tr("We are not last. We are in exile.")],
        Occasion.WON: [tr("The night is Ours. You were worthy company.")],
        Occasion.YOU_WON: [tr("The crown is yours. The ravens stay with Us.")],
        Occasion.BID_NOTHING: [tr("None. A queen does not carry things.")],
        Occasion.BID_HIGH: [tr("We claim the royal share.")],
        Occasion.WIZARD_TOOK_IT: [tr("Our court Wizard earns his supper.")],
        Occasion.WIZARD_CAME_SECOND: [tr("Our Wizard, made to queue behind another!")],
        Occasion.BOMBED: [tr("Gunpowder, under Our trick? Treason!")],
        Occasion.CLOUDED: [tr("We amend Our decree, on account of the weather.")],
        Occasion.FAIRY_TOOK_DRAGON: [tr("Small wings, fallen Dragon. We are delighted.")],
        Occasion.ROBBED: [tr("That was a royal seal. Ravens, take note.")],
        Occasion.ROBBED_YOU: [tr("Your seal was shiny. The ravens insisted.")],
        Occasion.BECAME_BLACK_WIZARD: [tr("Black. Was there ever another colour?")],
        Occasion.BLACK_WIZARD_GAINED: [tr("A black seal. How kind, to wear Our colour.")],
    }
