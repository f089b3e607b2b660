"""What every part needs: settings, errors, logs and phone numbers."""
