"""The faces that the person playing can choose from."""
