"""The figures: one function each, which draws results on a `Sheet`."""
