# The tuned matcher, with the zero-shot generator as the first teacher of its self-training.
extends: css-tuned
name: css-taught
matcher: {teacher: cofundst-small, rounds: 2, round_epochs: 1, labelled_share: 0.5}
