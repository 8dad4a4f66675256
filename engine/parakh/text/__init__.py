"""From the text that a user gave to words that can be compared, keeping the way back."""
