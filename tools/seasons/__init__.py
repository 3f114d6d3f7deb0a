"""Measures whether a day's place and a season's title go to the stronger player."""
