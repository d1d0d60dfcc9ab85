// Fits the playouts' value network by temporal-difference learning on self-play.
// fit_values.py builds and runs it.
#include <math.h>

#include "chance.h"
#include "facts.h"

enum { FACTS = SHARED_FACTS + 1, MOST_NOTES = 48 };

static const float LAMBDA = 0.2f;    // how far a value looks past the next estimate
static const float EXPLORE = 0.08f;  // the share of decisions made at random
static const float HEAD_RATE = 0.05f;  // as a share of the rows' learning rate
static const float RARE = 0.01f;  // a row used this often learns at the plain rate

typedef float Row __attribute__((ext_vector_type(WIDTH), aligned(64)));

typedef struct {
  Row rows[ROWS], heads[STAGES];
} Network;

// One estimate made during a month, kept until the month's end shows how good it was.
typedef struct {
  int seat, stage, rows[FACTS];
  float value;
  float regret;  // what a random choice is thought to have cost; it is refunded to earlier notes
  bool learns;
} Note;

Network network;
const int row_size = ROWS * WIDTH, head_size = STAGES * WIDTH;
static float uses[ROWS], estimates;
static Note notes[MOST_NOTES];
static int noted;

#define INLINE static inline __attribute__((always_inline))

INLINE Row sum_rows(const int *rows, int size) {
  Row sum = 0;
  for (int i = 0; i < size; i++) sum += network.rows[rows[i]];
  return sum;
}

INLINE Row positive(Row row) { return __builtin_elementwise_max(row, (Row)0); }

INLINE float output(Row sum, int stage) {
  typedef float Part __attribute__((ext_vector_type(16)));
  union { Row row; Part parts[WIDTH / 16]; } terms = {positive(sum) * network.heads[stage]};
  Part part = 0;
  for (int i = 0; i < WIDTH / 16; i++) part += terms.parts[i];
  __auto_type eight = part.lo + part.hi;
  __auto_type four = eight.lo + eight.hi;
  return four.x + four.z + (four.y + four.w);
}

static Note estimate_turn_over(const Month *month) {
  Note note = {.seat = month->turn, .stage = stage_of(month, TURN_OVER), .learns = true};
  shared_rows(month, note.stage, note.rows);
  note.rows[SHARED_FACTS] = own_row(month, month->captured[month->turn]);
  note.value = output(sum_rows(note.rows, FACTS), note.stage);
  return note;
}

static Landing play_from_hand(const Month *month) {
  Landing options[MOST_LANDINGS];
  int seat = month->turn, size = landings(month->hand[seat], month->table, options), best = 0;
  int landed[MOST_LANDINGS], own[MOST_LANDINGS];
  float values[MOST_LANDINGS];
  Note note = {.seat = seat, .stage = stage_of(month, BEFORE_FLIP), .learns = true};
  shared_rows(month, note.stage, note.rows);
  Row shared = sum_rows(note.rows, SHARED_FACTS);
  for (int i = 0; i < size; i++) {
    landed[i] = landed_row(month, options[i]);
    own[i] = own_row(month, month->captured[seat] | won(options[i]));
    Row before = network.rows[note.rows[index_of(options[i].card) / 4]];
    Row sum = shared - before + network.rows[landed[i]] + network.rows[own[i]];
    values[i] = output(sum, note.stage);
    if (values[i] > values[best]) best = i;
  }
  int chosen = random_share() < EXPLORE ? random_below(size) : best;
  note.rows[index_of(options[chosen].card) / 4] = landed[chosen];
  note.rows[SHARED_FACTS] = own[chosen];
  note.value = values[chosen];
  note.regret = values[best] - values[chosen];
  notes[noted++] = note;
  return options[chosen];
}

static float value_after(Month month, Landing flip) {
  land(&month, flip);
  int points = offer(&month, month.captured[month.turn]);
  if (!points) return estimate_turn_over(&month).value;
  if (!may_call(&month)) return points;
  call(&month);
  return fmaxf(points, estimate_turn_over(&month).value);
}

// Ends the turn, and returns the points if its player stops.
static int end_turn(Month *month) {
  int points = offer(month, month->captured[month->turn]);
  if (points && !may_call(month)) return points;
  if (points) call(month);
  Note note = estimate_turn_over(month);
  // Calls are explored more than cards, because few positions follow a large yaku.
  if (points && note.value <= points) {
    if (random_share() >= 2 * EXPLORE) return points;
    note.regret = points - note.value;
  }
  notes[noted++] = note;
  month->turn ^= 1;
  return 0;
}

// Plays one month, and returns the dealer's margin.
static int play_month(void) {
  uint8_t pack[48];
  for (int i = 0; i < 48; i++) pack[i] = i;
  shuffle(pack, 48, 40);
  Month month = {.hand = {cards_at(pack, 8), cards_at(pack + 8, 8)}};
  month.table = cards_at(pack + 16, 8);
  for (const uint8_t *deck = pack + 24; month.hand[month.turn]; deck++) {
    Landing flips[2];
    land(&month, play_from_hand(&month));
    bool choice = landings(1ULL << *deck, month.table, flips) == 2;
    land(&month, flips[choice && value_after(month, flips[1]) > value_after(month, flips[0])]);
    int points = end_turn(&month);
    if (points) return month.turn ? -points : points;
  }
  return rules.dealer_privilege;
}

static float learn(const Note *note, float target, float rate) {
  Row sum = sum_rows(note->rows, FACTS), *head = &network.heads[note->stage];
  float error = target - output(sum, note->stage);
  Row slope = sum > 0 ? *head * (error * rate) : 0;
  *head += positive(sum) * (error * rate * HEAD_RATE);
  estimates++;
  for (int i = 0; i < FACTS; i++) {
    // A row that is seldom used takes larger steps.
    float step = 1 / sqrtf(++uses[note->rows[i]] / estimates / RARE + 0.02f);
    network.rows[note->rows[i]] += step * slope;
  }
  return error * error;
}

static float random_weight(float spread) { return (2 * random_share() - 1) * spread; }

void start(const Rules *chosen, uint64_t seed) {
  rules = *chosen;
  chance = seed;
  number_patterns();
  for (int j = 0; j < WIDTH; j++) {
    for (int row = 0; row < ROWS; row++) network.rows[row][j] = random_weight(0.1f);
    for (int stage = 0; stage < STAGES; stage++)
      network.heads[stage][j] = (j % 2 ? 4 : -4) / sqrtf(WIDTH);
  }
}

// Plays and learns from some months, and returns the mean squared error of their estimates.
float train(int months, float rate) {
  double squares = 0, size = 0;
  for (int row = 0; row < ROWS; row++) uses[row] /= 2;
  estimates /= 2;
  while (months--) {
    noted = 0;
    float margin = play_month(), target[2] = {margin, -margin};
    for (size += noted; noted--;) {
      const Note *note = &notes[noted];
      int seat = note->seat;
      squares += learn(note, target[seat], rate);
      target[seat] += (1 - LAMBDA) * (note->value - target[seat]) + note->regret;
      target[!seat] -= note->regret;
    }
  }
  return squares / size;
}
