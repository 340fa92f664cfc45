import { setTimeout as sleep } from 'node:timers/promises';
import type { AppOptions } from '../../test/support/app';
import { probe } from './probe';
import { pss } from './processes';
import { mb, median, medianRatio, type Row } from './report';
import { emptyWindow, spotRps } from './subjects';

const ROUNDS = 9;
const SETTLE_MS = 2000;

/** One app at a time: two would share Electron's pages, and each would seem smaller. */
export async function memory(): Promise<Row[]> {
  const subjectOf = (options: AppOptions) => ({ options, samples: [] as number[] });
  const [empty, ours] = [subjectOf(emptyWindow()), subjectOf(spotRps())];
  const german = subjectOf(spotRps('--lang=de'));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { options, samples } of [empty, ours, german]) {
      const app = await probe(options);
      if (options !== empty.options) {
        await app.open('header .settings', 'dialog[open]');
        await app.open('dialog .head button', 'body:not(:has(dialog))');
        await app.open('header .mode:nth-of-type(4)', '#lobby-title');
      }
      await sleep(SETTLE_MS);
      samples.push(pss(app.process));
      await app.quit();
    }
  }

  function row(measure: string, samples: number[]): Row {
    const ratio = medianRatio(samples, empty.samples);
    return {
      measure,
      ours: `${mb(median(samples))} (${ratio.toFixed(3)}×)`,
      beside: `empty window: ${mb(median(empty.samples))}`,
      goal: { text: 'at most 1.20×', met: ratio <= 1.2 },
    };
  }
  return [
    row('Memory, PSS of all processes, after a dialog and the lobby', ours.samples),
    row('Memory, in German', german.samples),
  ];
}
