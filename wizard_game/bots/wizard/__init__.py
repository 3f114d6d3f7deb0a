"""How the bots play Wizard."""
