"""The same table, played in a terminal."""
