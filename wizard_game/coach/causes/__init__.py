"""The detectors: why one move is better than another."""
