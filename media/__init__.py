"""Sound, and no teaching: the line, whose turn it is, recognisers and voices."""

import os

# ONNX Runtime reports its use to Microsoft unless this is set before it is imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
