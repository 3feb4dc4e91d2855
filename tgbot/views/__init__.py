"""Games and events in, messages out: texts from the catalogue, keyboards and pictures."""
