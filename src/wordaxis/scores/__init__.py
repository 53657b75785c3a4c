"""Users' score tables and the published datasets, each read as (word, score)."""
