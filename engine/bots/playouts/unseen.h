// Deals the unseen cards, making each hand as likely as it makes the opponent's past moves.
#pragma once
#include "chance.h"
#include "habits.h"

enum { MOST_STEPS = 48, MOST_CLUES = 16, STEPS_A_DEAL = 3 };

typedef struct {
  Move move;
  int32_t seat;
} Step;

static struct {
  Cards cards, opening_table;
  int32_t hand_size, step_count;
  int32_t infers;  // whether the steps say anything of the hand
  Step steps[MOST_STEPS];
} unseen;

// A move of the opponent's, and the month before it without the cards that they still hold.
static struct {
  Month month;
  Move move;
} clues[MOST_CLUES];
static int clue_count;

static uint8_t pack[48];  // the opponent's hand, then the deck
static int pack_size;
static float likelihood[KINDS];  // of the clues, for the hand in the pack

// Goes through the month so far, to gather the clues and what each player passed up.
static void read_steps(Month *now, int viewer) {
  Month month = {.table = unseen.opening_table, .dealer = now->dealer};
  month.hand[viewer] = now->hand[viewer];
  const Step *end = unseen.steps + unseen.step_count;
  for (const Step *step = unseen.steps; step < end; step++)
    if (step->move.kind == FROM_HAND) month.hand[step->seat] |= step->move.landing.card;
  clue_count = 0;
  for (const Step *step = unseen.steps; step < end; step++) {
    month.turn = step->seat;
    if (unseen.infers && unseen.hand_size && step->seat != viewer && step->move.kind != WITH_FLIP)
      clues[clue_count].month = month, clues[clue_count++].move = step->move;
    if (step->move.kind == FROM_HAND) play_card(&month, step->move.landing);
    if (step->move.kind == WITH_FLIP) land(&month, step->move.landing);
    if (step->move.kind == KOIKOI) call(&month);
  }
  now->passed[0] = month.passed[0], now->passed[1] = month.passed[1];
}

// Whether the clues are at least that likely with this hand. If so, it becomes the likelihood.
static bool explains(Cards hand, float least) {
  float chances[KINDS] = {habits[EXPERT].share, habits[PERSON].share};
  for (int i = clue_count; i--;) {
    Month month = clues[i].month;
    month.hand[month.turn] |= hand;
    if (clues[i].move.kind == KOIKOI) weigh_call(&month, chances);
    else weigh_card(&month, clues[i].move.landing, chances);
    if (chances[EXPERT] + chances[PERSON] < least) return false;
  }
  likelihood[EXPERT] = chances[EXPERT], likelihood[PERSON] = chances[PERSON];
  return true;
}

// Metropolis steps: each offers a card of the hand a swap with one of the deck.
static void weigh_hand(int steps) {
  int size = unseen.hand_size;
  while (steps--) {
    uint8_t *out = pack + random_below(size), *in = pack + size + random_below(pack_size - size);
    Cards offered = cards_at(pack, size) ^ 1ULL << *out ^ 1ULL << *in;
    if (explains(offered, (likelihood[EXPERT] + likelihood[PERSON]) * random_share())) swap(in, out);
  }
}

static void gather_pack(void) {
  pack_size = 0;
  for (Cards left = unseen.cards; left; left &= left - 1) pack[pack_size++] = index_of(left);
  shuffle(pack, pack_size, pack_size);
  explains(cards_at(pack, unseen.hand_size), 0);
  if (clue_count) weigh_hand(100);
}

// Returns the opponent's hand; the next `flips` cards of the deck follow it in `pack`.
static Cards deal_unseen(int flips) {
  int size = unseen.hand_size;
  if (clue_count) weigh_hand(STEPS_A_DEAL);
  else shuffle(pack, pack_size, size);
  shuffle(pack + size, pack_size - size, flips);
  return cards_at(pack, size);
}

// The chance that the opponent is a person, if they hold the hand in the pack.
static inline float chance_of_person(void) {
  return likelihood[PERSON] / (likelihood[EXPERT] + likelihood[PERSON]);
}
