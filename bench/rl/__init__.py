"""The learning environment's speed, beside PettingZoo's own card games."""
