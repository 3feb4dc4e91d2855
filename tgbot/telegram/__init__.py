"""Updates in, calls out. The only package that imports python-telegram-bot."""
