"""Find, test and remove the direction that encodes a property in a word embedding."""
