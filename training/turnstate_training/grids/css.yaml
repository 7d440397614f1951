title: CSS, joint goal accuracy on MultiWOZ by the share of labelled dialogues
rows:
  BASE: {recipe: css-paper-base, published: {1%: 13.19, 5%: 37.19, 10%: 44.23, 25%: 49.20, 100%: 53.97}}
  +SSL: {recipe: css-paper-ssl, published: {1%: 13.26, 5%: 38.73, 10%: 44.87, 25%: 49.48}}
  +ST: {recipe: css-paper-st, published: {1%: 14.07, 5%: 40.33, 10%: 47.00, 25%: 51.78}}
  CSS: {recipe: css-paper, published: {1%: 14.06, 5%: 41.90, 10%: 47.96, 25%: 51.88, 100%: 55.02}}
  tuned: {recipe: css-tuned}
  taught: {recipe: css-taught}
settings:
  1%: [data.labelled=0.01]
  5%: [data.labelled=0.05]
  10%: [data.labelled=0.1]
  25%: [data.labelled=0.25]
  100%: [data.labelled=1]
seeds: [0, 1, 2]
tests:
  multiwoz: {path: multiwoz/test.jsonl}
columns:
  1%: {test: multiwoz, setting: 1%}
  5%: {test: multiwoz, setting: 5%}
  10%: {test: multiwoz, setting: 10%}
  25%: {test: multiwoz, setting: 25%}
  100%: {test: multiwoz, setting: 100%}
