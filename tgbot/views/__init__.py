"""All French output: texts, keyboards and pictures."""
