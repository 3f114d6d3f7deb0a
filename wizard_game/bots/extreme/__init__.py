"""How the bots play Wizard Extreme."""
