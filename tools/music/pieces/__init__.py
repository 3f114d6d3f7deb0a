"""The scores. Each is in another mode of the scale that the sounds use, so no chime is ever in a foreign key."""

from tools.music.pieces import candlelight, embers, stargazer, the_errand, the_old_library

PIECES = (candlelight.PIECE, the_old_library.PIECE, stargazer.PIECE, the_errand.PIECE, embers.PIECE)
