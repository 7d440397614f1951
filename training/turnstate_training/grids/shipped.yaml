# Train, score and package every shipped model, on a schedule for a GPU.
title: The shipped models
package: true
plot: false
rows:
  cofundst-small:
    recipe: cofundst-small-3
    overrides: [init=, steps=4000, batch=64, micro_batch=64, dropout=0.1, generator.short_until=0, save_every=250,
                data.train.written.weight=50, data.train.synthetic.weight=12, data.train.sgd.weight=35]
    tests: [new-domains, multiwoz, sgd]
  cofundst-base:
    recipe: cofundst-base
    overrides: [steps=3000, batch=64, micro_batch=64, dropout=0.1, generator.short_until=0, save_every=250,
                lora_rank=8, data.train.written.weight=50, data.train.synthetic.weight=12, data.train.sgd.weight=32,
                model.route_threshold=0.5, generator.mistaken=0.08, generator.lone_routing=0.15,
                generator.closing=0.5, generator.undescribed=0.3, generator.few_slots=0.15]
    tests: [new-domains, multiwoz, sgd]
  css-multiwoz:
    recipe: css-multiwoz-3
    overrides: [init=, steps=6000, batch=64, micro_batch=64, dropout=0.1, matcher.word_dropout=0.1, save_every=250,
                optimiser.rate=1.5e-3, optimiser.head_rate=2e-3]
    tests: [multiwoz]
tests:
  new-domains: {path: dev-domains/train.jsonl}
  multiwoz: {path: multiwoz/test.jsonl, schema: multiwoz/schema.yaml}
  sgd: {path: sgd/test.jsonl}
columns:
  Dev domains, right changes: {test: new-domains, metric: changes_right}
  MultiWOZ JGA: {test: multiwoz}
  MultiWOZ mean domain JGA: {test: multiwoz, metric: mean_domain_jga}
  SGD unseen JGA: {test: sgd, metric: sgd_jga.unseen}
