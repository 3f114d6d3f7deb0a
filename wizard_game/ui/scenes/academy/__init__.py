"""The Academy: its map, a table before the deal, the stars after it, and the ending."""
