"""English: its words, its grammar, and how the bot writes it."""
