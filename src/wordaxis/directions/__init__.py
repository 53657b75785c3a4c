"""Ways to find a direction, and the test of whether it is real."""
