# The first stage of the shipped generator. No corpus here comes from MultiWOZ, and all allow commercial use.
name: cofundst-small
backbone: {name: google/flan-t5-small, revision: 0fc9ddf78a1e988dac52e2dac162b0ede4fd74ab, licence: Apache-2.0}
model: {kind: cofundst}
lora_rank: 32
lora_relative: true
lora_scale: 4
data:
  train:
    written: {path: written/train.jsonl, weight: 42, source: "turnstate's model-written, model-labelled dialogues", licence: Apache-2.0}
    synthetic: {path: synthetic/train.jsonl, weight: 25, source: "turnstate's generator, from model-written packs", licence: Apache-2.0}
    sgd: {path: sgd/train.jsonl, weight: 27, idle: 0.4, source: "Schema-Guided Dialogue and SGD-X (Rastogi et al. 2020, Lee et al. 2022)", licence: CC BY-SA 4.0}
    restaurants8k: {path: restaurants8k/train.jsonl, weight: 2.5, idle: 0.3, source: "Restaurants-8k (Coope et al. 2020)", licence: CC BY 4.0}
    nlupp: {path: nlupp/train.jsonl, weight: 1.5, idle: 0.1, source: "NLU++ (Casanueva et al. 2022)", licence: CC BY 4.0}
    snips: {path: snips/train.jsonl, weight: 2, source: "SNIPS (Coucke et al. 2018)", licence: CC0}
  dev: dev-domains/train.jsonl
generator: {short_until: 0.7}
optimiser: {name: muon, rate: 2e-3, head_rate: 1e-3, warmup_steps: 63}
batch: 12
micro_batch: 7
steps: 1160
