# The second stage of the shipped generator. It goes on from a run of cofundst-small, and adds routing.
extends: cofundst-small
init: runs/gen
seed: 1
int8: true
model: {route_threshold: 0.5}
data:
  dev_dialogues: 200
  train:
    written: {weight: 62}
    synthetic: {weight: 12}
    sgd: {weight: 22}
    restaurants8k: {weight: 1.5}
    nlupp: {weight: 1}
    snips: {weight: 1.5}
generator:
  short_until: 0.72
  few_slots: 0.15
  no_history: 0.6
  mistaken: 0.08
  closing: 0.5
  undescribed: 0.3
  routing: 0.4
  lone_routing: 0.15
optimiser: {rate: 1.6e-3, head_rate: 7e-4, warmup_steps: 20, decay: 0.7, weight_decay: 0.03}
batch: 24
micro_batch: 6
steps: 1290
