# The tuned matcher with few labels. Set data.labelled to 0.01, 0.05, 0.1, 0.25 or 1.
extends: css-multiwoz
name: css-tuned
data: {labelled: 0.01}
matcher: {word_dropout: 0.1, idle: 0.3, swap_values: 0.8}
steps: 330
