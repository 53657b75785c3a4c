"""Paper-style tables, figures and the report."""
