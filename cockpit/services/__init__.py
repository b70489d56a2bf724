"""The public contracts of the car's services, and what their clients share."""
