"""The one event loop, and all that it joins. The daemon and replay run it on different clocks."""
