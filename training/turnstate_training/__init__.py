"""Training, scoring and packaging of turnstate's models. Needs the `train` extra."""
