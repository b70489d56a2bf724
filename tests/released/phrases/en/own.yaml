version: 1
words:
  device.trunk: cargo flap
sentences:
  - tool: media_manager
    arguments: {intent: play_audiobook}
    say: <play> the tale of {keyword}
