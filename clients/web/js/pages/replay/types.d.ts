// A replay and its review, as the server sends them.

import type { GameEvent, MatchView, Move, Pair, Player } from "../../net/match.js";

export interface Step {
  month: number;
  played: number;
  seat: number | null;
  move: Move | null;
  set: Partial<MatchView>;
  events: GameEvent[];
}

export interface Replay {
  players: Pair<Player>;
  steps: Step[];
  shuffle: boolean;
}

export interface Decision {
  played: number;
  seat: number;
  move: Move;
  best: Move;
  reason: { key: string };
  value: number;
  cost: number;
  noise: number;
  mistake: boolean;
}

export interface Review {
  month: number;
  margin: Pair<number>;
  lost: Pair<number>;
  skill: Pair<number>;
  luck: Pair<number>;
  decisions: Decision[];
}
