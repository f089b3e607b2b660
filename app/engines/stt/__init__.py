"""Speech-to-text in the cloud. The local recogniser is in `media/hearing/`."""
