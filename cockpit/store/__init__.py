"""What outlives the daemon: the journal and each driver's memory."""
