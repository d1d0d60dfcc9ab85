"""What a club's hosts do."""
