"""Pages and text for people, made from the results alone."""
