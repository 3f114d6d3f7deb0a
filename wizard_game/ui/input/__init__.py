"""Keys and the wheel as named actions."""
