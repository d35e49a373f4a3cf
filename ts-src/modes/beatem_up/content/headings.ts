import { Heading } from './specs';

/** The patterns in which threats release their shots. */
export class BrawlHeadings extends RefCounted {
  static readonly AHEAD: Heading[] = [{ forward: 1, down: 0 }];
  static readonly BOTH_WAYS: Heading[] = [
    { forward: 1, down: 0 },
    { forward: -1, down: 0 },
  ];
  static readonly SPREAD: Heading[] = [
    { forward: 0.93, down: -0.37 },
    { forward: 1, down: 0 },
    { forward: 0.93, down: 0.37 },
  ];
  static readonly CROSS: Heading[] = [
    { forward: 1, down: 0 },
    { forward: -1, down: 0 },
    { forward: 0, down: 0.7 },
    { forward: 0, down: -0.7 },
  ];
}
