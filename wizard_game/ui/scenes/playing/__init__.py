"""The tables at which a game goes on."""
