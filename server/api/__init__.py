"""What clients talk to: the protocol, a socket's session, quotas, requests and HTTP routes."""
