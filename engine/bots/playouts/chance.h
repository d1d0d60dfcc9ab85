// Seeded random numbers: SplitMix64.
#pragma once
#include "month.h"

static uint64_t chance;

static inline uint32_t random_bits(void) {
  uint64_t mixed = chance += 0x9E3779B97F4A7C15;
  mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
  mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
  return mixed >> 32;
}

static inline int random_below(int limit) { return (uint64_t)random_bits() * limit >> 32; }
static inline float random_share(void) { return (random_bits() >> 8) * 0x1p-24f; }

static inline void swap(uint8_t *one, uint8_t *other) {
  uint8_t kept = *one;
  *one = *other;
  *other = kept;
}

// Puts a random choice of `wanted` cards, in random order, at the front.
static inline void shuffle(uint8_t *cards, int size, int wanted) {
  for (int i = 0; i < wanted; i++) swap(&cards[i], &cards[i + random_below(size - i)]);
}

static inline Cards cards_at(const uint8_t *indices, int size) {
  Cards cards = 0;
  for (int i = 0; i < size; i++) cards |= 1ULL << indices[i];
  return cards;
}

// A fresh month that seat 0 deals. Its deck starts at `pack[24]`.
static inline Month deal_month(uint8_t *pack) {
  for (int i = 0; i < 48; i++) pack[i] = i;
  shuffle(pack, 48, 40);
  return (Month){.hand = {cards_at(pack, 8), cards_at(pack + 8, 8)}, .table = cards_at(pack + 16, 8)};
}
