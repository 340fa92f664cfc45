import { applyEdits, modify } from 'jsonc-parser';
import * as v from 'valibot';
import { accept, refuse, type Parsed } from '../../shared/parsed';
import type { Phrase } from '../../shared/phrase';
import { causeOf, decodeText, DiskError, isMissing } from './disk';
import { damageOf, type Folder } from './folder';
import { readFields, type Field } from './json-fields';

/** The largest of these files is about 1 kB. */
const MAX_KILOBYTES = 64;
const MAX_FAULTS_TOLD = 12;

/** Reads one field's value, as JSON gives it. */
export type FieldReader<T> = (value: unknown) => Parsed<T>;

export function fieldReader<T>(
  schema: v.GenericSchema<unknown, T>,
  problem: Phrase,
): FieldReader<T> {
  return (value) => {
    const result = v.safeParse(schema, value);
    return result.success ? accept(result.output) : refuse(problem);
  };
}

type Fields = Record<string, unknown>;

export interface FileKind<T> {
  name: string;
  /** The format that this version of the app writes. */
  version: number;
  fields: { [Field in keyof T]-?: FieldReader<T[Field]> };
  /** Fields without which the file counts as damaged. */
  required?: (keyof T & string)[];
  /** Tells the player what follows when the file, or a part of it, cannot be used. */
  consequence(kept: Partial<T>): Phrase;
}

/** A small file of named fields, each of which is good or bad by itself. */
export class JsonFile<T extends object> {
  /** The good fields that the file held at the start. */
  readonly kept: Partial<T> = {};
  private readonly unknown = new Map<string, Field>();
  /** What the file holds, once that is well-formed. It is edited, so that comments stay. */
  private saved: { text: string; fields: Fields } | null = null;
  /** The bytes of a damaged file, until they are set aside. */
  private damaged: Buffer | null = null;
  private copy: string | null = null;
  private isOurs = true;

  constructor(
    private readonly folder: Folder,
    private readonly kind: FileKind<T>,
  ) {
    let bytes: Buffer;
    try {
      const path = folder.targetOf(kind.name);
      if (folder.disk.statSync(path).size > MAX_KILOBYTES * 1024) {
        throw new DiskError({ code: 'file-too-large', kilobytes: MAX_KILOBYTES });
      }
      bytes = folder.disk.readFileSync(path);
    } catch (error) {
      if (!isMissing(error)) {
        this.leaveAlone({ code: 'file-unreadable', file: kind.name }, causeOf(error));
      }
      return;
    }
    this.read(bytes);
  }

  save(changed: Partial<T>): void {
    if (!this.isOurs) return;
    const { name, version } = this.kind;
    const fields = { version, ...changed };
    this.folder.save(name, () => {
      this.setAside();
      const text = this.textWith(fields);
      this.folder.replace(name, text);
      this.saved = { text, fields };
    });
  }

  private textWith(fields: Fields): string {
    const { saved } = this;
    if (!saved) {
      // One field to a line, for people who edit the file.
      const unknown = [...this.unknown].map(([name, { value }]) => [name, value]);
      const lines = [...Object.entries(fields), ...unknown]
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => `  ${JSON.stringify(name)}: ${JSON.stringify(value)}`);
      return `{\n${lines.join(',\n')}\n}\n`;
    }
    const options = {
      formattingOptions: { insertSpaces: true, tabSize: 2 },
      // At the end, a new field would come between the last one and its comment.
      getInsertionIndex: (names: string[]) => names.indexOf('version') + 1,
    };
    return Object.entries(fields)
      .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(saved.fields[name]))
      .reduce(
        (text, [name, value]) => applyEdits(text, modify(text, [name], value, options)),
        saved.text,
      );
  }

  private read(bytes: Buffer): void {
    const { name: file } = this.kind;
    const text = decodeText(bytes);
    const { fields, errorLine } = readFields(text);
    const faults = this.sort(fields.filter(({ name }) => name !== 'version'));
    const version = fields.find(({ name }) => name === 'version')?.value;
    if (typeof version !== 'object' && Number(version) > this.kind.version) {
      return this.leaveAlone({ code: 'file-newer', file });
    }
    if (errorLine !== null) faults.unshift({ code: 'file-not-json', line: errorLine });
    if (faults.length > 0) this.repair(bytes, faults.slice(0, MAX_FAULTS_TOLD));
    else this.saved = { text, fields: { version, ...this.kept } };

    const unknown = [...this.unknown.values()]
      .slice(0, MAX_FAULTS_TOLD)
      .map(({ name: field, line }): Phrase => ({ code: 'file-unknown-field', file, field, line }));
    if (unknown.length > 0) this.folder.notify(...unknown);
  }

  /** Sorts fields into good, unknown and bad, and says what is wrong with the bad ones. */
  private sort(found: Field[]): Phrase[] {
    const { fields, required = [] } = this.kind;
    const missing = required.filter((field) => !found.some(({ name }) => name === field));
    const faults = missing.map((field): Phrase => ({ code: 'field-missing', field }));
    for (const { name: field, value, line } of found) {
      if (value === undefined) {
        faults.push({ code: 'field-unreadable', field, line });
      } else if (Object.hasOwn(fields, field)) {
        if (field in this.kept) faults.push({ code: 'field-twice', field, line });
        const parsed = fields[field as keyof T](value);
        if (parsed.ok) this.kept[field as keyof T] = parsed.value;
        else faults.push({ code: 'field-invalid', field, line }, parsed.error);
      } else {
        this.unknown.set(field, { name: field, value, line });
      }
    }
    return faults;
  }

  private repair(bytes: Buffer, faults: Phrase[]): void {
    this.damaged = bytes;
    this.save(this.kept);
    const { name, consequence } = this.kind;
    this.folder.notify(damageOf(name, this.copy), ...faults, consequence(this.kept));
  }

  private setAside(): void {
    if (!this.damaged) return;
    const copy = this.folder.asideName(this.kind.name);
    this.folder.replace(copy, this.damaged);
    this.copy = copy;
    this.damaged = null;
  }

  private leaveAlone(...why: Phrase[]): void {
    this.isOurs = false;
    this.folder.notify(...why, { code: 'file-untouched' }, this.kind.consequence(this.kept));
  }
}
