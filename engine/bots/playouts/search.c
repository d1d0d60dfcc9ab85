// The search: every move is played out on the same deals, and hopeless moves are dropped.
// kernel.py fills the structures in place, so their layout is repeated there.
#include "playout.h"
#include "unseen.h"

#define EXPORT(name) __attribute__((export_name(#name)))

enum { MOST_MOVES = 24, ROUND = 32 };

static struct {
  Month month;
  Move moves[MOST_MOVES];
  uint64_t seed;
  int32_t size, budget;  // the number of moves, and of playouts among them all
  int32_t drops;         // whether hopeless moves are dropped
  float worth[2 * MOST_POINTS + 1];  // of each margin, from -MOST_POINTS
} task;

static struct {
  int32_t best, deals, playouts, size;
  double sums[MOST_MOVES];
  double gaps[MOST_MOVES][MOST_MOVES];  // the squared differences between two moves, summed
  int32_t running[MOST_MOVES];
} race;

static void play_deal(void) {
  Month month = task.month;
  float results[MOST_MOVES];
  month.hand[!month.turn] = deal_unseen(count(month.hand[month.turn]) + unseen.hand_size);
  for (int i = 0; i < race.size; i++) {
    int move = race.running[i];
    int margin = play_out(month, pack + unseen.hand_size, task.moves[move]);
    results[i] = task.worth[MOST_POINTS + max(min(margin, MOST_POINTS), -MOST_POINTS)];
    race.sums[move] += results[i];
    for (int j = 0; j < i; j++)
      race.gaps[race.running[j]][move] += (results[i] - results[j]) * (results[i] - results[j]);
  }
  race.deals++;
  race.playouts += race.size;
}

// Whether `move` trails the best by more than chance explains. The less budget is left, the
// less likely a comeback, so the less proof is asked for.
static bool is_hopeless(int move) {
  const double unseen_swing = 15;  // allows for a rare, large result that no deal has shown yet
  double behind = race.sums[race.best] - race.sums[move];
  double squares = race.gaps[min(move, race.best)][max(move, race.best)];
  double spread = squares - behind * behind / race.deals + unseen_swing * unseen_swing;
  double errors = 2.8 - 2.0 * race.playouts / task.budget;
  return behind * behind > errors * errors * spread;
}

static void end_round(void) {
  int kept = 0;
  for (int i = 0; i < race.size; i++)
    if (race.sums[race.running[i]] > race.sums[race.best]) race.best = race.running[i];
  if (!task.drops) return;
  for (int i = 0; i < race.size; i++)
    if (!is_hopeless(race.running[i])) race.running[kept++] = race.running[i];
  race.size = kept;
}

EXPORT(start) void start(void) {
  chance = task.seed;
  gather_pack();
  weigh_hand(8);
  __builtin_memset(&race, 0, sizeof race);
  while (race.size < task.size) race.running[race.size] = race.size, race.size++;
}

// Runs about that many more playouts, and says whether the search should go on.
EXPORT(run) bool run(int playouts) {
  int pause = race.playouts + playouts;
  do {
    for (int i = 0; i < ROUND && (!i || race.playouts < task.budget); i++) play_deal();
    end_round();
    if (race.playouts >= task.budget || (task.drops && race.size == 1)) return false;
  } while (race.playouts < pause);
  return true;
}

static Move traced[64];

// Plays the first move out on one deal and writes down all that happens, so that a test can
// repeat it in the engine. Returns the margin; `race.size` is the number of moves.
EXPORT(trace) int trace_one_deal(void) {
  start();
  Month month = task.month;
  month.hand[!month.turn] = deal_unseen(pack_size - unseen.hand_size);
  trace = traced;
  int margin = play_out(month, pack + unseen.hand_size, task.moves[0]);
  race.size = trace - traced;
  trace = 0;
  return margin;
}

EXPORT(prepare) void prepare(void) { number_patterns(); }

#define ADDRESS(name) EXPORT(name##_at) void *name##_at(void) { return &name; }
ADDRESS(rules)
ADDRESS(network)
ADDRESS(thumb)
ADDRESS(style)
ADDRESS(unseen)
ADDRESS(task)
ADDRESS(race)
ADDRESS(pack)
ADDRESS(traced)
