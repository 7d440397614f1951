# The fourth stage of the shipped generator. It goes on from a run of cofundst-small-3, and dwells on the hard turns.
extends: cofundst-small-3
init: runs/gen3
seed: 3
data:
  train:
    written: {weight: 44}
    hard: {path: hard/train.jsonl, weight: 24, source: "The harder part of the written dialogues, again", licence: Apache-2.0}
    synthetic: {weight: 3}
    sgd: {weight: 26, idle: 0.3, plain: 0.4}
generator: {short_until: 0.65, routing: 0.3, lone_routing: 0.1}
optimiser: {rate: 1.1e-3, head_rate: 4e-4, decay: 0.8}
steps: 2000
