"""One chat: its record, its inputs, its outbox and its clocks."""
