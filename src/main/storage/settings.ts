import * as v from 'valibot';
import { parseBestOf } from '../../shared/best-of';
import {
  DEFAULT_KEYS,
  DEFAULT_TWO_PLAYER_KEYS,
  keyMapProblem,
  twoPlayerKeysProblem,
} from '../../shared/keys';
import type { KeyAction, KeyMap, TwoPlayerKeys } from '../../shared/keys';
import { parseName } from '../../shared/name';
import { COMPUTERS } from '../../shared/opponent';
import { accept, refuse, type Parsed } from '../../shared/parsed';
import { MAX_BEST_OF } from '../../shared/rules';
import { schemaOf } from '../../shared/schema';
import { THEMES, type Settings } from '../../shared/settings';
import { decodeText, DiskError } from './disk';
import { fieldReader, type FileKind } from './file-kind';
import type { Folder } from './folder';
import { GameCount } from './game-count';
import { JsonFile } from './json-file';

const DEFAULTS: Omit<Settings, 'name'> = {
  language: null,
  keys: DEFAULT_KEYS,
  keysOn: true,
  sound: true,
  theme: 'system',
  hideMove: false,
  quickPlay: false,
  radioAtStart: false,
  bestOf: 3,
  freePlay: false,
  opponent: 'random',
  offer: null,
  leftName: null,
  rightName: null,
  twoPlayerLength: 3,
  twoPlayerKeys: DEFAULT_TWO_PLAYER_KEYS,
};

// What a person writes by hand may have quotes that JSON does not need, and capitals.
const Word = v.pipe(v.string(), v.trim(), v.toLowerCase());
const Switch = v.union([v.boolean(), v.pipe(Word, v.parseJson(), v.boolean())]);
const Games = v.union([GameCount, v.pipe(v.string(), schemaOf(parseBestOf))]);
const Theme = v.pipe(Word, v.picklist(THEMES));
const Language = v.union([
  v.null(),
  v.pipe(
    Word,
    v.literal('system'),
    v.transform(() => null),
  ),
  v.pipe(v.string(), v.trim(), v.regex(/^[a-z]{2,3}([_-][a-z\d]{2,8}){0,4}$/i)),
]);

const readSwitch = fieldReader(Switch, { code: 'field-switch' });

/** A list of keys. One key needs no brackets, and a key that is there twice counts once. */
function listOf(key: v.GenericSchema<unknown, string>): v.GenericSchema<unknown, string[]> {
  return v.pipe(
    v.union([v.array(key), key]),
    v.transform((keys) => [...new Set([keys].flat())]),
  );
}

function readName(value: unknown): Parsed<string> {
  if (typeof value !== 'string') return refuse({ code: 'field-name-quotes' });
  return value.includes('\ufffd') ? refuse({ code: 'field-name-encoding' }) : parseName(value);
}

const Key = v.pipe(
  v.union([v.string(), v.number()]),
  v.toString(),
  v.transform((key) => (key.toUpperCase().length === 1 ? key.toUpperCase() : key)),
);
const keysOf = (action: KeyAction) => v.optional(listOf(Key), DEFAULT_KEYS[action]);
const KeyLists = v.strictObject({
  sw1: keysOf('sw1'),
  sw2: keysOf('sw2'),
  rock: keysOf('rock'),
  paper: keysOf('paper'),
  scissors: keysOf('scissors'),
});

function readKeys(value: unknown): Parsed<KeyMap> {
  const lists = v.safeParse(KeyLists, value);
  if (!lists.success || Array.isArray(value)) return refuse({ code: 'field-keys' });
  const problem = keyMapProblem(lists.output);
  return problem ? refuse(problem) : accept(lists.output);
}

const Codes = listOf(v.string());
const CodeLists = v.strictObject({
  sw1: Codes,
  sw2: Codes,
  rock: Codes,
  paper: Codes,
  scissors: Codes,
});

function readTwoPlayerKeys(value: unknown): Parsed<TwoPlayerKeys> {
  const lists = v.safeParse(v.strictObject({ left: CodeLists, right: CodeLists }), value);
  if (!lists.success) return refuse({ code: 'field-two-player-keys' });
  const problem = twoPlayerKeysProblem(lists.output);
  return problem ? refuse(problem) : accept(lists.output);
}

const readLength = fieldReader(v.nullable(Games), { code: 'field-length', most: MAX_BEST_OF });
const readOptionalName = (value: unknown): Parsed<string | null> =>
  value === null ? accept(null) : readName(value);

/** What makes a good setting, whether it comes from the file or from the window. */
export const SETTING_FIELDS: FileKind<Settings>['fields'] = {
  name: readName,
  language: fieldReader(Language, { code: 'field-language' }),
  keys: readKeys,
  keysOn: readSwitch,
  sound: readSwitch,
  theme: fieldReader(Theme, { code: 'field-theme' }),
  hideMove: readSwitch,
  quickPlay: readSwitch,
  radioAtStart: readSwitch,
  bestOf: fieldReader(Games, { code: 'games-range', most: MAX_BEST_OF }),
  freePlay: readSwitch,
  opponent: fieldReader(v.pipe(Word, v.picklist(COMPUTERS)), { code: 'field-opponent' }),
  offer: readLength,
  leftName: readOptionalName,
  rightName: readOptionalName,
  twoPlayerLength: readLength,
  twoPlayerKeys: readTwoPlayerKeys,
};

const SETTINGS: FileKind<Settings> = {
  name: 'settings.json',
  version: 1,
  fields: SETTING_FIELDS,
  defaults: DEFAULTS,
  consequence: () => ({ code: 'settings-defaults' }),
};

/** A remembered name, in a file that is too damaged to parse. */
const HOLDS_A_NAME = /(left|right)Name(?!"\s*:\s*null)/;

export class SettingsStore {
  /** The settings have changed, here or in the file. */
  onChange = (): void => {};
  private readonly file: JsonFile<Settings>;

  /** `newName` is asked if the file has no name, with the language that the file does have. */
  constructor(
    private readonly folder: Folder,
    newName: (language: string | null) => string,
  ) {
    let name: string | undefined;
    this.file = new JsonFile(folder, SETTINGS, (found) => {
      name = found.name ?? name ?? newName(found.language ?? null);
      return { name, ...DEFAULTS };
    });
    this.file.onChange = () => this.onChange();
  }

  get current(): Settings {
    return this.file.kept as Settings;
  }

  change(changes: Partial<Settings>): void {
    this.file.save(changes);
  }

  /** Forgets the names of two players, in set-aside copies too. Throws if any is still there. */
  async forgetOthers(): Promise<void> {
    const { folder } = this;
    const failure = this.file.save({ leftName: null, rightName: null });
    await folder.removeCopies(SETTINGS.name, (path) =>
      HOLDS_A_NAME.test(decodeText(folder.disk.readFileSync(path))),
    );
    if (failure) throw new DiskError(failure);
  }
}
