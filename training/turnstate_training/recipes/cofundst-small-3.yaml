# The third stage of the shipped generator. It goes on from a run of cofundst-small-2, on more written dialogues.
extends: cofundst-small-2
init: runs/gen2
seed: 2
data:
  train:
    written: {weight: 76}
    synthetic: {weight: 5}
    sgd: {weight: 16}
    restaurants8k: {weight: 1}
    nlupp: {weight: 1}
    snips: {weight: 1}
generator: {short_until: 0.75}
optimiser: {rate: 1.3e-3, head_rate: 5e-4, decay: 0.7}
steps: 1900
