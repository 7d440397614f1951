# CSS: both the contrastive term and self-training.
extends: css-paper-ssl
name: css-paper
matcher: {rounds: 3, round_epochs: 10}
