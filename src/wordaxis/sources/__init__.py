"""From a source's name to a verified local file."""
