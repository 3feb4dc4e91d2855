"""All waiting and I/O, behind ports."""
