# The gear is sent only when it changes, and stays fresh for as long as the feed proves alive.
name: parked for an hour
language: en
given: {headlights: true}
steps:
  - wait: 3600
  - say: Open the trunk
    expect: {changed: {trunk: 100}}
  - say: Turn off the headlights
    expect: {changed: {headlights: false}}
