"""The config: its defaults, its checks, and the jobs that it asks for. It imports no numpy."""
