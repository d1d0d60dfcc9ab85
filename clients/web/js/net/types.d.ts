// The shapes of docs/protocol.md, apart from a match's.

import type { Forfeit, Rules, RuleValue, View } from "./match.js";

/** A request, a reply or a pushed message. Whoever reads one knows its fields. */
// biome-ignore lint/suspicious/noExplicitAny: the fields depend on the message's type
export type Message = Record<string, any>;

export type Choices = Record<string, RuleValue[] | { min: number; max: number }>;

export interface Welcome {
  token: string;
  player: string;
  name: string;
  presets: Record<string, Rules>;
  choices: Choices;
  archive_days: number;
}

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
