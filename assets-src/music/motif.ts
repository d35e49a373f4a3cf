/**
 * Hoppy's bar, which every track quotes: two short hops, a leap to the octave, and a tumble that lands on the fifth.
 * The rhythm and the outline never change; each track gives the six notes in its own key.
 */
export function hoppy_motif(notes: string): string {
  const [first_hop, second_hop, leap, tumble, drop, landing] = notes.split(' ');
  return `${first_hop}:1 .:1 ${second_hop}:1 .:1 ${leap}:3 ${tumble}:3 ${drop}:2 ${landing}:4`;
}

export const bars = (...each: string[]): string => each.join(' | ');

export const REST = '.:16';

/** A line that waits for the last of a section's bars. */
export const in_last_bar = (count: number, bar: string): string => bars(...Array<string>(count - 1).fill(REST), bar);
