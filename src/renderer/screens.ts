/** Where the window is, and the one function that says where it goes next. */
import type { Command, Destination } from '../shared/bridge';
import type { Happening } from '../shared/happening';
import type { Intent } from '../shared/intent';
import type { SpotView } from '../shared/view';

export type DialogName =
  | Exclude<Destination, 'network' | 'ladder' | 'invitation' | 'radio-log'>
  | 'leave'
  | 'change-length'
  | 'signal';

/** One place, with at most one dialog over it and one panel beside it. */
export interface Screen {
  place: 'stage' | 'lobby' | 'ladder';
  dialog: DialogName | null;
  panel: 'radio-log' | null;
}

export const FIRST_SCREEN: Screen = { place: 'stage', dialog: null, panel: null };

/** What happened, or what was pressed. */
export type Input =
  | Happening
  | Command
  | { type: 'open'; what: DialogName }
  | { type: 'close'; what: 'dialog' | 'place' | 'panel' };

export interface Step {
  screen: Screen;
  /** `home` is whatever is in play at that place. */
  focus?: 'home' | 'invitation';
  send?: Intent;
}

/** Their question is about a match, and no longer stands when that has gone. */
const ABOUT_THE_MATCH: (DialogName | null)[] = ['leave', 'change-length', 'signal'];
const STARTS_A_MATCH: (DialogName | null)[] = ['play-computer', 'two-players'];

export function next(screen: Screen, input: Input, view: SpotView): Step {
  const without = (...dialogs: (DialogName | null)[]): Screen =>
    dialogs.includes(screen.dialog) ? { ...screen, dialog: null } : screen;

  switch (input.type) {
    case 'open':
      return open(screen, input.what, view);
    case 'close':
      return close(screen, input.what);
    case 'show-lobby':
      // The command line's invitation may have been accepted while the page was loading.
      return view.radio.pairing ? { screen } : goTo('lobby', { ...screen, dialog: null });
    case 'started':
    case 'paired':
      return goTo('stage', { ...screen, dialog: null });
    case 'restarted':
      return goTo('stage', without(...ABOUT_THE_MATCH, ...STARTS_A_MATCH));
    case 'parted':
      return goTo('lobby', without(...ABOUT_THE_MATCH));
    case 'radio-off':
      return screen.place === 'lobby' ? goTo('stage', screen) : { screen };
    case 'signal-returned':
      return { screen: without('signal') };
    case 'decided':
      return screen.place === 'stage' ? { screen, focus: 'home' } : { screen };
    case 'chose':
    case 'confirmed':
    case 'press-refused':
    case 'revealed':
    case 'proposed':
    case 'radio-on':
    case 'invited':
    case 'invitation-shown':
    case 'address-refused':
    case 'cleared':
      return { screen };
  }
}

/** An ending that the lobby has shown need not be shown again on the stage. */
function goTo(place: Screen['place'], screen: Screen): Step {
  const step: Step = { screen: { ...screen, place }, focus: 'home' };
  const leavesLobby = screen.place === 'lobby' && place !== 'lobby';
  return leavesLobby ? { ...step, send: { type: 'dismiss-ending' } } : step;
}

function open(screen: Screen, what: Destination | DialogName, { radio, stage }: SpotView): Step {
  const show = (dialog: DialogName): Step => ({ screen: { ...screen, dialog } });
  // Another game can start only once this one is left.
  const mustLeaveFirst = radio.pairing !== null && stage.phase !== 'over';
  switch (what) {
    case 'invitation':
      return { screen, focus: 'invitation' };
    case 'radio-log':
      return { screen: { ...screen, panel: screen.panel ? null : what } };
    case 'network': {
      if (mustLeaveFirst) return show('leave');
      const send: Intent = radio.pairing ? { type: 'leave' } : { type: 'radio', on: true };
      return { ...goTo('lobby', { ...screen, dialog: null }), send };
    }
    case 'ladder':
      return mustLeaveFirst ? show('leave') : goTo('ladder', { ...screen, dialog: null });
    case 'play-computer':
    case 'two-players':
      return show(mustLeaveFirst ? 'leave' : what);
    case 'history':
    case 'settings':
    case 'keys':
    case 'leave':
    case 'change-length':
    case 'signal':
      return show(what);
  }
}

function close(screen: Screen, what: 'dialog' | 'place' | 'panel'): Step {
  switch (what) {
    case 'dialog':
      return { screen: { ...screen, dialog: null } };
    case 'place':
      return goTo('stage', screen);
    case 'panel':
      return { screen: { ...screen, panel: null }, focus: 'home' };
  }
}
