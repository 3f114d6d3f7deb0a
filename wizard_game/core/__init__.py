"""What both games share: cards, tricks, a round, a match, a seat's view and events."""
