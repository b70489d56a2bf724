"""A text model behind any OpenAI-compatible chat-completions endpoint. Only text leaves the car."""
