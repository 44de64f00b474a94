"""Running untrusted commands, and judging a built module."""
