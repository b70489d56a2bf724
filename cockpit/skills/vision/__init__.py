"""The cameras: the driver, the occupants, warning lights and signs."""

import os

# OpenCV and FFmpeg would print their own lines beside our one clear message.
os.environ.setdefault("OPENCV_LOG_LEVEL", "OFF")
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
