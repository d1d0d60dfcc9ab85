// A fishing game with Koi-Koi's cards and zones, on boardgame.io: node server.js PORT [delta]
// It scores no yaku and has no choices or calls, so it does less for a move than koikoi does.
const { Server } = require("boardgame.io/server");

const [port, setting] = process.argv.slice(2);
const MONTHS = 12;
const CARDS = Array.from({ length: 48 }, (_, n) => `${(n >> 2) + 1}${"abcd"[n & 3]}`);

// The rest of a koikoi view, for its size. `rules` and `guide` are left out, because a
// boardgame.io client has the game's code and would not be sent them.
function roomFields() {
  const player = () => ({ name: "Benchmark", cpu: null, bot: true, rating: null });
  const unset = ["drawn", "offer", "ending", "winner", "forfeit", "clock", "deadline"];
  unset.push("rating_changes", "rematch", "tournament", "lesson");
  return {
    ...Object.fromEntries(unset.map((name) => [name, null])),
    status: "playing",
    kind: "friend",
    dealer: 0,
    players: [player(), player()],
    present: [true, true],
    watchers: 0,
    ready: [false, false],
    yaku: [[], []],
    calls: [0, 0],
    draw: [["1a", "2a"]],
    commitment: "0".repeat(64),
    entropy: ["", ""],
    wants_entropy: false,
    rated: false,
    cancelled: false,
  };
}

function deal(random) {
  const deck = random.Shuffle(CARDS);
  const hands = [deck.splice(0, 8), deck.splice(0, 8)];
  return { hands, table: deck.splice(0, 8), deck, captured: [[], []] };
}

function lay(G, seat, card) {
  const month = Number.parseInt(card, 10);
  const match = G.table.findIndex((other) => Number.parseInt(other, 10) === month);
  if (match < 0) G.table.push(card);
  else G.captured[seat].push(card, ...G.table.splice(match, 1));
}

function play({ G, playerID, random }, pick) {
  const seat = Number(playerID);
  const hand = G.hands[seat];
  lay(G, seat, hand.splice(pick % hand.length, 1)[0]);
  lay(G, seat, G.deck.pop());
  if (G.hands[1].length > 0) return;

  const lead = G.captured[0].length - G.captured[1].length;
  const winner = lead > 0 ? 0 : 1;
  const points = winner ? [0, -lead] : [lead, 0];
  G.scores[winner] += points[winner];
  G.sheet.push({ dealer: 0, reason: "last-card", winner, points, yaku: ["chaff"] });
  if (G.month < MONTHS) Object.assign(G, deal(random), { month: G.month + 1 });
}

function playerView({ G, ctx, playerID }) {
  const { hands, deck: _hidden, ...shown } = G;
  const hand = hands[playerID] ?? [];
  const legal = ctx.currentPlayer === playerID ? hand : [];
  return { ...shown, hand, legal, hand_sizes: [hands[0].length, hands[1].length] };
}

const game = {
  name: "cards",
  seed: 1,
  disableUndo: true,
  deltaState: setting === "delta",
  setup: ({ random }) => ({ month: 1, scores: [0, 0], sheet: [], ...roomFields(), ...deal(random) }),
  moves: { play },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => G.sheet.length === MONTHS,
  playerView,
};

// `port` goes straight to Node's `listen`, which is the only way to name a host.
Server({ games: [game], origins: false })
  .run({ port: { host: "127.0.0.1", port: Number(port) } })
  .then(() => console.log("listening"));
