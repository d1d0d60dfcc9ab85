"""What outlasts a match: identities, history, ratings, the lobby and tournaments."""
