"""Every sentence, label and command word: a folder of Fluent files for each language."""
