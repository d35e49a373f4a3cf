// What a brawler campaign's balance is held to.
import type { Counts, Summary } from './summary.ts';

export interface Target {
  bot: string;
  difficulty: string;
  players: number;
  /** Wins, in percent. */
  least: number;
  most: number;
}

export const TARGETS: Target[] = [
  { bot: 'expert', difficulty: 'normal', players: 1, least: 90, most: 100 },
  { bot: 'expert', difficulty: 'hard', players: 1, least: 40, most: 80 },
  { bot: 'average', difficulty: 'easy', players: 1, least: 85, most: 100 },
  { bot: 'average', difficulty: 'normal', players: 1, least: 35, most: 70 },
  { bot: 'novice', difficulty: 'easy', players: 1, least: 50, most: 100 },
  { bot: 'masher', difficulty: 'normal', players: 1, least: 0, most: 5 },
  { bot: 'expert', difficulty: 'normal', players: 2, least: 90, most: 100 },
];

const WIN_MINUTES = { least: 8, most: 15 };
const MOST_DEATHS_SHARE = 0.3;

/** Each way in which a trial falls short. The difficulty curve is measured with the average bot on Normal. */
export function misses(target: Target, summary: Summary): string[] {
  const found: string[] = [];
  const percent = (100 * summary.wins) / summary.runs;
  if (percent < target.least || percent > target.most)
    found.push(`it wins ${percent}%, outside ${target.least} to ${target.most}%`);
  if (summary.stuck > 0) found.push(`it gets stuck on seeds ${summary.stuck_seeds.join(', ')}`);
  if (target.bot === 'average' && target.difficulty === 'normal') found.push(...curve_misses(summary));
  return found;
}

/** The hearts lost in each district, by a run that goes all the way through it. */
export function damage_by_district({ hurts_by_encounter, visits_by_encounter }: Summary): number[] {
  const districts: Counts = {};
  for (const [encounter, visits] of Object.entries(visits_by_encounter)) {
    const [district] = encounter.split('-');
    districts[district] = (districts[district] ?? 0) + (hurts_by_encounter[encounter] ?? 0) / visits;
  }
  return Object.values(districts).map((hearts) => Number(hearts.toFixed(2)));
}

function curve_misses(summary: Summary): string[] {
  const found: string[] = [];
  const minutes = summary.win_minutes;
  if (minutes !== null && (minutes.least < WIN_MINUTES.least || minutes.most > WIN_MINUTES.most))
    found.push(`its wins take ${minutes.least} to ${minutes.most} minutes`);
  const damage = damage_by_district(summary);
  if (damage.some((hearts, index) => hearts <= damage[index - 1]))
    found.push(`its damage does not rise from district to district: ${damage.join(', ')}`);
  const deaths = summary.runs - summary.wins - summary.stuck;
  for (const encounter of Object.keys(summary.visits_by_encounter).slice(0, -1)) {
    const here = summary.defeats_by_encounter[encounter] ?? 0;
    if (here > MOST_DEATHS_SHARE * deaths) found.push(`${encounter} causes ${here} of its ${deaths} deaths`);
  }
  return found;
}
