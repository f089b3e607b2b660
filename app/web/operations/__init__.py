"""The Operations page, /metrics, and the routes to a learner's data."""
