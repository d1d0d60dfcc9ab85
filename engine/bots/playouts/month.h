// The rules of a month on bitboards. Bit 4 * (month - 1) + letter is a card, as in cards.py.
#pragma once
#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Cards;

enum { A, B, C, D };
#define CARD(month, letter) (1ULL << (4 * ((month) - 1) + (letter)))
#define ALL_CARDS ((1ULL << 48) - 1)
#define CUP CARD(9, A)
#define RAIN_MAN CARD(11, A)
#define FLOWER_VIEWING (CARD(3, A) | CUP)
#define MOON_VIEWING (CARD(8, A) | CUP)
#define BRIGHTS (CARD(1, A) | CARD(3, A) | CARD(8, A) | RAIN_MAN | CARD(12, A))
#define BOAR_DEER_BUTTERFLY (CARD(6, A) | CARD(7, A) | CARD(10, A))
#define ANIMALS \
  (BOAR_DEER_BUTTERFLY | CARD(2, A) | CARD(4, A) | CARD(5, A) | CARD(8, B) | CUP | CARD(11, B))
#define POETRY (CARD(1, B) | CARD(2, B) | CARD(3, B))
#define BLUE (CARD(6, B) | CARD(9, B) | CARD(10, B))
#define RIBBONS (POETRY | BLUE | CARD(4, B) | CARD(5, B) | CARD(7, B) | CARD(11, C))
#define CHAFF (ALL_CARDS & ~(BRIGHTS | ANIMALS | RIBBONS))

// Each choice is numbered by its place in CHOICES, in rules.py.
enum { VIEWING_ON, VIEWING_OFF, VIEWING_CHEAP, VIEWING_RAIN };
enum { BONUS_OPPONENT, BONUS_OWN, BONUS_NONE };
enum { STACKING_STANDARD, STACKING_FULL, STACKING_BEST };

typedef struct {
  Cards chaff, monthly;  // `monthly` is empty unless that rule is on
  int32_t viewing, call_bonus, stacking, double_at_seven, one_call, dealer_privilege, free_discard;
} Rules;

typedef struct {
  Cards hand[2], captured[2], table;
  Cards passed[2];  // table cards that a player left for something less, and so may not match
  int32_t calls[2], called_at[2], turn, dealer;
} Month;

typedef struct {
  Cards card, took;
} Landing;

enum { MOST_LANDINGS = 24 };

static Rules rules;

static inline int count(Cards cards) { return __builtin_popcountll(cards); }
static inline int index_of(Cards cards) { return __builtin_ctzll(cards); }
static inline Cards first(Cards cards) { return cards & -cards; }
static inline Cards same_month(Cards card) { return 15ULL << (index_of(card) & ~3); }
static inline bool has(Cards held, Cards wanted) { return (held & wanted) == wanted; }
static inline int min(int a, int b) { return a < b ? a : b; }
static inline int max(int a, int b) { return a > b ? a : b; }

static inline int bright_points(Cards held) {
  static const int8_t points[2][6] = {{0, 0, 0, 5, 8}, {0, 0, 0, 0, 7, 10}};
  return points[has(held, RAIN_MAN)][count(held & BRIGHTS)];
}

static inline int viewing_points(Cards held, bool called) {
  if (rules.viewing == VIEWING_OFF || (rules.viewing == VIEWING_RAIN && held & RAIN_MAN)) return 0;
  int each = rules.viewing != VIEWING_CHEAP ? 5 : called ? 3 : 1;
  return each * (has(held, FLOWER_VIEWING) + has(held, MOON_VIEWING));
}

// Animals or ribbons: `held` of that kind, among which are `sets` sets of three.
static inline int kind_points(int held, int sets) {
  if (rules.stacking == STACKING_BEST && sets) return 5 * sets + held - 3 * sets;
  int both = rules.stacking == STACKING_FULL && sets == 2 ? 10 : 0;
  return 5 * sets + both + max(held - 4, 0);
}

static inline int yaku_total(Cards held, bool called) {
  return bright_points(held) + viewing_points(held, called) +
         kind_points(count(held & ANIMALS), has(held, BOAR_DEER_BUTTERFLY)) +
         kind_points(count(held & RIBBONS), has(held, POETRY) + has(held, BLUE)) +
         max(count(held & rules.chaff) - 9, 0) +
         (rules.monthly && has(held, rules.monthly) ? 4 : 0);
}

// What the turn's player scores by stopping with these captured cards; 0 without a new yaku.
static inline int offer(const Month *month, Cards held) {
  int seat = month->turn, calls = month->calls[seat];
  int points = yaku_total(held, calls);
  if (points <= month->called_at[seat]) return 0;
  if (rules.double_at_seven && points >= 7) points *= 2;
  if (rules.call_bonus == BONUS_OPPONENT && month->calls[!seat]) points *= 2;
  if (rules.call_bonus == BONUS_OWN) points = calls >= 4 ? points * (calls - 2) : points + calls;
  return points;
}

static inline bool may_call(const Month *month) {
  return month->hand[month->turn] && !(rules.one_call && month->calls[0] + month->calls[1]);
}

static inline void call(Month *month) {
  int seat = month->turn;
  month->calls[seat]++;
  month->called_at[seat] = yaku_total(month->captured[seat], true);
}

static inline Cards won(Landing landing) { return landing.took ? landing.card | landing.took : 0; }

static inline void land(Month *month, Landing landing) {
  month->hand[month->turn] &= ~landing.card;
  month->captured[month->turn] |= won(landing);
  month->table = (month->table | landing.card) & ~won(landing);
}

static inline void play_card(Month *month, Landing landing) {
  Cards finest = BRIGHTS | CUP, took = landing.took;
  Cards finer = !took ? ALL_CARDS : has(CHAFF, took) ? ~CHAFF : took & finest ? 0 : finest;
  month->passed[month->turn] |= month->table & finer & ~same_month(landing.card);
  land(month, landing);
}

// Chaff of one month are alike, so only the first of them needs trying.
static inline Cards without_twins(Cards cards) {
  Cards chaff = cards & CHAFF;
  return cards & ~((chaff << 1 & 0xEEEEEEEEEEEE) | (chaff << 2 & 0xCCCCCCCCCCCC));
}

// The ways in which one of `cards` can land.
static inline int landings(Cards cards, Cards table, Landing *found) {
  int size = 0;
  for (Cards left = without_twins(cards); left; left &= left - 1) {
    Cards card = first(left), matches = table & same_month(card);
    if (count(matches) != 2) {
      found[size++] = (Landing){card, matches};
      continue;
    }
    for (matches = without_twins(matches); matches; matches &= matches - 1)
      found[size++] = (Landing){card, first(matches)};
  }
  return size;
}

static inline int hand_landings(const Month *month, Landing *found) {
  Cards hand = month->hand[month->turn];
  int size = landings(hand, month->table, found);
  for (Cards left = rules.free_discard ? without_twins(hand) : 0; left; left &= left - 1)
    if (month->table & same_month(left)) found[size++] = (Landing){first(left), 0};
  return size;
}
