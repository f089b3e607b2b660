"""Text-to-speech in the cloud. The local voices are in `media/speech/`."""
