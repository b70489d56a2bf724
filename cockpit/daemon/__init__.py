"""Assembly, observers and systemd."""
