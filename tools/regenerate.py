"""Rewrites everything that is made from the packs or from the product's output: python tools/regenerate.py [PART...]

The parts are transcripts, reference, faq and manual. Read the diff before committing it.
"""

import sys
from itertools import groupby

import faq_pages
import manual
import reference_pages
from transcripts import replayed, transcripts


def recorded():
    for path, parts in groupby(transcripts(), lambda transcript: transcript.path):
        yield path, "\n\n".join("\n".join(replayed(part)) for part in parts) + "\n"


PARTS = {
    "transcripts": recorded,
    "reference": reference_pages.pages,
    "faq": faq_pages.pages,
    "manual": manual.refreshed_pages,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        for target, text in PARTS[name]():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(text, encoding="utf-8")
