"""Convert public corpora, and the project's own data, to turnstate's dialogue and question forms."""

from turnstate_training.corpora.formats import FORMATS, convert
from turnstate_training.corpora.written import read_written

__all__ = ["FORMATS", "convert", "read_written"]
