// The patterns in which threats release their shots.
import { Heading } from './specs';

export const AHEAD: Heading[] = [{ forward: 1, down: 0 }];
export const BOTH_WAYS: Heading[] = [
  { forward: 1, down: 0 },
  { forward: -1, down: 0 },
];
export const SPREAD: Heading[] = [
  { forward: 0.93, down: -0.37 },
  { forward: 1, down: 0 },
  { forward: 0.93, down: 0.37 },
];
export const CROSS: Heading[] = [
  { forward: 1, down: 0 },
  { forward: -1, down: 0 },
  { forward: 0, down: 0.7 },
  { forward: 0, down: -0.7 },
];
