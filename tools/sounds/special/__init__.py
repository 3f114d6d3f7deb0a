"""The sounds of Wizard's nine special cards."""
