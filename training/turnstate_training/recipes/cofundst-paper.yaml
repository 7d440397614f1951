# KLD+Fuse of the CoFunDST paper (section 3): T5-small on question answering alone.
# RACE, DREAM and parts of MRQA are for research only, and so is a model trained on them.
name: cofundst-paper
backbone: {name: google-t5/t5-small, revision: df1b051c49625cf57a3d0d8d3863ed4d13564fe4, licence: Apache-2.0}
model: {kind: cofundst, predicts: state, layout: per-slot, posterior: learned, fusion: true, pointer: false, history_tokens: 400}
lora_rank: 0
dropout: 0.1
data:
  train:
    mrqa: {path: mrqa/train.jsonl, format: qa, weight: 78, source: "MRQA (Fisch et al. 2019)", licence: "varies by part; research only"}
    squad: {path: squad/train.jsonl, format: qa, weight: 7, source: "SQuAD 2.0 (Rajpurkar et al. 2018)", licence: CC BY-SA 4.0}
    race: {path: race/train.jsonl, format: qa, weight: 14, source: "RACE (Lai et al. 2017)", licence: research only}
    dream: {path: dream/train.jsonl, format: qa, weight: 1, source: "DREAM (Sun et al. 2019)", licence: research only}
generator: {kld: 1, negatives: 0.4, truncated: 0.05, passage_tokens: 512}
optimiser: {name: adafactor, rate: 3e-4, head_rate: 3e-4, warmup_steps: 100, decay: 0}
batch: 128
epochs: 1.2  # as many examples as the paper's 6 epochs over a fifth of the passages
