// The club's and the coach's shapes in docs/protocol.md and docs/cpu.md.

import type { Forfeit, GameEvent, MatchView, Move, Pair, Player, Rules, View } from "../types.js";

export interface RoomCard
  extends Pick<
    View,
    "status" | "kind" | "rules" | "clock" | "players" | "you" | "turn" | "month" | "scores"
  > {
  room: string;
  winner: number | null;
  forfeit: Forfeit | null;
  rated: boolean;
  ended: number | null;
}

export interface Profile {
  name: string;
  rating: number | null;
  rated_games: number;
  cpu: Record<string, { won: number; lost: number; drawn: number }>;
  history: RoomCard[];
  more: boolean;
}

export interface Standing {
  rank: number;
  player: string;
  name: string;
  bot: boolean;
  points: number;
  won: number;
  drawn: number;
  lost: number;
  byes: number;
  buchholz: number;
  sonneborn: number;
  margin: number;
  withdrawn: boolean;
}

export interface Pairing {
  room: string | null;
  players: string[];
  done: boolean;
  winner: string | null;
  scores: Pair<number> | null;
  forfeit: Forfeit["reason"] | null;
}

export interface Tournament {
  name: string;
  system: "swiss" | "round-robin";
  rules: Rules;
  clock: number | null;
  wait: number;
  status: "open" | "running" | "over";
  round: number;
  rounds: number | null;
  organiser: boolean;
  entered: boolean;
  may_return: boolean;
  your_room: string | null;
  standings: Standing[];
  pairings: Pairing[][];
}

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
