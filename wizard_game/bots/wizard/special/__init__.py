"""How the bots play Wizard with special cards."""
