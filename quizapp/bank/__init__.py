"""From YAML to checked problems, from problems to variants, and their verification."""
