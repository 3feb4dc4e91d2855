"""Pictures, drawn from small descriptions that can wait in an outbox."""
