"""One input in, changes to a chat's record out. No I/O."""
