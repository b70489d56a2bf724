version: 1
phrases:
  memory_empty: my notes are blank
devices:
  trunk: {name: cargo flap}
