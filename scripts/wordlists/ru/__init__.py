"""The Russian word lists."""
