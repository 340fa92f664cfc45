import { asText } from './as-text';

const KEPT_BYTES = 8192;
/** Enough to reach the message of a Node or Java error, which stands above its stack. */
const SHOWN_LINES = 8;
const SHOWN_LENGTH = 200;
/** The frames of Node's own modules, and its version, say nothing of the program. */
const NODE_ITSELF = /^\s+at (.*\()?node:|^Node\.js v\d/;

/** The end of what a program has written to standard error. */
export class ErrorTail {
  private bytes = Buffer.alloc(0);

  add(chunk: Buffer): void {
    this.bytes = Buffer.concat([this.bytes, chunk.subarray(-KEPT_BYTES)]).subarray(-KEPT_BYTES);
  }

  lines(): string[] {
    return this.bytes
      .toString()
      .split(/[\r\n]/)
      .map((line) => asText(line, SHOWN_LENGTH))
      .filter((line) => line !== '' && !NODE_ITSELF.test(line))
      .slice(-SHOWN_LINES);
  }
}
