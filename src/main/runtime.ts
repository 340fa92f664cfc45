/** Gives one SPOT the real world: the clock, randomness, sockets and a timer. */
import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Character } from '../shared/challenge';
import type { Happening } from '../shared/happening';
import type { HistoryEntry } from '../shared/history';
import type { SpotIntent } from '../shared/intent';
import type { Game } from '../shared/rules';
import type { LogLine, SpotView } from '../shared/view';
import { lookUp } from './sockets/look-up';
import { Sockets } from './sockets/sockets';
import type { Report } from './spot/diagnosis/troubleshooter';
import type { Begun, Effect, Preferences, SpotEvent } from './spot/events';
import { Spot } from './spot/spot';

export type { Preferences };

export interface RuntimeOptions {
  privateKey: Uint8Array;
  preferences: Preferences;
  interfaceName: string | null;
  port: number | null;
  /** Earlier games against the learner, oldest first. */
  pastGames(): Promise<Game[]>;
  /** Returns once the entry is on disk. A result is shown only after that. */
  record(entry: HistoryEntry): void;
  show(view: SpotView, happenings: Happening[]): void;
}

export interface Runtime {
  view(): SpotView;
  dispatch(intent: SpotIntent): void;
  prefer(preferences: Preferences): void;
  challenge(character: Character, begun: Begun | null): void;
  /** The stored key, which could not be read at the start. */
  useKey(privateKey: Uint8Array): void;
  /** History is being cleared, and the SPOT is to forget its games too. */
  clear(): void;
  log(): LogLine[];
  report(): Report;
  /** Tells the other player, and resolves when the sockets are closed. */
  stop(): Promise<void>;
}

export function startRuntime(options: RuntimeOptions): Runtime {
  const { platform } = process;
  const system = platform === 'darwin' || platform === 'win32' ? platform : 'linux';
  const spot = new Spot({ ...options, system, random: randomBytes });
  let view = spot.view(performance.now());
  let sockets: Sockets | null = null;
  let timer: NodeJS.Timeout | undefined;
  let deadline = Infinity;
  let stopping: Promise<void> | null = null;
  let stopped: (() => void) | null = null;

  function feed(event: SpotEvent): void {
    const now = performance.now();
    const effects = spot.step(event, now);
    if (!effects) return;
    effects.forEach(perform);
    wakeAt(stopped && !sockets ? Infinity : spot.deadline(now));
    if (stopped) return sockets ? undefined : stopped();

    const next = spot.view(now);
    const happenings = effects.flatMap((each) => (each.type === 'happened' ? each.happening : []));
    if (happenings.length === 0 && isDeepStrictEqual(next, view)) return;
    view = next;
    options.show(view, happenings);
  }

  function perform(effect: Effect): void {
    switch (effect.type) {
      case 'send':
        return sockets?.send(effect.packet);
      case 'record':
        return options.record(effect.entry);
      case 'happened':
        // It goes out with the view, once every other effect is done.
        return;
      case 'look-up':
        return void lookUp(effect.host, options.interfaceName).then((ip) =>
          feed({ type: 'looked-up', host: effect.host, ip }),
        );
      case 'read-past-games':
        return void options
          .pastGames()
          .then((games) => feed({ ...effect, type: 'past-games', games }));
      case 'sockets':
        sockets?.close();
        sockets = effect.open ? openSockets() : null;
    }
  }

  function openSockets(): Sockets {
    return new Sockets({
      only: options.interfaceName,
      port: options.port,
      onDatagram: (bytes, from) => feed({ type: 'datagram', bytes, from }),
      onNetwork: (network) => feed({ type: 'network', network }),
      onSendError: (packet, error) => feed({ type: 'send-failed', packet, error }),
    });
  }

  function wakeAt(time: number): void {
    if (time === deadline) return;
    clearTimeout(timer);
    deadline = time;
    if (time === Infinity) return;
    const wake = (): void => {
      deadline = Infinity;
      feed({ type: 'tick' });
    };
    // Node counts whole milliseconds from the start of the turn, and so may wake a little early.
    // A deadline can pass during its own step, and Electron warns of a negative delay.
    timer = setTimeout(wake, Math.max(0, Math.ceil(time - performance.now())) + 1);
  }

  return {
    view: () => view,
    dispatch: (intent) => (stopping ? undefined : feed(intent)),
    prefer: (preferences) => feed({ type: 'prefer', preferences }),
    challenge: (character, begun) => feed({ type: 'play-challenge', character, begun }),
    useKey: (privateKey) => feed({ type: 'key', privateKey }),
    clear: () => feed({ type: 'clear' }),
    log: () => spot.radioLog(),
    report: () => spot.report(performance.now()),
    stop: () =>
      (stopping ??= new Promise((resolve) => {
        stopped = resolve;
        feed({ type: 'quit' });
      })),
  };
}
