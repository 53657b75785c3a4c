"""What the commands do with a user's own vectors and scores, for Python as well."""
