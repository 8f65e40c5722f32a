"""The English word lists."""
