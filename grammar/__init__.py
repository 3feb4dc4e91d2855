"""French in, meaning out, and back. No I/O and no game state."""
