"""The back ends. Each turns a real screen into the same model, and touches it."""
