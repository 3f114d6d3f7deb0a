"""Measures the Academy: whether it tells the levels apart, and how long its tables take."""
