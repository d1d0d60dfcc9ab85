// The playouts' policy: a small network, fitted by self-play, values each move in points.
#pragma once
#include <wasm_simd128.h>

#include "facts.h"

enum { PARTS = WIDTH / 8 };
#define POINT (512 * 4096)  // a row's scale times a head's; bench/cpu/fit_values.py applies them

typedef struct {
  v128_t parts[PARTS];
} Row;

static struct {
  Row rows[ROWS], heads[STAGES];
} network;

#define EACH_PART _Pragma("unroll") for (int part = 0; part < PARTS; part++)
#define INLINE static inline __attribute__((always_inline))

INLINE Row sum_rows(const int *rows) {
  Row sum = network.rows[rows[0]];
  for (int i = 1; i < SHARED_FACTS; i++) {
    const Row *row = &network.rows[rows[i]];
    EACH_PART sum.parts[part] = wasm_i16x8_add(sum.parts[part], row->parts[part]);
  }
  return sum;
}

// The value of the shared rows, with one of them replaced and the player's own row added.
INLINE int output(const Row *shared, int before, int after, int own, int stage) {
  const Row *less = &network.rows[before], *more = &network.rows[after];
  const Row *last = &network.rows[own], *head = &network.heads[stage];
  v128_t zero = wasm_i32x4_splat(0), total = zero;
  EACH_PART {
    v128_t sum = wasm_i16x8_sub(shared->parts[part], less->parts[part]);
    sum = wasm_i16x8_add(sum, wasm_i16x8_add(more->parts[part], last->parts[part]));
    sum = wasm_i16x8_max(sum, zero);
    total = wasm_i32x4_add(total, wasm_i32x4_dot_i16x8(sum, head->parts[part]));
  }
  total = wasm_i32x4_add(total, wasm_i32x4_shuffle(total, total, 2, 3, 0, 1));
  return wasm_i32x4_extract_lane(total, 0) + wasm_i32x4_extract_lane(total, 1);
}

// The margin that the turn's player can expect, once their turn has ended without a stop.
static float value_of_playing_on(const Month *month) {
  int rows[SHARED_FACTS], stage = stage_of(month, TURN_OVER);
  shared_rows(month, stage, rows);
  Row shared = sum_rows(rows);
  int own = own_row(month, month->captured[month->turn]);
  return output(&shared, 0, 0, own, stage) * (1.0f / POINT);
}

static float value_of_calling(Month month) {
  call(&month);
  return value_of_playing_on(&month);
}

static float value_of_flip(Month month, Landing flip) {
  land(&month, flip);
  float points = offer(&month, month.captured[month.turn]);
  if (!points) return value_of_playing_on(&month);
  float calling = may_call(&month) ? value_of_calling(month) : points;
  return calling > points ? calling : points;
}

// Returns the best option, and leaves its value in `top`.
static int best_from_hand(const Month *month, const Landing *options, int size, float *top) {
  int rows[SHARED_FACTS], stage = stage_of(month, BEFORE_FLIP), best = 0, most = INT32_MIN;
  shared_rows(month, stage, rows);
  Row shared = sum_rows(rows);
  Cards held = month->captured[month->turn];
  int unchanged = own_row(month, held);
  for (int i = 0; i < size; i++) {
    Landing option = options[i];
    int own = option.took ? own_row(month, held | won(option)) : unchanged;
    int before = rows[index_of(option.card) / 4];
    int value = output(&shared, before, landed_row(month, option), own, stage);
    best = value > most ? i : best;
    most = max(most, value);
  }
  *top = most * (1.0f / POINT);
  return best;
}
