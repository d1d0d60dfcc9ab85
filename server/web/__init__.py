"""The listening port: HTTP, and the WebSocket transport under each session."""
