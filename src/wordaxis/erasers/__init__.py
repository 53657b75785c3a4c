"""Frozen low-rank maps that remove a subspace."""
