# BASE of the CSS paper (section 4.2). Set data.labelled to 0.01, 0.05, 0.1, 0.25 or 1.
name: css-paper-base
backbone: {name: google-bert/bert-base-uncased, licence: Apache-2.0}
model: {kind: css, pooling: cls, mentions: false, history_tokens: 512}
lora_rank: 0
dropout: 0.1
data:
  schema: multiwoz/schema.yaml
  ontology: multiwoz/ontology.json
  train:
    multiwoz: {path: multiwoz/train.jsonl, source: "MultiWOZ (Budzianowski et al. 2018, Eric et al. 2020)", licence: MIT}
  dev: multiwoz/dev.jsonl
  labelled: 0.01
  unlabelled: 0.5
matcher: {word_dropout: 0.1}
optimiser: {name: adamw, rate: 4e-5, head_rate: 1e-4, weight_decay: 0.01, warmup: 0.1, decay: 0.9, clip: 0}
batch: 8
micro_batch: 8  # the whole batch, since its other turns are the contrastive term's negatives
epochs: 50
save_every: 500
