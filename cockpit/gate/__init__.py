"""The only way to act: schema check, effects, policy, consent, journal, write and read-back."""
