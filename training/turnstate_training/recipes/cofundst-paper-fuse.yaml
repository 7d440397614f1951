# The ablation with fusion and no KLD.
extends: cofundst-paper
name: cofundst-paper-fuse
generator: {kld: 0}
