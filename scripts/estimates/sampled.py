"""Tables solved for a sample of the sets of lower boxes, and fitted to the others.

How a figure depends on the lower boxes is nearly a mix of a few known vectors. A fitted table is a list
with an entry for each count of filled lower boxes: those vectors as [set, vector], and their weights as
[vector, figure, saved rolls, upper state].
"""

import numpy as np


def box_terms(solver, level):
    """Vectors for a figure that is a sum with one term for each filled box."""
    masks = solver.sets(level)
    return np.column_stack([np.ones(len(masks)), masks[:, None] >> np.arange(solver.lower_count) & 1])


def telling_sets(vectors, count):
    """The rows to solve. Each is the one that those before it say least about."""
    doubt, chosen = 1e4 * np.eye(vectors.shape[1]), []
    for _ in range(min(count, len(vectors))):
        unknown = ((vectors @ doubt) * vectors).sum(axis=1)
        unknown[chosen] = -1
        chosen.append(best := int(unknown.argmax()))
        doubt -= np.outer(doubt @ vectors[best], doubt @ vectors[best]) / (1 + unknown[best])
    return chosen


def figures_at(fitted, level, place):
    vectors, weights = fitted[level]
    return np.tensordot(vectors[place].astype(np.float32), weights, 1)


def fit(solver, vectors_of, count, means=None):
    """From `count` sets of each level. The choices follow `means(level, place)`, if that is given."""
    fitted = {}

    def later(filled):
        level = filled.bit_count()
        place = np.searchsorted(solver.sets(level), filled)
        figures = figures_at(fitted, level, place)
        if means:
            figures[0] = means(level, place)
        return figures

    for level in reversed(range(solver.lower_count + 1)):
        vectors, values, _ = np.linalg.svd(vectors_of(level), full_matrices=False)
        vectors = vectors[:, values > 1e-6 * values[0]]
        some = telling_sets(vectors, count)
        solved = np.stack([solver.solve(int(filled), later) for filled in solver.sets(level)[some]])
        fitted[level] = vectors, np.tensordot(np.linalg.pinv(vectors[some]).astype(np.float32), solved, 1)
    return [fitted[level] for level in sorted(fitted)]
