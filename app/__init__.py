"""The wiring: settings, commands, routes, the running call and storage."""
