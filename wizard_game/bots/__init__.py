"""The computer opponents. A bot gets a view and a seed, and nothing else."""
