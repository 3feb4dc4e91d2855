"""The game, its table and its two front ends."""
