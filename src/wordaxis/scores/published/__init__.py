"""A reader for each published dataset, which knows its file's shape and refuses any other."""
