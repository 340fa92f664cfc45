/** Keeps text that runs from right to left from changing places with what stands beside it. */

/** Unicode's first-strong isolate, and its end. */
const [OPEN, CLOSE] = ['\u2068', '\u2069'];

/** The blocks of the right-to-left scripts, with Arabic digits, and the right-to-left mark. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** What stands between the separators of a path, a file's name or a list. */
const PIECE = /[^\s\\/.,:()]+(?: +[^\s\\/.,:()]+)*/g;

/** Any other text comes back as it is, with no marks. */
export function isolate(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? OPEN + text + CLOSE : text;
}

/** Two such folders in a row would otherwise be drawn in the opposite order. */
export function isolatePieces(text: string): string {
  return text.replace(PIECE, isolate);
}

/** Splits at the marks and drops them. Each part with an odd index was isolated. */
export function splitAtIsolates(text: string): string[] {
  return text.split(new RegExp(`${OPEN}(.*?)${CLOSE}`));
}
