import type { Pair, Player } from "../../net/match.js";
import type { Step } from "../../net/study.js";

export interface Replay {
  players: Pair<Player>;
  steps: Step[];
  shuffle: boolean;
  /** Whether the match is over, without which there is no review and no practice. */
  over: boolean;
  /** The viewer's own seat. */
  you: number | null;
  /** None for a file. */
  room?: string;
  /** Resolves once the server can be asked about this match. */
  ready(): Promise<void>;
}
