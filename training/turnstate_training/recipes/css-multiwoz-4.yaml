# The fourth stage of the shipped matcher. It goes on from a run of css-multiwoz-3, on turns nearer to the real ones.
extends: css-multiwoz-3
init: runs/css3
seed: 3
matcher: {swap_values: 0.15, idle: 0.85}
optimiser: {rate: 8e-4, head_rate: 8e-4}
steps: 900
