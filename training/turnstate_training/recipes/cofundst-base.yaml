# The larger generator, for a GPU. Rank 16 keeps its adapter under 16 MB.
extends: cofundst-small
name: cofundst-base
backbone: {name: google/flan-t5-base, revision: 7bcac572ce56db69c1ea7c8af255c5d7c9672fc2, licence: Apache-2.0}
lora_rank: 16
