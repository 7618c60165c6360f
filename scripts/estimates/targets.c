/* The exact chance of scoring at least so many more points, from states of a five-dice card.
 *
 * A row of the table begins with LANES ones, which stand for every need below zero. Each lane of a vector
 * solves one need.
 */
#define FIGURES 1
#include "turns.c"

enum { MOST_OUTCOMES = 512 };

/* `following` is [state][outcome], with 0 where there is none, and `legal` is [state][hand][box]. */
void reach(const Card *card, float *table, int width, int count, const int32_t *states, int outcomes,
           const int32_t *gains, const int32_t *following, int boxes, const int32_t *legal) {
    int hands = card->keeps - card->first_hand;
    Cell cells[MOST_KEEPS], worth[MOST_OUTCOMES];
    for (int n = 0; n < count; n++, following += outcomes, legal += hands * boxes) {
        for (int need = 0; need + LANES < width; need += LANES) {
            for (int outcome = 0; outcome < outcomes; outcome++) {
                int at = need + LANES - gains[outcome];
                worth[outcome].figure[0] = _mm256_loadu_ps(table + (int64_t)following[outcome] * width + (at > 0 ? at : 0));
            }
            for (int hand = 0; hand < hands; hand++) {
                Cell best = worth[legal[hand * boxes]];
                for (int box = 1; box < boxes; box++) best = better(best, worth[legal[hand * boxes + box]]);
                cells[card->first_hand + hand] = best;
            }
            for (int left = 0; left < card->rolls; left++) {
                if (left) hold(card, cells);
                roll(card, cells);
            }
            _mm256_storeu_ps(table + (int64_t)states[n] * width + need + LANES, cells[0].figure[0]);
            if (cells[0].figure[0][LANES - 1] < 1e-7f) break;
        }
    }
}
