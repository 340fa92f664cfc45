/** The window's sentences on a terminal. `locales/say.ts` loads only in a bundle, and this in a checkout too. */
import { readFileSync } from 'node:fs';
import { FluentBundle, FluentNumber, FluentResource } from '@fluent/bundle';
import type { Phrase } from '../shared/phrase';
import { phrasesOf, type ProgramFault } from '../shared/program';

let bundle: FluentBundle | undefined;

function sentenceOf({ code, ...values }: Phrase): string {
  if (!bundle) {
    bundle = new FluentBundle('en', { useIsolating: false });
    const text = readFileSync(new URL('../locales/en.ftl', import.meta.url), 'utf8');
    bundle.addResource(new FluentResource(text));
  }
  const plain = Object.entries<string | number>(values).map(([key, value]) => [
    key,
    typeof value === 'number' ? new FluentNumber(value, { useGrouping: false }) : value,
  ]);
  return bundle.formatPattern(
    bundle.getMessage(code)?.value ?? code,
    Object.fromEntries(plain),
    [],
  );
}

export const english = (...phrases: Phrase[]): string => phrases.map(sentenceOf).join(' ');

/** The program's own lines are marked, so that they cannot pass for ours. */
export function describeFault(name: string, fault: ProgramFault): string {
  const quoted = fault.errorLines.map((line) => `  | ${line}`);
  return [english(...phrasesOf(name, fault)), ...quoted].join('\n');
}
