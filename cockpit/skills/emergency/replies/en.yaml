version: 1

phrases:
  emergency_number: "911"
  offer_help: Do you need help? Shall I {action}?
  help_on_the_line: the emergency call is under way, so please speak to them
