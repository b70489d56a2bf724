version: 1
intents:
  controls.name: (whats|what is) your name|who are you|what (do|should) i call you|do you have a name
