"""A slow waltz for celesta and harp in G Lydian and 3/4, floating over a bass that is slow to leave G."""

from tools.music.instruments import CELESTA, FLUTE, HARP, VIOLS
from tools.music.notation import Notation
from tools.music.score import Part, Piece, Section

_NOTATION = Notation(
    beats=(2, 2, 2),
    voicings={
        "G": "G2 G3 B3 D4",
        "A/G": "G2 A3 C#4 E4",
        "F#m7": "F#2 A3 C#4 E4",
        "Bm": "B2 F#3 B3 D4",
        "Em": "E2 G3 B3 E4",
        "A": "A2 A3 C#4 E4",
        "D": "D3 F#3 A3 D4",
        "D/F#": "F#2 A3 D4 F#4",
    },
)
melody, broken, held = _NOTATION.melody, _NOTATION.broken, _NOTATION.held

OPENING_CHORDS = "G | A/G"

CALL_CHORDS = "G | A/G | G | A/G | F#m7 | Bm | Em | A"
CALL = melody("""
    -:2 B4:2 D5:2 | C#5:4 E5:2    | F#5:4 D5:2 | E5:5 - |
    -:2 A5:2 E5:2 | F#5:3 E5 D5:2 | B4:4 G5:2  | E5:5 -""")
ECHOES = melody("""
    -:6 | -:6 | -:6 | -:2 A5 B5 C#6:2 |
    E6:6 | -:6 | -:6 | -:2 C#6 B5 A5:2""")

ANSWER_CHORDS = "G | A/G | G | A/G | Bm | D/F# | A/G | G"
ANSWER = melody("""
    -:2 B4:2 D5:2  | C#5:4 E5:2    | F#5:4 B5:2 | A5:5 - |
    -:2 F#5:2 D5:2 | A5:3 F#5 D5:2 | E5:4 C#5:2 | B4:6""")

MIDDLE_CHORDS = "Bm | F#m7 | G | D | Em | Bm | A | A/G"
MIDDLE = melody("""
    F#4:2 B4:2 C#5 D5 | C#5:4 A4:2    | B4:2 D5:2 E5 G5 | F#5:4 A4:2 |
    G4:2 B4:2 E5:2    | D5:3 C#5 B4:2 | C#5:2 E5:2 B4:2 | A4:6""")
DESCANT = melody("""
    -:2 D6:4 | -:2 E5 F#5 A5:2 | B5:6 | -:2 A5 B5 D6:2 |
    B5:6 | -:2 F#5:4 | A5:6 | -:2 E5 A5 C#6:2""")

CLOSE_CHORDS = "A/G | G | A/G | G"
CLOSE = melody("-:2 C#5:2 E5:2 | F#5:6 | -:2 A5:2 C#6:2 | D6:6")

WALTZ, RIPPLE = "1 . 234 . . .", "1 2 3 4 . ."

PIECE = Piece(
    "Stargazer",
    tonic="G",
    beats=_NOTATION.beats,
    pulses_a_minute=132,
    sections=(
        Section(None, Part(HARP, broken(OPENING_CHORDS, WALTZ), -7), Part(VIOLS, held(OPENING_CHORDS, "34"), -12)),
        Section(
            Part(CELESTA, CALL),
            Part(HARP, broken(CALL_CHORDS, WALTZ), -8),
            Part(VIOLS, held(CALL_CHORDS, "34"), -12),
        ),
        Section(
            Part(CELESTA, ANSWER),
            Part(HARP, broken(ANSWER_CHORDS, "1 . 23 . 34 ."), -8),
            Part(VIOLS, held(ANSWER_CHORDS, "124"), -11),
        ),
        Section(Part(HARP, MIDDLE, 1), Part(VIOLS, held(MIDDLE_CHORDS, "1234"), -9)),
        Section(Part(HARP, MIDDLE, 1), Part(CELESTA, DESCANT, -7), Part(HARP, broken(MIDDLE_CHORDS, RIPPLE), -7)),
        Section(Part(FLUTE, CALL, -1), Part(CELESTA, ECHOES, -6), Part(HARP, broken(CALL_CHORDS, RIPPLE), -6)),
        Section(
            Part(CELESTA, ANSWER),
            Part(HARP, broken(ANSWER_CHORDS, "1 2 3 4 3 2"), -8),
            Part(VIOLS, held(ANSWER_CHORDS, "134"), -11),
        ),
        Section(
            Part(CELESTA, CLOSE, -2),
            Part(HARP, broken(CLOSE_CHORDS, WALTZ), -8),
            Part(VIOLS, held(CLOSE_CHORDS, "134"), -11),
            level_db=-2,
        ),
    ),
)
