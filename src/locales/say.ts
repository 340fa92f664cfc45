import { FluentBundle, FluentNumber, FluentResource } from '@fluent/bundle';
import type { FluentFunction, FluentVariable } from '@fluent/bundle';
import type { Catalogue } from '../shared/language';
import type { Phrase, PlainCode } from '../shared/phrase';
import { isolatePieces } from './direction';
import englishText from './en.ftl?raw';
import { formatNumber } from './format';

/** Ports and scores stay plain digits. A message asks for a formatted quantity with NUMBER(). */
class PlainNumber extends FluentNumber {
  override toString(): string {
    return String(this.value);
  }
}

/** A number that is written by the system's regional format, and counted by the language's rules. */
class Quantity extends FluentNumber {
  override toString(): string {
    return formatNumber(this.value, this.opts);
  }
}

const NUMBER: FluentFunction = ([value], options) => {
  const named = Object.entries(options).map(([name, option]) => [name, option.valueOf()]);
  return new Quantity(Number(value?.valueOf()), Object.fromEntries(named));
};

function bundleOf({ tag, text }: Catalogue): FluentBundle {
  // Fluent would put its isolating marks round every value, scores and addresses too.
  const bundle = new FluentBundle(tag, { useIsolating: false, functions: { NUMBER } });
  bundle.addResource(new FluentResource(text));
  return bundle;
}

let parsedEnglish: FluentBundle | undefined;
/** A start in another language never parses it. */
const english = (): FluentBundle => (parsedEnglish ??= bundleOf({ tag: 'en', text: englishText }));
let translation: FluentBundle | null = null;
let onSay: () => unknown = () => undefined;

/** Sets the language of `say`. Null is English. */
export function speak(catalogue: Catalogue | null): void {
  translation = catalogue && bundleOf(catalogue);
}

/** Lets the window note what it must draw again when the language changes. */
export function watchSay(listener: () => unknown): void {
  onSay = listener;
}

/** The words for each phrase, one sentence after another. */
export function say(...phrases: (Phrase | PlainCode)[]): string {
  onSay();
  return sentences(translation ?? english(), phrases.map(withIsolates));
}

/** Names stay bare, since they stand in test ids' text. The page isolates them with <bdi>. */
function withIsolates(phrase: Phrase | PlainCode): Phrase | PlainCode {
  if (typeof phrase === 'string') return phrase;
  const entries = Object.entries<string | number>(phrase).map(([key, value]) => [
    key,
    typeof value === 'string' && key !== 'name' && key !== 'other' ? isolatePieces(value) : value,
  ]);
  return Object.fromEntries(entries) as Phrase;
}

/** For what helpers and developers read, whatever the player's language. */
export function sayInEnglish(...phrases: (Phrase | PlainCode)[]): string {
  return sentences(english(), phrases);
}

function sentences(bundle: FluentBundle, phrases: (Phrase | PlainCode)[]): string {
  const gap = phrases.length > 1 ? format(bundle, { code: 'between-sentences' }) : '';
  return phrases
    .map((phrase) => format(bundle, typeof phrase === 'string' ? { code: phrase } : phrase))
    .join(gap);
}

function format(wanted: FluentBundle, { code, ...values }: Phrase): string {
  // A translation that is still being written can be tried out.
  const bundle = wanted.hasMessage(code) ? wanted : english();
  const pattern = bundle.getMessage(code)?.value;
  if (!pattern) throw new Error(`The catalogue has no message "${code}"`);
  const variables = Object.entries<string | number>(values).map(
    ([name, value]): [string, FluentVariable] => [
      name,
      typeof value === 'number' ? new PlainNumber(value) : value,
    ],
  );
  return bundle.formatPattern(pattern, Object.fromEntries(variables));
}
