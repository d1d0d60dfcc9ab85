// One month played to its end. Each player decides from their own hand and the open cards.
#pragma once
#include "thumb.h"
#include "values.h"

enum { MOST_POINTS = 100 };

typedef enum { FROM_HAND, WITH_FLIP, KOIKOI, STOP } Kind;

typedef struct {
  Landing landing;
  int32_t kind;
} Move;

typedef struct {
  int32_t by_thumb[2];  // whether a seat plays by rule of thumb, and not by the network
  // For each seat and offer, what playing on must be worth. The match's score moves these.
  float bars[2][MOST_POINTS + 1];
} Style;

static Style style;
static Move *trace;  // where the moves are written, if anywhere

static inline void note(Kind kind, Landing landing) {
  if (trace) *trace++ = (Move){landing, kind};
}

static inline Landing choose_from_hand(const Month *month) {
  Landing options[MOST_LANDINGS];
  float value;
  int size = landings(month->hand[month->turn], month->table, options);
  if (size == 1) return options[0];
  return options[style.by_thumb[month->turn] ? best_by_thumb(month, options, size)
                                : best_from_hand(month, options, size, &value)];
}

static inline Landing choose_with_flip(const Month *month, Cards card) {
  Landing options[2];
  if (landings(card, month->table, options) == 1) return options[0];
  if (style.by_thumb[month->turn]) return options[best_by_thumb(month, options, 2)];
  return options[value_of_flip(*month, options[1]) > value_of_flip(*month, options[0])];
}

static inline bool chooses_to_call(const Month *month, int points) {
  if (style.by_thumb[month->turn]) return calls_by_thumb(month, points);
  return value_of_calling(*month) > style.bars[month->turn][min(points, MOST_POINTS)];
}

static float value_of_move(const Month *month, Move move) {
  float value;
  if (move.kind == STOP) return offer(month, month->captured[month->turn]);
  if (move.kind == KOIKOI) return value_of_calling(*month);
  if (move.kind == WITH_FLIP) return value_of_flip(*month, move.landing);
  best_from_hand(month, &move.landing, 1, &value);
  return value;
}

// Makes `move`, plays the rest of the month, and returns the margin of whoever made it.
static int play_out(Month month, const uint8_t *deck, Move move) {
  int seat = month.turn;
  for (;; move = (Move){choose_from_hand(&month), FROM_HAND}) {
    note(move.kind, move.landing);
    if (move.kind == FROM_HAND) {
      land(&month, move.landing);
      move = (Move){choose_with_flip(&month, 1ULL << *deck++), WITH_FLIP};
      if (count(month.table & same_month(move.landing.card)) == 2) note(WITH_FLIP, move.landing);
    }
    if (move.kind == WITH_FLIP) land(&month, move.landing);
    int points = offer(&month, month.captured[month.turn]);
    if (points && move.kind == WITH_FLIP && may_call(&month)) {
      move.kind = chooses_to_call(&month, points) ? KOIKOI : STOP;
      note(move.kind, (Landing){0, 0});
    }
    if (points && move.kind != KOIKOI) return month.turn == seat ? points : -points;
    if (points) call(&month);
    month.turn ^= 1;
    if (!month.hand[month.turn])
      return month.dealer == seat ? rules.dealer_privilege : -rules.dealer_privilege;
  }
}
