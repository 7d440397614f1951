"""CoFunDST (Su et al., 2023): the model, its examples and its loss."""
