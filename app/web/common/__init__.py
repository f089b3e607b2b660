"""What all the routes share: access to the worker, and guards against bad requests."""
