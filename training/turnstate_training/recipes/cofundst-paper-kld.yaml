# The ablation with choice selection's KLD and no fusion.
extends: cofundst-paper
name: cofundst-paper-kld
model: {fusion: false}
