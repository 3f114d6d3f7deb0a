"""What lies on the table at rest."""
