"""One chat's state, and what playing does to it. No I/O."""
