"""The running service: its server, worker processes and periodic jobs."""
