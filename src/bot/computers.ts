import type { Computer } from '../main/computer/computer';
import { createLearner } from '../main/computer/learner';
import { createUniform } from '../main/computer/uniform';
import type { ComputerKind } from '../shared/opponent';
import type { Random } from '../shared/random';

export const CREATORS: Record<ComputerKind, (random: Random) => Computer> = {
  learner: createLearner,
  random: createUniform,
};
