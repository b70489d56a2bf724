"""Stand-ins for the car: the reference vehicle, its services and the cabin's acoustics."""
