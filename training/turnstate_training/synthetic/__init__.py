"""The project's own training dialogues: generated from domain packs, or written out whole in `written/`."""

from turnstate_training.synthetic.generator import generate
from turnstate_training.synthetic.packs import load_domains

__all__ = ["generate", "load_domains"]
