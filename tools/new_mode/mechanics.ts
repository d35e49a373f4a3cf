// Sorts a concept's mechanics into those that the starter game has, and those left to write. An unclear one counts as left to write.

const WRITTEN = [
  /^(move|movement|moving|run|running|steer)( (left (and |or )?right|sideways))?$/,
  /^(tap to )?(jump|jumping|hop)$/,
  /^(catch|catching|collect|collecting|avoid|avoiding)( (falling )?[a-z]+s)?$/,
  /^(dodge|dodging) (falling )?[a-z]+s$/,
  /^((high|best) )?(score|scoring|points)$/,
  /^(lives|hearts|game over|restart|(difficulty|speed) ramp)$/,
];

export function sort_mechanics(mechanics: string[]): { written: string[]; left: string[] } {
  const is_written = (mechanic: string): boolean =>
    WRITTEN.some((pattern) => pattern.test(mechanic.toLowerCase().replace(/[\s_/-]+/g, ' ')));
  return { written: mechanics.filter(is_written), left: mechanics.filter((mechanic) => !is_written(mechanic)) };
}
