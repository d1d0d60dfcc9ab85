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
  int32_t casual;        // in how many deals of four the opponent plays by rule of thumb
  int32_t head_start;    // how many deals the network's own opinion of a move counts for
  float point;           // what a point of that opinion is worth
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
  style.by_thumb[!month.turn] = race.deals % 4 < task.casual;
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
  double deals = race.deals + task.head_start, gap = behind / deals;
  double variance = (squares + unseen_swing * unseen_swing) / race.deals - gap * gap;
  double errors = 2.8 - 2.0 * race.playouts / task.budget;
  return behind > 0 && behind * behind > errors * errors * variance * deals;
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
  Month month = task.month;
  month.hand[!month.turn] = cards_at(pack, unseen.hand_size);  // the network only counts it
  for (; race.size < task.size; race.size++) {
    race.running[race.size] = race.size;
    float opinion = value_of_move(&month, task.moves[race.size]);
    race.sums[race.size] = task.head_start * task.point * opinion;
  }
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
  style.by_thumb[!month.turn] = task.casual > 0;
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
