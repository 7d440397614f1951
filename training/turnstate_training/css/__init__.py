"""CSS (Zhang et al., 2022): the model, its examples and its loss."""
