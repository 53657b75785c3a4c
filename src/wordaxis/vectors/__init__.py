"""File formats, the memory-mapped store, the vocabulary filter and word lookup."""
