"""The CoFunDST generator: prompts, graphs and constrained decoding."""
