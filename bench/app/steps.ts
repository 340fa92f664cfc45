import type { Spot } from '../../test/support/app';

// As text, because it runs in the main process: the longest that a 1 ms timer has had to wait, and
// the most work between two of its turns. The first also has any pause of the machine itself.
export const WATCH_STEPS = `() => {
  const clocks = () => {
    const { user, system } = process.threadCpuUsage();
    return { wall: performance.now(), cpu: (user + system) / 1000 };
  };
  let last = clocks();
  globalThis.longestStep = { wall: 0, cpu: 0 };
  setInterval(() => {
    const now = clocks();
    for (const clock in now) longestStep[clock] = Math.max(longestStep[clock], now[clock] - last[clock]);
    last = now;
  }, 1);
}`;

export interface LongestStep {
  wall: number;
  cpu: number;
}

/** Gives the function that reads the longest step since. */
export async function watchSteps({ app }: Spot): Promise<() => Promise<LongestStep>> {
  await app.evaluate(`(${WATCH_STEPS})()`);
  return () => app.evaluate<LongestStep>('longestStep');
}
