import type { LastPosition, PairingEnd } from '../../../shared/ending';
import type { HistoryEntry, MatchInfo } from '../../../shared/history';
import type { Press } from '../../../shared/intent';
import { randomHex, type Random } from '../../../shared/random';
import type { BestOf, Game, Move } from '../../../shared/rules';
import type { LedColor, PlayView } from '../../../shared/view';
import { leds, nextBlinkEdge, type Scene } from '../../game/leds';
import { Match } from '../../game/match';
import type { Opponent, OpponentEvent } from './opponent';

export interface TableServices {
  random: Random;
  record(entry: HistoryEntry): void;
}

/** What the opponent has shown of itself in this match. */
type Notes = Pick<PlayView, 'seal' | 'lastSeal' | 'forecast' | 'foreseen' | 'rematch'>;

const NO_NOTES: Notes = {
  seal: null,
  lastSeal: null,
  forecast: null,
  foreseen: 0,
  rematch: { mine: false, theirs: false },
};

/** One match after another against one opponent, from one player's side. */
export class Table {
  private current!: Match;
  private info!: MatchInfo;
  private notes = NO_NOTES;
  /** The match as History has it, and how many of its games. */
  private recorded!: { match: MatchInfo; gameCount: number };

  constructor(
    private readonly opponent: Opponent,
    bestOf: BestOf,
    private readonly services: TableServices,
  ) {
    this.begin(bestOf);
  }

  get match(): Match {
    return this.current;
  }

  press(press: Press, now: number): void {
    const { match } = this;
    if (this.opponent.proposal?.state === 'mine') return match.giveHint('proposal-open');
    if (press.type === 'sw2') match.cycle(now);
    if (press.type === 'choose' || press.type === 'play') match.choose(press.move, now);
    const locked = (press.type === 'sw1' || press.type === 'play') && match.confirm(now);
    if (locked) this.opponent.confirm(locked);
  }

  askRematch(now: number): void {
    const isHeld = this.notes.rematch.mine || this.opponent.proposal?.state === 'mine';
    if (isHeld || this.match.phase(now) !== 'over') return;
    this.opponent.askRematch();
    this.agree({ mine: true });
  }

  hearOpponent(now: number): void {
    for (const event of this.opponent.takeEvents()) this.hear(event, now);
  }

  /** Notes why a pairing stopped a match short. Leaving never awards a win. */
  leave(parting: PairingEnd | null, unanswered: Move | null): LastPosition {
    const { score, decided } = this.match;
    const { match, gameCount } = this.recorded;
    const cutShort = gameCount > 0 && !decided;
    if (parting && (unanswered || parting === 'false-reveal' || cutShort)) {
      this.services.record({ type: 'parting', match, parting, unanswered });
    }
    const unrevealed = unanswered !== null && parting !== 'false-reveal';
    return { score, decided, unrevealed };
  }

  /** The rest of a match has no result without its start, so History gets it as free play. */
  clear({ keepsScore }: { keepsScore: boolean }): void {
    if (this.match.gameCount === 0) return;
    if (!keepsScore) this.match.forgetGames();
    this.notes = { ...this.notes, forecast: null, ...(!keepsScore && { foreseen: 0 }) };
    const id = randomHex(this.services.random, 8);
    this.recorded = { match: { ...this.info, id, bestOf: null }, gameCount: 0 };
  }

  dropForecast(): void {
    this.notes = { ...this.notes, forecast: null };
  }

  deadline(now: number): number {
    return nextBlinkEdge(this.match.scene(now), now);
  }

  view(now: number, hideMove: boolean): { leds: LedColor[]; play: PlayView } {
    const { match, info } = this;
    const scene = match.scene(now);
    const hidden = hideMove && scene.kind !== 'result' && scene.move !== null;
    const shown: Scene = hidden ? { ...scene, move: null } : scene;
    const move = scene.kind === 'result' ? scene.game.mine : scene.move;
    const play: PlayView = {
      matchId: info.id,
      opponent: info.opponent,
      bestOf: info.bestOf,
      phase: match.phase(now),
      move: hidden ? 'hidden' : move,
      theyConfirmed: scene.kind === 'they-confirmed',
      score: match.score,
      gameCount: match.gameCount,
      games: match.games,
      highlights: match.highlights,
      hint: match.hint,
      proposal: this.opponent.proposal ?? null,
      ...this.notes,
    };
    return { leds: leds(shown, now), play };
  }

  private hear(event: OpponentEvent, now: number): void {
    const { match, notes } = this;
    switch (event.type) {
      case 'confirmed':
        this.notes = { ...notes, seal: event.seal ?? null };
        return match.opponentConfirmed(now);
      case 'revealed': {
        const { move, forecast = null } = event;
        const game = match.opponentRevealed(move, now);
        const foreseen = notes.foreseen + Number(forecast?.bet === game.mine);
        this.notes = { ...notes, seal: null, lastSeal: notes.seal, forecast, foreseen };
        return this.record(game);
      }
      case 'rematch':
        return match.decided ? this.agree({ theirs: true }) : undefined;
      case 'new-match':
        return this.begin(event.bestOf);
    }
  }

  private record(game: Game): void {
    this.recorded.gameCount++;
    this.services.record({ type: 'game', match: this.recorded.match, game });
  }

  private agree(asked: Partial<PlayView['rematch']>): void {
    const rematch = { ...this.notes.rematch, ...asked };
    this.notes = { ...this.notes, rematch };
    if (rematch.mine && rematch.theirs) this.begin(this.info.bestOf);
  }

  private begin(bestOf: BestOf): void {
    this.current = new Match(bestOf);
    this.info = { id: randomHex(this.services.random, 8), opponent: this.opponent.info, bestOf };
    this.recorded = { match: this.info, gameCount: 0 };
    this.notes = NO_NOTES;
  }
}
