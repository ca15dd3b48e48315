"""The line interface, for screen readers, pipes and editors."""
