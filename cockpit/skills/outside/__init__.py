"""MCP servers, whose tools the model may propose and the gate judges."""
