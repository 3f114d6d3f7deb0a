"""The Academy: its map, halls and ending, and the stars and medals that are won there."""
