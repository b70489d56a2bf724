"""The engines that make sound, the process that they run in, and the cache in front of them."""
