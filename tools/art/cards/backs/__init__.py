"""The card backs, drawn about their centres so that each looks the same either way up."""
