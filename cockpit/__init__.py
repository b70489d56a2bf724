"""An in-car voice agent in Mandarin and English."""

import os

# Before anything imports onnxruntime, which would otherwise report its use over the network.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
