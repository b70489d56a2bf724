"""A scripted Realtime service on a loopback WebSocket. Import `script` alone to read scenario files."""
