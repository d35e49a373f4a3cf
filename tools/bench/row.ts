/** One measure beside its baseline. */
export interface Row {
  measure: string;
  /** What was seen, in words. */
  seen: string;
  /** Usually a ratio to the baseline. */
  figure: number;
  unit: string;
  limit: number;
  /** The limit is a floor, not a ceiling. */
  is_floor?: boolean;
  is_skipped?: boolean;
}

/** A row that this computer cannot measure. It does not count as a miss. */
export function skipped_row(measure: string, reason: string): Row {
  return { measure, seen: reason, figure: 0, unit: '', limit: 0, is_skipped: true };
}

export const is_met = (row: Row): boolean => (row.is_floor ? row.figure >= row.limit : row.figure <= row.limit);

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

export function round(value: number): number {
  return value >= 100 ? Math.round(value) : Number(value.toPrecision(3));
}

export function describe_row(row: Row): string {
  if (row.is_skipped) return `skip ${row.measure}: ${row.seen}`;
  const target = `${row.limit}${row.unit} or ${row.is_floor ? 'more' : 'less'}`;
  return `${is_met(row) ? 'ok  ' : 'MISS'} ${row.measure}: ${round(row.figure)}${row.unit}, target ${target} (${row.seen})`;
}
