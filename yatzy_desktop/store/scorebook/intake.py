"""Which of a book's games the library lacks, and adding them."""

from ..library import Library, imports
from ..library.players import folded
from ..progress import Progress, no_progress
from .book import ScoreBook
from .results import Games, Result


def new_in(book: ScoreBook, library: Library) -> list[Result]:
    """A game is here already if one of that day has its names and totals, or if it was imported before."""
    held, new = imports.signatures(library), []
    for result in book.results:
        totals = tuple(sorted((folded(name), total) for name, total in result.totals))
        signature = (result.moment and result.moment.date(), totals)
        if held[signature]:
            held[signature] -= 1  # two games of one evening can end alike
        elif not (held and library.get(result.id)):
            new.append(result)
    return new


def take_in(
    library: Library, results: list[Result], file: str, progress: Progress = no_progress
) -> imports.Import:
    """Add these games, all or none, in the order in which they were played."""
    in_order = sorted(results, key=lambda result: result.moment.timestamp() if result.moment else 0)
    return imports.add(library, Games(in_order), file, progress)
