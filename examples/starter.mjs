// Plays what beats the other side's favourite move.
import { createInterface } from 'node:readline';

const BEATS = { R: 'P', P: 'S', S: 'R' };
let seen = { R: 0, P: 0, S: 0 };

console.log('R'); // Move first, then read.
for await (const line of createInterface({ input: process.stdin })) {
  if (line === 'new') seen = { R: 0, P: 0, S: 0 };
  else seen[line] += 1;
  const [favourite] = ['S', 'R', 'P'].sort((a, b) => seen[b] - seen[a]);
  console.log(BEATS[favourite]);
}
