import * as v from 'valibot';
import type { Intent } from '../../shared/intent';
import { parseName } from '../../shared/name';
import { COMPUTERS } from '../../shared/opponent';
import { MOVES, SIDES } from '../../shared/rules';
import { schemaOf } from '../../shared/schema';
import { MAX_PASTE_LENGTH } from '../../shared/typed';
import { GameCount } from '../storage/game-count';
import { SETTING_FIELDS } from '../storage/settings';

// The shapes of what the window may send. Anything else is dropped.

const id = v.pipe(v.string(), v.maxLength(200));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const bestOf = v.nullable(GameCount);
const side = v.exactOptional(v.picklist(SIDES));
const name = v.pipe(v.string(), schemaOf(parseName));

const settingSchemas = Object.entries(SETTING_FIELDS).map(([name, read]) => [
  name,
  v.exactOptional(v.pipe(v.unknown(), schemaOf<unknown, unknown>(read))),
]);
const SettingChanges = v.strictObject(Object.fromEntries(settingSchemas));

export const IntentMessage: v.GenericSchema<unknown, Intent> = v.variant('type', [
  v.object({ type: v.picklist(['rematch', 'leave', 'forget-me', 'cancel']) }),
  v.object({ type: v.picklist(['sw1', 'sw2']), side }),
  v.object({ type: v.picklist(['choose', 'play']), move: v.picklist(MOVES), side }),
  v.object({ type: v.literal('two-players'), bestOf, left: name, right: name }),
  v.object({ type: v.literal('propose'), bestOf }),
  v.object({ type: v.literal('answer-proposal'), accept: v.boolean() }),
  v.object({
    type: v.literal('play-computer'),
    bestOf,
    opponent: v.picklist(COMPUTERS),
  }),
  v.object({ type: v.literal('radio'), on: v.boolean() }),
  v.object({ type: v.literal('invite'), id, bestOf }),
  v.object({
    type: v.literal('connect'),
    // A long paste still gets the address parser's message.
    address: v.pipe(
      v.string(),
      v.transform((text) => text.trim().slice(0, MAX_PASTE_LENGTH)),
    ),
    bestOf,
  }),
  v.object({ type: v.literal('answer'), id, answer: v.picklist(['accept', 'decline', 'ignore']) }),
  v.object({ type: v.literal('change-settings'), settings: SettingChanges }),
  v.object({ type: v.literal('copy-report') }),
  v.object({ type: v.literal('dismiss-notice'), id: count }),
]);

export const PageMessage = v.object({ offset: count, limit: count });
export const GamesMessage = v.object({ matchId: id, page: PageMessage });
export const NoMessage = v.undefined();
export const NameMessage = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, MAX_PASTE_LENGTH)),
);
