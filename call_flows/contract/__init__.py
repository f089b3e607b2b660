"""All that the rest of the product may import from `call_flows`, besides `tutor.py`."""
