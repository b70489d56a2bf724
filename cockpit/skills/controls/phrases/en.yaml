version: 1
intents:
  controls.name: (whats|what is) your name|who are you|what (do|should) i call you|do you have a name
  controls.anything_open: is (anything|something) [still|left] open|is everything (shut|closed)|(did|have) i (leave|left) anything open
  controls.sync: (sync|synchronise|synchronize|match) [the|all|both] (temperatures|temperature|climate|zones)
  controls.units: (use|switch to|change to|i prefer) (fahrenheit|celsius|miles|kilometres|kilometers|psi)
