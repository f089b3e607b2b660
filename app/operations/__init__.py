"""For whoever runs the service: what each turn took, what went wrong, and what is kept."""
