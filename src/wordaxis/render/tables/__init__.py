"""The paper-style tables: one function each, from results to a `Table`."""
