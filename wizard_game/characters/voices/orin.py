"""Orin, the old sorcerer: drowsy, forgetful, and once rather dreadful."""

from wizard_game.characters.occasions import Occasion
from wizard_game.core.language import tr


def lines() -> dict[Occasion, list[str]]:
    return {
        Occasion.GREETING: [
            tr("Ah, cards. I remember when they were invented."),
            tr("Is it this century already? Then deal."),
            tr("I was not asleep. I was shuffling inwardly."),
        ],
        Occasion.YOU_WON_LAST_GAME: [
            tr("You won last time. That, sadly, I do remember."),
            tr("You won last time. Once I’d have made you a toad for that."),
            tr("They tell me you won our last game. Was I there?"),
        ],
        Occasion.YOU_LOST_LAST_GAME: [
            tr("You lost last time? Take heart. I lost a century once."),
            tr("You lost last time, they say. I have quite forgotten."),
            tr("A loss last time? The first thousand are the worst."),
        ],
        Occasion.JUST_ABOVE_YOU: [
            tr("One place above you this season, and half asleep."),
            tr("Just above you in the season? Mind my robe on the stairs."),
            tr("The next place up is mine this season. I think. Yes, mine."),
        ],
        Occasion.JUST_BELOW_YOU: [
            tr("You lead the season. I am next, and I am very patient."),
            tr("First this season? I was too, once. Now I am second."),
            tr("You lead, and I follow. Slower, please. My knees."),
        ],
        Occasion.FINAL: [tr("A final! I have put on my good beard.")],
        Occasion.YOUR_TITLE: [tr("The title is yours. That, I shall remember.")],
        Occasion.UNWANTED_TRICK: [
            tr("I did not summon that."),
            tr("Eh? Mine? I only closed my eyes a moment."),
            tr("A stray trick. And I forget the banishing spell."),
        ],
        Occasion.YOUR_UNWANTED_TRICK: [
            tr("An uninvited trick? I had a demon like that."),
            tr("You didn’t want that one. It stops hurting in a decade."),
            tr("One too many? That is how I came by my second tower."),
        ],
        Occasion.ENOUGH_TRICKS: [
            tr("That will do. Wake me for the scoring."),
            tr("I have all I need. It only took four hundred years."),
            tr("Enough. At my age one knows when to stop."),
        ],
        Occasion.EXACT: [
            tr("There is life in the old wand yet."),
            tr("Just as I foretold. I did foretell it, yes?"),
            tr("Right, was I? How nice."),
        ],
        Occasion.MISSED: [
            tr("That spell worked perfectly in the Bronze Age."),
            tr("Hm. Wrong spectacles."),
            tr("I was thinking of a different game. From before the flood."),
        ],
        Occasion.YOU_WERE_EXACT: [
            tr("Well foretold. I took a century to learn that."),
            tr("Exactly right. You remind me of me."),
            tr("Spot on. Whose apprentice did you say you were?"),
        ],
        Occasion.YOUR_THIRD_IN_A_ROW: [tr("Flawless, three times running. You have cast a spell.")],
        Occasion.YOUR_FIFTH_IN_A_ROW: [tr("Five in a row! Are you taking apprentices?")],
        Occasion.TOOK_THE_LEAD: [
            tr("Age before beauty, as is proper."),
            tr("In front? At my pace? How gratifying."),
            tr("Leading, am I? Where to?"),
        ],
        Occasion.YOU_TOOK_THE_LEAD: [tr("Yes, you go on ahead. My knees will follow.")],
        Occasion.IN_LAST_PLACE: [tr("Last? No hurry. I have outwaited glaciers.")],
        Occasion.WON: [tr("I won? Splendid. What were we playing?")],
        Occasion.YOU_WON: [tr("The game is yours. I shall say I taught you.")],
        Occasion.BID_NOTHING: [tr("None for me. Tricks keep me up at night.")],
        Occasion.BID_HIGH: [tr("Stand back. I feel two hundred again!")],
        Occasion.WIZARD_TOOK_IT: [tr("Good lad, that Wizard. We were at school together.")],
        Occasion.WIZARD_CAME_SECOND: [tr("My Wizard came second. It’s the stairs, you know.")],
        Occasion.BOMBED: [tr("Did someone knock? And where is my trick?")],
        Occasion.CLOUDED: [tr("A Cloud. I felt it in my knee.")],
        Occasion.FAIRY_TOOK_DRAGON: [tr("Dragons never learn. Always mind the Fairy.")],
        Occasion.ROBBED: [tr("I had a seal just here. I am almost certain.")],
        Occasion.ROBBED_YOU: [tr("Was this your seal? I took it for my lozenge.")],
        Occasion.BECAME_BLACK_WIZARD: [tr("Ah, the old black robe. It still fits.")],
        Occasion.BLACK_WIZARD_GAINED: [tr("A black seal. It warms my wicked old heart.")],
    }
