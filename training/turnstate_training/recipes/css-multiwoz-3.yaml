# The third stage of the shipped matcher. It goes on from a run of css-multiwoz-2, and learns to do with less history.
extends: css-multiwoz-2
init: runs/css2
seed: 2
model: {history_tokens: 16}
matcher: {swap_values: 0.25, idle: 0.7}
optimiser: {rate: 1e-3, head_rate: 1.2e-3, decay: 0.95}
batch: 32
steps: 550
