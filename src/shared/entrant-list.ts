/** Reads names as they are typed, or pasted from a spreadsheet or a chat. */
import { foldCase } from './fold';
import { MAX_NAME_BYTES, MAX_NAME_LENGTH, parseName } from './name';
import { refuse, type Parsed } from './parsed';
import type { Phrase } from './phrase';
import { MAX_ENTRANTS } from './tournament';

/** A full list of the longest names, with room on each line for a number and other columns. */
export const MAX_LIST_LENGTH = MAX_ENTRANTS * (MAX_NAME_BYTES + 100);

const LINE_END = /[\r\n\v\f\u0085\u2028\u2029]+/;
const INVISIBLE_EDGE = /^[\s\u200b\u200e\u200f\u2060]+|[\s\u200b\u200e\u200f\u2060]+$/g;
const BULLET = /^(?:[-*+–—>]\s+|[•◦▪·・●○‣☐☑]\s*)/u;
const NUMBERED =
  /^(?:[(（[]\p{Nd}+[)）\]]|#\p{Nd}+[.:]?|\p{Nd}+\s*[.．)）:：、,;–—-]|[①-⑳])\s*(?=[^\p{Nd}\s])/u;
const BARE_NUMBER = /^\p{Nd}+\s+(?=\S)/u;
/** A number, a mark, a date or an e-mail address, in a column beside the name. */
const NO_NAME = /^[\p{Nd}\p{P}\s]+$|^\S+@\S+\.\S+$/u;
/** What heads a column of names, in the app's languages. */
const HEADING = new RegExp(
  `^(?:(?:${[
    'names?|(?:first|last|given|family|full|student) ?name|surname|students?|pupils?|players?',
    'namen|vorname|nachname|schüler(?:in(?:nen)?)?|spieler',
    'nombres?|apellidos?|alumnos?|noms?|prénoms?|élèves?|nomes?|sobrenome|alunos?',
    '名前|氏名|姓名|名字|e-?mail|no\\.?|nr\\.?|n[º°]|id|番号|序号',
  ].join('|')})[:：]? ?)+$`,
  'iu',
);

export interface Admission {
  names: string[];
  /** Why any were left out. */
  refusals: Phrase[];
}

const trim = (text: string): string => text.replace(INVISIBLE_EDGE, '');

/** A spreadsheet puts quotes round a cell that has a comma or a quote in it. */
const unquote = (cell: string): string =>
  /^"(?:[^"]|"")*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;

function joinCells(line: string): string {
  const cells = line.split('\t').map(trim).map(unquote).filter(Boolean);
  const words = cells.filter((cell) => !NO_NAME.test(cell));
  return (words.length > 0 ? words : cells).join(' ').replace(/\s+/g, ' ');
}

/** One line is taken as typed, so that "50 Cent" and "1. FC Köln" can play. */
function namesIn(text: string): string[] {
  const lines = text.split(LINE_END).map(joinCells).filter(Boolean);
  if (lines.length < 2) return lines;
  if (HEADING.test(lines[0] ?? '')) lines.shift();
  const isCounted = lines.filter((line) => BARE_NUMBER.test(line)).length > lines.length / 2;
  return lines
    .filter((line) => !/^\p{Nd}+[.)]$|^[-*•]$/u.test(line))
    .map((line) => line.replace(BULLET, '').replace(NUMBERED, ''))
    .map((line) => (isCounted ? line.replace(BARE_NUMBER, '') : line))
    .map((line) => unquote(trim(line).replace(/\s*[,;，、]+$/, '')));
}

export const isSameName = (one: string, other: string): boolean =>
  foldCase(one) === foldCase(other);

const START_OF_NAME = 24;

/** The names in that text which can join those who have `entered`. */
export function admit(text: string, entered: string[]): Admission {
  if (text.length > MAX_LIST_LENGTH) {
    return { names: [], refusals: [{ code: 'paste-too-long', most: MAX_LIST_LENGTH }] };
  }
  const taken = new Set(entered.map(foldCase));
  const lines = namesIn(text);
  const admission: Admission = { names: [], refusals: [] };
  const leftOut: string[] = [];
  for (const line of lines) {
    const name = parseName(line);
    if (!name.ok) {
      const start = parseName(`${[...line].slice(0, START_OF_NAME).join('')}…`);
      if (lines.length > 1 && name.error.code === 'name-blank') continue;
      if (lines.length > 1 && start.ok)
        admission.refusals.push({
          code: 'entrant-too-long',
          name: start.value,
          most: MAX_NAME_LENGTH,
        });
      else admission.refusals.push(name.error);
    } else if (taken.has(foldCase(name.value))) {
      const code = lines.length > 1 ? 'entrant-taken' : 'name-taken';
      admission.refusals.push({ code, name: name.value });
    } else if (taken.size >= MAX_ENTRANTS) {
      leftOut.push(name.value);
    } else {
      taken.add(foldCase(name.value));
      admission.names.push(name.value);
    }
  }
  const [name] = leftOut;
  if (name !== undefined) {
    admission.refusals.unshift({
      code: 'entrants-full',
      most: MAX_ENTRANTS,
      name,
      count: leftOut.length,
    });
  }
  return admission;
}

/** One name, as a guest types it. */
export function admitOne(typed: string, entered: string[]): Parsed<string> {
  const name = parseName(trim(typed).replace(/\s+/g, ' '));
  if (!name.ok) return name;
  if (entered.some((each) => isSameName(each, name.value)))
    return refuse({ code: 'name-taken', name: name.value });
  return entered.length < MAX_ENTRANTS
    ? name
    : refuse({ code: 'tournament-full', most: MAX_ENTRANTS });
}

/** "Random", and then "Random 2". */
export function freeName(wanted: string, entered: string[]): string {
  const taken = new Set(entered.map(foldCase));
  for (let count = 1, stem = [...wanted]; ;) {
    const name = count === 1 ? wanted : `${stem.join('')} ${count}`;
    if (taken.has(foldCase(name))) count++;
    else if (parseName(name).ok) return name;
    else stem = stem.slice(0, -1);
  }
}
