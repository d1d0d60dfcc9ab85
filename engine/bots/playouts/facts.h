// What the value network is told of a position. It sees only what the turn's player can see.
// Each fact is one row of weights; the rows of a position are summed.
#pragma once
#include "month.h"

#ifndef WIDTH
#define WIDTH 128
#endif

typedef enum { BEFORE_FLIP, TURN_OVER } Phase;

enum {
  STAGES = 2 * 16 * 4,  // phase, turns played, and who has called
  TALLIES = 5 * 4 * 4,
  OFFERS = 32,
  TOTALS = 16,
  PATTERNS = 1521,
  STAGE_ROWS = 0,
  OWN_TALLY_ROWS = STAGE_ROWS + STAGES,
  OTHER_TALLY_ROWS = OWN_TALLY_ROWS + TALLIES,
  OFFER_ROWS = OTHER_TALLY_ROWS + TALLIES,
  OWN_TOTAL_ROWS = OFFER_ROWS + OFFERS,
  OTHER_TOTAL_ROWS = OWN_TOTAL_ROWS + TOTALS,
  PATTERN_ROWS = OTHER_TOTAL_ROWS + TOTALS,
  ROWS = PATTERN_ROWS + PATTERNS,
  SHARED_FACTS = 16,
};

// A month's pattern is where its four cards are, as four digits in base 5.
enum { UNSEEN, IN_HAND, ON_TABLE, OWN, OTHERS };
static const int16_t digits[16] = {0, 1, 5, 6, 25, 26, 30, 31,
                                   125, 126, 130, 131, 150, 151, 155, 156};
static uint16_t pattern_rows[12][625];

// The same pattern with the month's chaff, which are alike, in one fixed order.
static int sorted_pattern(int pattern, int chaff) {
  int places[4] = {pattern % 5, pattern / 5 % 5, pattern / 25 % 5, pattern / 125};
  int captured[5] = {0};
  for (int i = 0; i < 4; i++) {
    captured[places[i]]++;
    for (int j = i; j > 0 && chaff >> (j - 1) & 1 && places[j] > places[j - 1]; j--) {
      int kept = places[j];
      places[j] = places[j - 1];
      places[j - 1] = kept;
    }
  }
  bool possible = captured[OWN] % 2 == 0 && captured[OTHERS] % 2 == 0;
  return possible ? places[0] + 5 * places[1] + 25 * places[2] + 125 * places[3] : -1;
}

static int number_patterns(void) {
  int row = PATTERN_ROWS;
  for (int month = 0; month < 12; month++)
    for (int pattern = 0; pattern < 625; pattern++) {
      int sorted = sorted_pattern(pattern, CHAFF >> 4 * month & 15);
      if (sorted >= 0)
        pattern_rows[month][pattern] = sorted == pattern ? row++ : pattern_rows[month][sorted];
    }
  return row - PATTERN_ROWS;
}

static inline int pattern_of(const Month *month, int index) {
  int seat = month->turn, shift = 4 * index;
  return IN_HAND * digits[month->hand[seat] >> shift & 15] +
         ON_TABLE * digits[month->table >> shift & 15] +
         OWN * digits[month->captured[seat] >> shift & 15] +
         OTHERS * digits[month->captured[!seat] >> shift & 15];
}

// How near a player is to Chaff, Animals and Ribbons.
static inline int tally(Cards held) {
  int chaff = min(max(count(held & rules.chaff) - 5, 0), 4);
  int animals = min(max(count(held & ANIMALS) - 1, 0), 3);
  int ribbons = min(max(count(held & RIBBONS) - 1, 0), 3);
  return 16 * chaff + 4 * animals + ribbons;
}

// Before the flip, the position is described while the card to play is still in the hand.
static inline int stage_of(const Month *month, Phase phase) {
  int seat = month->turn;
  int turns_left = count(month->hand[0]) + count(month->hand[1]) - (phase == BEFORE_FLIP);
  return 64 * phase + 4 * turns_left + 2 * !!month->calls[seat] + !!month->calls[!seat];
}

// The rows that all of a turn's moves start from. The first twelve are the months.
static inline void shared_rows(const Month *month, int stage, int *rows) {
  int seat = month->turn;
  for (int index = 0; index < 12; index++)
    rows[index] = pattern_rows[index][pattern_of(month, index)];
  rows[12] = STAGE_ROWS + stage;
  rows[13] = OTHER_TALLY_ROWS + tally(month->captured[!seat]);
  rows[14] = OWN_TOTAL_ROWS + min(month->called_at[seat], TOTALS - 1);
  rows[15] = OTHER_TOTAL_ROWS + min(month->called_at[!seat], TOTALS - 1);
}

// The last row: what stopping would pay with these captured cards, or else their tally.
static inline int own_row(const Month *month, Cards held) {
  int points = offer(month, held);
  return points ? OFFER_ROWS + min(points, OFFERS - 1) : OWN_TALLY_ROWS + tally(held);
}

// The row that replaces its month's once a card from the hand has landed.
static inline int landed_row(const Month *month, Landing landing) {
  int index = index_of(landing.card) / 4, shift = 4 * index;
  int card = digits[landing.card >> shift], took = digits[landing.took >> shift];
  int moved = ((took ? OWN : ON_TABLE) - IN_HAND) * card + (OWN - ON_TABLE) * took;
  return pattern_rows[index][pattern_of(month, index) + moved];
}
