"""One module for each month. Its `CARDS` holds the four pictures, best card first."""
