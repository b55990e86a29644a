"""Each module here lists what to time, as WORKS."""
