"""Who is calling, and their account: the greeting, calls, texts, PIN, sign-in and voiceprint."""
