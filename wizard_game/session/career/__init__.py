"""What a player’s games add up to: daily deals, achievements, rewards and rivalries."""
