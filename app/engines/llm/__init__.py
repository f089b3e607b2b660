"""Language models. The prompts, and the guard on what a model says, are in `app/features/llm/`."""
