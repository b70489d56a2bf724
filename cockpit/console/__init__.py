"""The daemon's WebSocket API, and the web page that uses it."""
