"""The game as pure functions: no clock, no global randomness, no French."""
