import { readdir, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';

export interface PageFile {
  type: string;
  plain: Buffer;
  /** Browsers take Brotli only over HTTPS. */
  gzipped: Buffer;
}

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.ftl': 'text/plain; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** The built page, by the name that it is served under. No request ever reaches the disk. */
export async function readPageFiles(folder: string, code: string): Promise<Map<string, PageFile>> {
  const files = new Map<string, PageFile>();
  for (const name of await readdir(folder)) {
    const type = TYPES[extname(name)];
    if (!type) continue;
    const bytes = await readFile(join(folder, name));
    const isIndex = name === 'index.html';
    const plain = isIndex ? withBase(bytes, code) : bytes;
    const gzipped = await promisify(gzip)(plain, { level: 9 });
    files.set(isIndex ? '' : name, { type, plain, gzipped });
  }
  return files;
}

/** The address has no slash at its end, and a redirect to add one would cost a round trip. */
function withBase(html: Buffer, code: string): Buffer {
  return Buffer.from(html.toString().replace('<head>', `<head><base href="/${code}/">`));
}
