"""The words that most text is made of, which an eraser should move little."""

from threading import Lock

from wordaxis.arrays import Indices, among
from wordaxis.erasers.spread import ByCovariance, Spread
from wordaxis.vectors.embedding import Vectors
from wordaxis.vectors.vocabulary import Vocabulary

COMMON_WORDS = 10_000


class CommonWords:
    """The spread of `rows` is worked out when first needed, from that of `more` words if given."""

    def __init__(self, vectors: Vectors, rows: Indices, more: "CommonWords | None" = None) -> None:
        self.vectors, self.rows, self._more = vectors, rows, more
        self._spread: Spread | None = None
        self._lock = Lock()

    @classmethod
    def of(cls, vocabulary: Vocabulary) -> "CommonWords":
        return cls(vocabulary.vectors, vocabulary.common(COMMON_WORDS))

    def without(self, rows: Indices) -> "CommonWords":
        return CommonWords(self.vectors, self.rows[~among(self.rows, rows)], self._more or self)

    @property
    def spread(self) -> Spread:
        with self._lock:
            self._spread = self._spread or self._measure()
        return self._spread

    def _measure(self) -> Spread:
        many = len(self.rows) > self.vectors.dimensions
        if many and self._more and isinstance(whole := self._more.spread, ByCovariance):
            dropped = self._more.rows[~among(self._more.rows, self.rows)]
            return whole.without(self.vectors.unit(dropped))
        return Spread.of(self.vectors.unit(self.rows))
