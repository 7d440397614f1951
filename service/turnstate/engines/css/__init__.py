"""The CSS matcher: inputs, graph and candidate scoring."""
