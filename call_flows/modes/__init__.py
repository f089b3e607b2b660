"""What the tutor can do with a learner: one folder for each mode, registered in `tutor.py`."""
