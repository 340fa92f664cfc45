/** All that goes into the hall, and all that comes out of it. */
import type { DoorStatus, GuestEvent, GuestView, SavedDoor } from '../../shared/guest';
import type { Happening } from '../../shared/happening';
import type { HistoryEntry } from '../../shared/history';
import type { HallIntent } from '../../shared/intent';
import type { Tournament } from './log';
import type { SavedHall } from './saved-hall';

export type HallEvent =
  | HallIntent
  | GuestEvent
  | { type: 'hall-read'; saved: SavedHall }
  /** The history's last tournament, if it has not ended. */
  | { type: 'tournament-read'; tournament: Tournament | null }
  | { type: 'door-status'; status: DoorStatus }
  | { type: 'door-saved'; door: SavedDoor };

export type HallEffect =
  | { type: 'record'; entry: HistoryEntry }
  | { type: 'happened'; happening: Happening }
  | { type: 'save-hall'; changes: Partial<SavedHall> }
  | { type: 'open-door'; saved: SavedDoor | null }
  | { type: 'close-door' }
  | { type: 'pick-network'; ip: string }
  | { type: 'show-guest'; seat: string; view: GuestView };
