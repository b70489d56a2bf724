"""The vehicle: its profile, its signals as last reported, and the links that reach it."""
