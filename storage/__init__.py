"""Versioned records with an alarm clock. Knows no rules and no Telegram."""
