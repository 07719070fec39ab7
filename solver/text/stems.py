"""The stem of an English word."""

from functools import lru_cache

import Stemmer  # type: ignore[import-not-found]

STEMMER_VERSION: str = Stemmer.version()


@lru_cache(20_000)
def stem(word: str) -> str:
    return str(Stemmer.Stemmer("english").stemWord(word))
