// The kernel with one more export, for a referee who sees both hands. See referee.py.
#include "search.c"

static bool are_alike(Move one, Move other) {
  return one.kind == other.kind && one.landing.card == other.landing.card &&
         one.landing.took == other.landing.took;
}

// What the task's move gains over the network's own, summed over that many orders of the deck.
EXPORT(gain) int gain(Cards other_hand, Cards drawn, int deals) {
  chance = task.seed;
  Month month = task.month;
  read_steps(&month, task.viewer);
  month.hand[!task.viewer] = other_hand;
  style.by_thumb[!task.viewer] = false;
  Move made = task.moves[0], usual = own_choice(&month, drawn);
  if (are_alike(made, usual)) return 0;
  unseen.cards &= ~other_hand;
  gather_pack();
  int total = 0;
  while (deals--) {
    shuffle(pack, pack_size, count(month.hand[0] | month.hand[1]));
    total += play_out(month, pack, made, task.viewer).margin;
    total -= play_out(month, pack, usual, task.viewer).margin;
  }
  return total;
}
