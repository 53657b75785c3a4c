"""Measures of bias, of what remains of it, and of what its removal cost."""
