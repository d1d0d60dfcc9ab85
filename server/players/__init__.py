"""What is stored about a person: identity, devices, profile, results, rating and friends."""
