# What `turnstate adapt` runs: the shipped generator's adapter, trained further on your own dialogues.
name: adapted
init: cofundst-small
backbone: {name: google/flan-t5-small, revision: 0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab, licence: Apache-2.0}
model: {kind: cofundst}
lora_rank: 32
lora_relative: true
lora_scale: 4
int8: true
data:
  train:
    labelled: {path: labelled.jsonl, idle: 0.6}
generator: {short_until: 0}
optimiser: {name: muon, rate: 1.5e-3, head_rate: 3e-4, warmup_steps: 4, decay: 0.8}
batch: 8
micro_batch: 8
epochs: 8
save_every: 20
