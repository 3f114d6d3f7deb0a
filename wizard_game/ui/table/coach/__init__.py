"""The coach beside the table."""
