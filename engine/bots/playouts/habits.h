// How likely each kind of opponent is to make a move. habits.py explains the model.
#pragma once
#include "playout.h"

enum { EXPERT, PERSON, KINDS };
enum { VALUE, CAPTURES, CAN_WAIT, WINS, LAYS, LAYS_SAFELY, TRAITS };

static struct {
  float weights[TRAITS];
  float calling;  // the weight of a point in the choice between calling and stopping
  float whim;     // the share of moves made at random
  float share;    // of all opponents, before any move is seen
} habits[KINDS];

// Within 0.4%, and the same on every machine.
static inline float exponential(float power) {
  float twos = 1.442695f * (power < -30 ? -30 : power > 30 ? 30 : power);
  float whole = __builtin_floorf(twos), rest = twos - whole;
  union { int32_t bits; float value; } scale = {((int32_t)whole + 127) << 23};
  return scale.value * (1 + rest * (0.6565f + 0.3435f * rest));
}

static inline int finery(Cards cards) {
  return 4 * count(cards & (BRIGHTS | CUP)) + count(cards & (ANIMALS | RIBBONS) & ~CUP) +
         count(cards & (BOAR_DEER_BUTTERFLY | POETRY | BLUE));
}

static inline void traits_of(const Month *month, Landing landing, float value, float *traits) {
  Cards seen = month->hand[month->turn] | month->table | month->captured[0] | month->captured[1];
  bool took = landing.took, contested = same_month(landing.card) & ~seen;
  traits[VALUE] = value;
  traits[CAPTURES] = took && contested;
  traits[CAN_WAIT] = took && !contested;
  traits[WINS] = contested ? finery(won(landing)) : 0;
  traits[LAYS] = took || !contested ? 0 : finery(landing.card);
  traits[LAYS_SAFELY] = !took && !contested;
}

// Multiplies each kind's chance by that of its playing `made` from the hand.
static void weigh_card(const Month *month, Landing made, float *chances) {
  Landing options[MOST_LANDINGS + 1] = {made};  // first, as it may be a twin that is left out
  float values[MOST_LANDINGS + 1], rivals[KINDS] = {0}, own[KINDS] = {0};
  int size = hand_landings(month, options + 1);
  value_options(month, options, size + 1, values);
  for (int i = 0; i <= size; i++) {
    float traits[TRAITS];
    traits_of(month, options[i], values[i], traits);
    for (int kind = 0; kind < KINDS; kind++) {
      float appeal = 0;
      for (int j = 0; j < TRAITS; j++) appeal += habits[kind].weights[j] * traits[j];
      if (i) rivals[kind] += exponential(appeal - own[kind]);
      else own[kind] = appeal;
    }
  }
  for (int kind = 0; kind < KINDS; kind++)
    chances[kind] *= (1 - habits[kind].whim) / rivals[kind] + habits[kind].whim / size;
}

// Likewise for a call.
static void weigh_call(const Month *month, float *chances) {
  float appeal = appeal_of_calling(month, offer(month, month->captured[month->turn]));
  for (int kind = 0; kind < KINDS; kind++) {
    float calls = 1 / (1 + exponential(-habits[kind].calling * appeal));
    chances[kind] *= (1 - habits[kind].whim) * calls + habits[kind].whim / 2;
  }
}
