"""What the word lists of every language share."""
