/* Perfect turns for one set of filled lower boxes, from every upper state and number of saved rolls.
 *
 * A table is [figure][saved rolls][upper state] in float32. The first figure is the mean of the points
 * to come. With FIGURES=3 the chance of the bonus and the variance follow, under the same best choices.
 * Eight upper states are solved at once, one in each lane of a vector. Needs GCC or Clang, and AVX2.
 */
#include <immintrin.h>
#include <stdint.h>

enum { LANES = 8, FACES = 6, MOST_DICE = 6, MOST_KEEPS = 924, MOST_LOWER = 14 };

#define INLINE static inline __attribute__((always_inline))

typedef struct { __m256 figure[FIGURES]; } Cell; /* within a turn, the mean square stands for the variance */

typedef struct {
    int32_t dice, rolls, saves_rolls, keeps, first_hand, lower_boxes, upper_states;
    const int32_t *one_more;    /* [keep][face] */
    const int32_t *one_fewer;   /* [keep][1 + FACES]: how many keeps have one die fewer, then those; ends with 0 */
    const int32_t *counts;      /* [hand][face] */
    const int32_t *scoring;     /* [lower box][2 * hands]: runs of (how many hands, their points, the hands), then 0 */
    const int32_t *upper_start; /* [filled upper boxes]: their first state; one more entry ends the last */
    const int32_t *upper_after; /* [face][dice of that face][upper state] */
} Card;

INLINE Cell better(Cell a, Cell b) {
    __m256 wins = _mm256_cmp_ps(b.figure[0], a.figure[0], _CMP_GT_OQ);
    for (int f = 1; f < FIGURES; f++) a.figure[f] = _mm256_blendv_ps(a.figure[f], b.figure[f], wins);
    a.figure[0] = _mm256_max_ps(a.figure[0], b.figure[0]);
    return a;
}

INLINE Cell plus(Cell cell, float points) {
#if FIGURES == 3
    cell.figure[2] += points * (points + 2 * cell.figure[0]);
#endif
    cell.figure[0] += points;
    return cell;
}

/* Rows beyond the table's last are asked for only by states that no game reaches, and go straight on. */
INLINE Cell look_up(const Card *card, const float *table, int rows, int saved, const int32_t *at) {
    int last = saved < rows ? saved : rows - 1;
    Cell cell;
    for (int f = 0; f < FIGURES; f++) {
        const float *row = table + (f * rows + last) * card->upper_states;
        __m256 value = {row[at[0]], row[at[1]], row[at[2]], row[at[3]],
                        row[at[4]], row[at[5]], row[at[6]], row[at[7]]};
        if (!f && saved > last)
            for (int lane = 0; lane < LANES; lane++)
                value[lane] += (saved - last) * (value[lane] - row[at[lane] - card->upper_states]);
        cell.figure[f] = value;
    }
#if FIGURES == 3
    cell.figure[2] += cell.figure[0] * cell.figure[0];
#endif
    return cell;
}

/* Give each keep the mean of the six keeps with one more die. */
static void roll(const Card *card, Cell *restrict cells) {
    const int32_t *one_more = card->one_more;
    for (int keep = card->first_hand - 1; keep >= 0; keep--) {
        const int32_t *more = one_more + keep * FACES;
        for (int f = 0; f < FIGURES; f++) {
#define MORE(n) cells[more[n]].figure[f]
            cells[keep].figure[f] = ((MORE(0) + MORE(1)) + (MORE(2) + MORE(3)) + (MORE(4) + MORE(5))) / 6;
        }
    }
}

/* Give each keep the best of itself and all the keeps within it. */
static void hold(const Card *card, Cell *restrict cells) {
    const int32_t *fewer = card->one_fewer + 1 + FACES;
    Cell *cell = cells + 1;
    for (int size = 1; size <= card->dice; size++)
#pragma GCC unroll 6
        for (int faces = FACES; faces; faces--)
            for (; fewer[0] == faces; cell++, fewer += 1 + FACES) {
                Cell best = *cell;
#pragma GCC unroll 6
                for (int n = 1; n <= faces; n++) best = better(best, cells[fewer[n]]);
                *cell = best;
            }
}

