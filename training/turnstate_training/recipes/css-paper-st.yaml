# BASE with three rounds of self-training.
extends: css-paper-base
name: css-paper-st
matcher: {rounds: 3, round_epochs: 10}
