"""What every part shares: events, calls, receipts, the clock and errors."""
