import { lineOffset, Message, parse, Resource, serialize, Visitor } from '@fluent/syntax';
import type { MessageReference, VariableReference } from '@fluent/syntax';

/** What one message takes from the code, and from other messages. */
class Needs extends Visitor {
  readonly variables = new Set<string>();
  readonly references = new Set<string>();

  visitVariableReference({ id }: VariableReference): void {
    this.variables.add(id.name);
  }

  visitMessageReference({ id }: MessageReference): void {
    this.references.add(id.name);
  }
}

type Messages = Map<string, Needs>;

export function readCatalogue(text: string): { messages: Messages; errors: string[] } {
  const messages: Messages = new Map();
  const errors: string[] = [];
  for (const entry of parse(text, { withSpans: true }).body) {
    const line = lineOffset(text, entry.span?.start ?? 0) + 1;
    if (entry.type === 'Junk') errors.push(`Line ${line} cannot be read.`);
    if (!(entry instanceof Message)) continue;
    if (messages.has(entry.id.name)) errors.push(`"${entry.id.name}" is there twice.`);
    const needs = new Needs();
    needs.visit(entry);
    messages.set(entry.id.name, needs);
  }
  for (const { references } of messages.values()) {
    for (const id of references) if (!messages.has(id)) errors.push(`"${id}" is missing.`);
  }
  return { messages, errors };
}

/** Its own, and those of the messages that it refers to. */
function variablesOf(messages: Messages, id: string): string[] {
  const { variables = [], references = [] } = messages.get(id) ?? {};
  const inherited = [...references].flatMap((other) => variablesOf(messages, other));
  return [...new Set([...variables, ...inherited])];
}

const referredIn = (messages: Messages): Set<string> =>
  new Set([...messages.values()].flatMap(({ references }) => [...references]));

export function declarationOf(messages: Messages): string {
  const lines = [...messages.keys()].map((id) => {
    const fields = variablesOf(messages, id).map((name) => `${name}: string | number`);
    return `  '${id}': ${fields.length > 0 ? `{ ${fields.join('; ')} }` : 'object'};\n`;
  });
  return `// Made from locales/en.ftl by scripts/catalogue.\nexport interface MessageValues {\n${lines.join('')}}\n`;
}

/** The words that code quotes, and how its templates begin: `ending-${…}` gives 'ending-'. */
function stringsIn(source: string): { quoted: Set<string>; prefixes: string[] } {
  const captures = (pattern: RegExp): string[] =>
    [...source.matchAll(pattern)].map(([, text]) => text ?? '');
  return {
    quoted: new Set(captures(/['"`]([\w-]+)['"`]/g)),
    prefixes: captures(/`([\w-]+-)\$\{/g),
  };
}

/**
 * Code uses a message if it quotes its id. It also uses `ending-busy` if it has both the template
 * `ending-${…}` and the string 'busy'.
 */
function usedBy(source: string): (id: string) => boolean {
  const { quoted, prefixes } = stringsIn(source);
  return (id) =>
    quoted.has(id) ||
    prefixes.some((prefix) => id.startsWith(prefix) && quoted.has(id.slice(prefix.length)));
}

export function unusedIn(messages: Messages, source: string): string[] {
  const [isUsed, referred] = [usedBy(source), referredIn(messages)];
  return [...messages.keys()].filter((id) => !isUsed(id) && !referred.has(id));
}

/** The messages that `source` uses, and their parts, each from the first of `texts` that has it. */
export function excerptOf(texts: string[], source: string): string {
  const messages = new Map<string, Message>();
  for (const entry of texts.flatMap((text) => parse(text, {}).body)) {
    if (!(entry instanceof Message) || messages.has(entry.id.name)) continue;
    messages.set(entry.id.name, new Message(entry.id, entry.value));
  }
  const { quoted, prefixes } = stringsIn(source);
  // The rest of a template's id may come over the network, so all that could fit is taken.
  const mayBeUsed = (id: string): boolean =>
    quoted.has(id) || prefixes.some((prefix) => id.startsWith(prefix));
  const ids = new Set([...messages.keys()].filter(mayBeUsed));
  // A set's loop also visits what is added on the way.
  for (const id of ids) {
    const needs = new Needs();
    needs.visit(messages.get(id) ?? new Resource());
    for (const part of needs.references) ids.add(part);
  }
  return serialize(new Resource([...ids].flatMap((id) => messages.get(id) ?? [])), {});
}

const STAYS_IN_ENGLISH = /^(flag|report)-/;

/** A translation has each message that the code uses, with the same values. Any other is a part of one. */
export function misfitsOf(translation: Messages, english: Messages, source: string): string[] {
  const [isUsed, referred] = [usedBy(source), referredIn(translation)];
  const needed = [...english.keys()].filter((id) => isUsed(id) && !STAYS_IN_ENGLISH.test(id));
  const valuesIn = (messages: Messages, id: string): string =>
    variablesOf(messages, id)
      .map((name) => `$${name}`)
      .sort()
      .join(' ') || 'no value';
  const wrong = needed.flatMap((id) => {
    if (!translation.has(id)) return `"${id}" is missing.`;
    const [has, needs] = [valuesIn(translation, id), valuesIn(english, id)];
    return has === needs ? [] : `"${id}" has ${has}, where the English has ${needs}.`;
  });
  const unused = [...translation.keys()].filter((id) => !needed.includes(id) && !referred.has(id));
  return [...wrong, ...unused.map((id) => `Nothing uses "${id}".`)];
}
