"""An in-car voice agent in Mandarin and English."""
