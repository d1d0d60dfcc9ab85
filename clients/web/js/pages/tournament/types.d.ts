// A tournament, as the server sends it.

import type { Forfeit, Pair, Rules } from "../../net/match.js";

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
