"""A room: its pure rules, its views and record, how it is saved, and its CPU turns."""
