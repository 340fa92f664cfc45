import type { Phrase } from './phrase';
import type { Move } from './rules';

/** What the learner expected the player to play in one game. */
export interface Forecast {
  /** They add up to 1. */
  chances: Record<Move, number>;
  /** The move that it bet on, or null when it played at random. */
  bet: Move | null;
  /** Its strongest clue, or why it had none. */
  reason: Phrase;
}
