"""Text as people save, type and read it."""
