// Deals the unseen cards, making each hand as likely as it makes the opponent's past turns.
#pragma once
#include "chance.h"

// One past turn. habits.py explains the model: a card is played in proportion to its appeal.
typedef struct {
  float appeal[48];
  float chosen;  // the appeal of the move that was made
  float known;   // that of every card then held and played since, itself included
  float whim;    // the chance of the move if it was made at random
} Clue;

typedef struct {
  Cards cards;
  int32_t hand_size, clue_count;
  Clue clues[8];
} Unseen;

static Unseen unseen;
static uint8_t pack[48];  // the opponent's hand, then the deck
static int pack_size;

static void gather_pack(void) {
  pack_size = 0;
  for (Cards left = unseen.cards; left; left &= left - 1) pack[pack_size++] = index_of(left);
  shuffle(pack, pack_size, pack_size);
}

static inline float likelihood(const float *held) {
  float above = 1, below = 1;
  for (int i = 0; i < unseen.clue_count; i++) {
    const Clue *clue = &unseen.clues[i];
    above *= clue->chosen + clue->whim * held[i];
    below *= held[i];
  }
  return above / below;
}

// Metropolis steps: offer each card of the hand in turn a swap with one of the deck.
static void weigh_hand(int sweeps) {
  float held[2][8];  // each turn's total appeal, for this hand and for the one on offer
  int size = unseen.hand_size, now = 0;
  for (int i = 0; i < unseen.clue_count; i++) {
    held[now][i] = unseen.clues[i].known;
    for (int j = 0; j < size; j++) held[now][i] += unseen.clues[i].appeal[pack[j]];
  }
  float current = likelihood(held[now]);
  while (sweeps--)
    for (uint8_t *out = pack; out < pack + size; out++) {
      // Swapping a card with itself keeps the walk from being periodic.
      int place = random_below(pack_size - size + 1);
      uint8_t *in = place ? pack + size + place - 1 : out;
      for (int i = 0; i < unseen.clue_count; i++)
        held[!now][i] = held[now][i] + unseen.clues[i].appeal[*in] - unseen.clues[i].appeal[*out];
      float offered = likelihood(held[!now]);
      if (offered < current * random_share()) continue;
      swap(in, out);
      current = offered;
      now = !now;
    }
}

// Returns the opponent's hand; the next `flips` cards of the deck follow it in `pack`.
static Cards deal_unseen(int flips) {
  int size = unseen.hand_size;
  if (unseen.clue_count) weigh_hand(2);
  else shuffle(pack, pack_size, size);
  shuffle(pack + size, pack_size - size, flips);
  return cards_at(pack, size);
}
