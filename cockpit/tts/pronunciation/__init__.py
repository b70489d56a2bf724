"""Written text to the phonemes that the voices were trained on."""
