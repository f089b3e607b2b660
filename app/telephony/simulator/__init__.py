"""The caller's end of the line, for trying the service without Twilio."""
