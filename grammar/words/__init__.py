"""Text into tokens, for any language: fold, repair, look up."""
