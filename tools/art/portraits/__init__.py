"""Round portraits, on a canvas of 200 by 200. The sitters are grouped by their style of play."""
