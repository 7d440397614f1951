# The second stage of the shipped matcher. It goes on from a run of css-multiwoz.
extends: css-multiwoz
init: runs/css
seed: 1
int8: true
data: {dev_dialogues: 200}
matcher: {swap_values: 0.4, idle: 0.6}
optimiser: {rate: 1.5e-3, head_rate: 2e-3, decay: 0.9}
batch: 16
micro_batch: 8
steps: 1200
