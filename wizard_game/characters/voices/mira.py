"""Mira, the astronomer: exact, dry, and never ahead of the evidence."""

from wizard_game.characters.occasions import Occasion
from wizard_game.core.language import tr


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            tr("Clear skies tonight. Shall we begin?"),
            tr("Good evening. The cards are in a favourable position."),
            tr("Sit. I have until moonrise."),
        ],
        Occasion.YOU_WON_LAST_GAME: [
            tr("You won last time. I have since cleaned my lenses."),
            tr("You won last time. One observation is not a law."),
            tr("Last game, you outshone me. I have logged it."),
        ],
        Occasion.YOU_LOST_LAST_GAME: [
            tr("Last time was not your night. Skies change."),
            tr("You were eclipsed last time. Eclipses pass."),
            tr("You lost last time, and came round again. Like a comet."),
        ],
        Occasion.JUST_ABOVE_YOU: [
            tr("This season, my orbit lies just above yours."),
            tr("One place above you in the season. Measurably so."),
            tr("Look up one place this season. That small light is me."),
        ],
        Occasion.JUST_BELOW_YOU: [
            tr("You lead the season. I have you in my telescope."),
            tr("You are the season’s brightest star. I am the next."),
            tr("First you, then me. I am charting your course."),
        ],
        Occasion.FINAL: [tr("The final. A rare conjunction of four.")],
        Occasion.YOUR_TITLE: [tr("The title is yours. I shall name a star after you.")],
        Occasion.UNWANTED_TRICK: [
            tr("That trick was not on my charts."),
            tr("A meteor. Straight through my roof."),
            tr("I seem to have more gravity than I thought."),
        ],
        Occasion.YOUR_UNWANTED_TRICK: [
            tr("A stray trick has entered your orbit."),
            tr("You have a new moon. Unplanned, I gather."),
            tr("One more than you predicted. Science is like that."),
        ],
        Occasion.ENOUGH_TRICKS: [
            tr("My constellation is complete. No more stars, please."),
            tr("Orbit reached. Now nobody nudge me."),
            tr("The count agrees. Further data is not wanted."),
        ],
        Occasion.EXACT: [tr("As calculated."), tr("Punctual as an eclipse."), tr("Theory and observation agree.")],
        Occasion.MISSED: [
            tr("The stars were right. I misread them."),
            tr("By astronomical standards, that was close."),
            tr("There was a smudge on the lens."),
        ],
        Occasion.YOU_WERE_EXACT: [
            tr("Prediction, then proof. I like your method."),
            tr("Spot on, and you did it without a telescope."),
            tr("Your error is zero. I am a little envious."),
        ],
        Occasion.YOUR_THIRD_IN_A_ROW: [tr("Three clean rounds running. You are a pattern now.")],
        Occasion.YOUR_FIFTH_IN_A_ROW: [tr("Five in a row! I shall name a comet after you.")],
        Occasion.TOOK_THE_LEAD: [
            tr("I appear to be in the ascendant."),
            tr("First place. The view is excellent from here."),
            tr("I have reached the zenith. For now."),
        ],
        Occasion.YOU_TOOK_THE_LEAD: [tr("You lead. I am adjusting my telescope upwards.")],
        Occasion.IN_LAST_PLACE: [tr("Last place. Distant stars shine too, you know.")],
        Occasion.WON: [tr("It was written in the stars. I merely checked.")],
        Occasion.YOU_WON: [tr("You outshone us all. I have noted the date.")],
        Occasion.BID_NOTHING: [tr("Zero. Like most of the universe.")],
        Occasion.BID_HIGH: [tr("A large number, I know. I am used to those.")],
        Occasion.WIZARD_TOOK_IT: [tr("A Wizard. The one constant in my equations.")],
        Occasion.WIZARD_CAME_SECOND: [tr("My Wizard has been eclipsed by another.")],
        Occasion.BOMBED: [tr("My trick has gone supernova.")],
        Occasion.CLOUDED: [tr("A Cloud. The bane of every astronomer.")],
        Occasion.FAIRY_TOOK_DRAGON: [tr("Fairy occults Dragon. A rare observation!")],
        Occasion.ROBBED: [tr("That seal was part of my calculations!")],
        Occasion.ROBBED_YOU: [tr("Your seal has drifted into my orbit.")],
        Occasion.BECAME_BLACK_WIZARD: [tr("This round I shall be the dark matter.")],
        Occasion.BLACK_WIZARD_GAINED: [tr("A black seal. I do like a darker sky.")],
    }
