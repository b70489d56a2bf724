"""What a driver has asked to be remembered."""