/* Give each hand the value of its best box. A zero never beats the points that the same box would pay,
 * so the best zero can be offered to every hand. */
static void score(const Card *card, Cell *restrict hands, const float *table, int rows,
                  const float *const *later, int later_rows, int filled, const int32_t *states, int saved) {
    enum { COUNTS = MOST_DICE + 1 };
    int hand_count = card->keeps - card->first_hand;
    Cell lower[MOST_LOWER], upper[FACES][COUNTS], zero = {{_mm256_set1_ps(-1)}};
    for (int box = 0; box < card->lower_boxes; box++)
        if (later[box]) zero = better(zero, lower[box] = look_up(card, later[box], later_rows, saved, states));
    for (int face = 0; face < FACES; face++)
        for (int count = 0; count <= card->dice; count++) {
            const int32_t *after = card->upper_after + (face * (card->dice + 1) + count) * card->upper_states;
            int32_t at[LANES];
            upper[face][count] = zero;
            if (filled >> face & 1) continue;
#pragma GCC unroll 8
            for (int lane = 0; lane < LANES; lane++) at[lane] = after[states[lane]];
            upper[face][count] = better(zero, plus(look_up(card, table, rows, saved, at), count * (face + 1)));
        }
    const int32_t *counts = card->counts;
    for (int hand = 0; hand < hand_count; hand++, counts += FACES) {
        Cell best = upper[0][counts[0]];
#pragma GCC unroll 6
        for (int face = 1; face < FACES; face++) best = better(best, upper[face][counts[face]]);
        hands[hand] = best;
    }
    for (int box = 0; box < card->lower_boxes; box++) {
        if (!later[box]) continue;
        /* The hands come in runs of equal points. */
        for (const int32_t *run = card->scoring + box * 2 * hand_count; run[0]; run += 2 + run[0]) {
            Cell offer = plus(lower[box], run[1]);
#pragma GCC unroll 4
            for (int n = 0, count = run[0]; n < count; n++) hands[run[2 + n]] = better(hands[run[2 + n]], offer);
        }
    }
}

/* `later` has the table that follows each open lower box, and NULL for a filled one. If all are filled,
 * the caller has written the values of the full card into `table`. */
void solve(const Card *card, float *table, int rows, const float *const *later, int later_rows) {
    Cell cells[MOST_KEEPS];
    int lower_open = 0;
    for (int box = 0; box < card->lower_boxes; box++) lower_open |= later[box] != 0;
    for (int filled = (1 << FACES) - 1 - !lower_open; filled >= 0; filled--) {
        int end = card->upper_start[filled + 1];
        for (int first = card->upper_start[filled]; first < end; first += LANES) {
            int32_t states[LANES];
            for (int lane = 0; lane < LANES; lane++) states[lane] = first + lane < end ? first + lane : first;
            /* A turn with many rolls ends as one with fewer does, so one sweep serves every row. */
            for (int left = 0; left < card->rolls + rows - 1; left++) {
                int saved = card->saves_rolls ? left : 0, row = left + 1 - card->rolls;
                score(card, cells + card->first_hand, table, rows, later, later_rows, filled, states, saved);
                if (left) hold(card, cells);
                roll(card, cells);
                if (row < 0) continue;
                Cell start = cells[0];
#if FIGURES == 3
                start.figure[2] -= start.figure[0] * start.figure[0];
#endif
                for (int f = 0; f < FIGURES; f++)
                    for (int lane = 0; lane < LANES; lane++)
                        table[(f * rows + row) * card->upper_states + states[lane]] = start.figure[f][lane];
            }
        }
    }
}
