"""Text into meaning and back. It knows no game state and talks to no network."""
