// A tournament, as the server sends it.

import type { Progress } from "../../game/tournament-list.js";
import type { Forfeit, Pair, Rules } from "../../net/match.js";

export interface Standing {
  rank: number;
  player: string;
  name: string;
  tag: string;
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
  medal: number | null;
}

export interface Pairing {
  room: string | null;
  players: string[];
  done: boolean;
  winner: string | null;
  scores: Pair<number>;
  forfeit: Forfeit["reason"] | "withdrawn" | "closed" | "ruling" | null;
  ruled: boolean;
  void: boolean;
}

export interface Tournament extends Progress {
  name: string;
  system: "swiss" | "round-robin";
  rules: Rules;
  clock: number | null;
  wait: number;
  rated: boolean;
  listed: boolean;
  late: boolean;
  closed: boolean;
  pause: number;
  paused: boolean;
  /** The page adds this: when the next round comes, on its own wall clock. */
  due: number | null;
  organiser: boolean;
  entered: boolean;
  removed: boolean;
  may_return: boolean;
  your_room: string | null;
  standings: Standing[];
  pairings: Pairing[][];
}
