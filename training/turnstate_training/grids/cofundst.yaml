# The published figures are Table 2 of the paper. Its Table 1 differs a little for the full model.
title: CoFunDST, zero-shot joint goal accuracy on MultiWOZ 2.1 by domain
rows:
  KLD+Fuse:
    recipe: cofundst-paper
    published: {hotel: 21.04, train: 23.84, restaurant: 19.41, attraction: 24.57, taxi: 60.00}
  KLD:
    recipe: cofundst-paper-kld
    published: {hotel: 19.63, train: 24.19, restaurant: 16.55, attraction: 18.00, taxi: 60.06}
  Fuse:
    recipe: cofundst-paper-fuse
    published: {hotel: 18.89, train: 22.13, restaurant: 15.87, attraction: 21.70, taxi: 59.48}
tests:
  multiwoz: {path: multiwoz/test.jsonl, schema: multiwoz/schema.yaml}
columns:
  hotel: {test: multiwoz, metric: domains.hotel.jga}
  train: {test: multiwoz, metric: domains.train.jga}
  restaurant: {test: multiwoz, metric: domains.restaurant.jga}
  attraction: {test: multiwoz, metric: domains.attraction.jga}
  taxi: {test: multiwoz, metric: domains.taxi.jga}
  mean: {test: multiwoz, metric: mean_domain_jga}
