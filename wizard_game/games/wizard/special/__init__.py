"""The nine special cards. Each has a module that states its rule; `special_round` calls on them."""
