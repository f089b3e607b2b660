"""The engines: speech-to-text (STT), text-to-speech (TTS) and the language model (LLM).

Each kind has a folder, whose `base.py` is the protocol that its engines follow. `registry.py`
lists the engines in the order in which `failover.py` tries them.
"""
