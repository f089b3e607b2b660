"""False starts and self-corrections in sentences. The cases are model-written."""
