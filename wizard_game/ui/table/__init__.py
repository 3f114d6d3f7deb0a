"""The table that play, lessons and reviews share."""
