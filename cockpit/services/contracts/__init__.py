"""The gRPC contracts of the services that a car maker provides."""
