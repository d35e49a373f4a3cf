export interface Tally {
  passed: number;
  failed: number;
}

export function add_tallies(tallies: Tally[]): Tally {
  return {
    passed: tallies.reduce((sum, tally) => sum + tally.passed, 0),
    failed: tallies.reduce((sum, tally) => sum + tally.failed, 0),
  };
}

export function format_tally({ passed, failed }: Tally): string {
  return `${passed} passed, ${failed} failed`;
}
