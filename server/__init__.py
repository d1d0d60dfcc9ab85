"""The Koi-Koi server. Only its command line, routes and messages are public."""
