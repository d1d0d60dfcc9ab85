"""The rules of Koi-Koi, with no I/O, clock or global randomness."""
