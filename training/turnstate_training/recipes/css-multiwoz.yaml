# The first stage of the shipped matcher: all of MultiWOZ 2.1's training labels, with the full ontology as candidates.
name: css-multiwoz
backbone: {name: sentence-transformers/all-MiniLM-L6-v2, revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41, licence: Apache-2.0}
model: {kind: css}
lora_rank: 32
data:
  schema: multiwoz/schema.yaml
  ontology: multiwoz/ontology.json
  train:
    multiwoz: {path: multiwoz/train.jsonl, source: "MultiWOZ 2.1 (Budzianowski et al. 2018, Eric et al. 2020)", licence: MIT}
  dev: multiwoz/dev.jsonl
matcher: {word_dropout: 0.03}
optimiser: {name: muon, muon_head: true, rate: 2e-3, head_rate: 4e-3, warmup_steps: 10, decay: 0.7}
batch: 12
steps: 700
