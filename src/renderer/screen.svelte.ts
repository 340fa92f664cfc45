import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import type { Command, Screen } from '../shared/bridge';
import type { BestOf } from '../shared/rules';
import type { View } from '../shared/view';
import { readLayout } from './keys/layout.svelte';
import { refreshRecords } from './rivals.svelte';

export type DialogName =
  Exclude<Screen, 'network' | 'invitation' | 'radio-log'> | 'leave' | 'change-length' | 'signal';
type FocusTarget = 'faceplate' | 'lobby' | 'invitation' | 'final-record';

/** What is open. This, drafts and the focus are all that the window knows by itself. */
export const screen = $state({
  lobby: false,
  radioLog: false,
  isInvited: false,
  /** An invitation has been open outside the lobby, and the player has yet to see how it ended. */
  hasUnreadEnding: false,
  dialog: null as DialogName | null,
  /** How often Clear has been used. What was fetched before is then dropped. */
  clears: 0,
  /** What the command line asked the lobby to offer, in place of what it remembers. */
  asked: null as { bestOf: BestOf } | null,
});

const focusTargets: Partial<Record<FocusTarget, HTMLElement>> = {};
let awaited: FocusTarget | null = null;

export function focusTarget(name: FocusTarget): Attachment<HTMLElement> {
  return (element) => {
    focusTargets[name] = element;
    if (awaited === name) focus(name);
  };
}

/** Waits until the target is drawn, and a dialog in its way has closed. */
export function focus(name: FocusTarget): void {
  awaited = null;
  void tick().then(() => {
    const target = focusTargets[name];
    if (target?.isConnected) target.focus();
    // The lobby's code is loaded when it first opens. An invitation must never take the focus later.
    else if (name === 'lobby') awaited = name;
  });
}

/** Gives the focus to whatever is in play. */
export function focusHome({ play }: View): void {
  focus(screen.lobby ? 'lobby' : play.phase === 'over' ? 'final-record' : 'faceplate');
}

export function setLobby(open: boolean, view: View): void {
  // Kept in the page's history entry, which outlives a reload.
  if (open || screen.lobby)
    history.replaceState({ lobby: open, asked: $state.snapshot(screen.asked) }, '');
  if (open && !screen.lobby) void refreshRecords();
  screen.lobby = open;
  focusHome(view);
}

export function forgetShown(): void {
  screen.clears++;
  void refreshRecords();
}

export function obey({ open, offer }: Command, view: View): void {
  const { radio, play } = view;
  // The command line's invitation was accepted while the page was still loading.
  if (offer !== undefined && radio.pairing) return;
  const startsPlay = open === 'network' || open === 'play-computer' || open === 'two-players';
  if (open === 'invitation') {
    focus('invitation');
  } else if (open === 'radio-log') {
    screen.radioLog = !screen.radioLog;
  } else if (radio.pairing && startsPlay && play.phase !== 'over') {
    // Another game can start only once this one is left.
    screen.dialog = 'leave';
  } else if (open === 'network') {
    if (offer !== undefined) screen.asked = { bestOf: offer };
    window.spot.send(radio.pairing ? { type: 'leave' } : { type: 'radio', on: true });
    screen.dialog = null;
    setLobby(true, view);
  } else {
    screen.dialog = open;
  }
}

/** Opens and closes what a new view calls for. `before` is null when the page has just loaded. */
export function follow(before: View | null, view: View): void {
  const { play, radio } = view;
  screen.isInvited = radio.incoming !== null;
  const isSearching = radio.link === 'searching';
  const isNewMatch = play.matchId !== before?.play.matchId;
  const inviter = ({ radio }: View): unknown => radio.incoming?.id ?? radio.outgoing?.peer?.code;
  if (inviter(view) && inviter(view) !== (before && inviter(before))) void refreshRecords();
  if (isNewMatch && view.right) void readLayout();
  if (!before) {
    const saved = history.state as Pick<typeof screen, 'lobby' | 'asked'> | null;
    screen.asked = saved?.asked ?? null;
    return setLobby(isSearching && saved?.lobby === true, view);
  }

  const isAboutThisMatch = ['leave', 'change-length', 'signal'].includes(screen.dialog ?? '');
  if (isNewMatch && (radio.pairing || isAboutThisMatch)) screen.dialog = null;
  if (screen.dialog === 'signal' && radio.link !== 'lost') screen.dialog = null;

  if (isSearching && before.radio.pairing) setLobby(true, view);
  else if (isNewMatch || (radio.link === 'off' && before.radio.link !== 'off'))
    setLobby(false, view);
  else if (play.phase === 'over' && before.play.phase !== 'over' && !screen.lobby)
    focus('final-record');
}
