import { Simulation, type GameEvent } from '../../ts-src/core/simulation.ts';
import type { BotRun } from './bot_run.ts';

export type Counts = Record<string, number>;
type TraceEvent = GameEvent & { district?: number; number?: number; by?: string };

export interface Spread {
  least: number;
  median: number;
  most: number;
}

export interface Summary {
  runs: number;
  wins: number;
  stuck: number;
  stuck_seeds: number[];
  /** Over all runs, since some games cannot be won. */
  minutes: Spread | null;
  score: Spread | null;
  /** Of the winning runs; null when there are none. */
  win_minutes: Spread | null;
  win_score: Spread | null;
  win_enemies: Spread | null;
  defeats_by_encounter: Counts;
  hurts_by_encounter: Counts;
  hurts_by_source: Counts;
  /** How many runs got to each encounter, and how long they spent there on average. */
  visits_by_encounter: Counts;
  seconds_by_encounter: Counts;
}

/** Adds runs up one at a time, so that their events need not be kept. */
export class Tally {
  private readonly runs: { minutes: number; score: number }[] = [];
  private readonly wins: { minutes: number; score: number; enemies: number }[] = [];
  private readonly stuck_seeds: number[] = [];
  private readonly defeats_by_encounter: Counts = {};
  private readonly hurts_by_encounter: Counts = {};
  private readonly hurts_by_source: Counts = {};
  private readonly visits_by_encounter: Counts = {};
  private readonly ticks_by_encounter: Counts = {};

  add(run: BotRun): void {
    let encounter = '';
    let entry_tick = 0;
    let enemies = 0;
    for (const event of run.events as TraceEvent[]) {
      if (event.type === 'encounter') {
        this.count_visit(encounter, event.tick - entry_tick);
        encounter = `${event.district}-${event.number}`;
        entry_tick = event.tick;
      }
      if (event.type === 'spawn') enemies += 1;
      if (event.type !== 'hurt') continue;
      count(this.hurts_by_encounter, encounter);
      count(this.hurts_by_source, event.by ?? 'unknown');
    }
    this.count_visit(encounter, run.ticks - entry_tick);
    const minutes = Number((run.ticks / Simulation.TICKS_PER_SECOND / 60).toFixed(2));
    this.runs.push({ minutes, score: run.score });
    if (run.result === 'victory') this.wins.push({ minutes, score: run.score, enemies });
    else if (run.result === 'defeat') count(this.defeats_by_encounter, encounter);
    else this.stuck_seeds.push(run.seed);
  }

  summary(): Summary {
    const seconds = Object.entries(this.ticks_by_encounter).map(([encounter, ticks]) => [
      encounter,
      Math.round(ticks / this.visits_by_encounter[encounter] / Simulation.TICKS_PER_SECOND),
    ]);
    return {
      runs: this.runs.length,
      wins: this.wins.length,
      stuck: this.stuck_seeds.length,
      stuck_seeds: this.stuck_seeds,
      minutes: spread(this.runs.map((run) => run.minutes)),
      score: spread(this.runs.map((run) => run.score)),
      win_minutes: spread(this.wins.map((win) => win.minutes)),
      win_score: spread(this.wins.map((win) => win.score)),
      win_enemies: spread(this.wins.map((win) => win.enemies)),
      defeats_by_encounter: by_name(this.defeats_by_encounter),
      hurts_by_encounter: by_name(this.hurts_by_encounter),
      hurts_by_source: by_name(this.hurts_by_source),
      visits_by_encounter: by_name(this.visits_by_encounter),
      seconds_by_encounter: by_name(Object.fromEntries(seconds)),
    };
  }

  private count_visit(encounter: string, ticks: number): void {
    if (encounter === '') return;
    count(this.visits_by_encounter, encounter);
    this.ticks_by_encounter[encounter] = (this.ticks_by_encounter[encounter] ?? 0) + ticks;
  }
}

export function describe_summary(summary: Summary): string {
  const range_of = (values: Spread | null): string =>
    values === null ? 'none' : `${values.least} to ${values.most}, median ${values.median}`;
  const list_of = (counts: Counts): string =>
    Object.entries(counts)
      .map(([name, amount]) => `${name}: ${amount}`)
      .join(', ') || 'none';
  const stuck_seeds = summary.stuck === 0 ? '' : ` (seeds ${summary.stuck_seeds.join(', ')})`;
  return [
    `Wins             ${summary.wins} of ${summary.runs} (${((100 * summary.wins) / summary.runs).toFixed(1)}%)`,
    `Stuck            ${summary.stuck}${stuck_seeds}`,
    `Minutes per run  ${range_of(summary.minutes)}`,
    `Score per run    ${range_of(summary.score)}`,
    `Minutes per win  ${range_of(summary.win_minutes)}`,
    `Score per win    ${range_of(summary.win_score)}`,
    `Enemies per win  ${range_of(summary.win_enemies)}`,
    `Defeats in       ${list_of(summary.defeats_by_encounter)}`,
    `Hurt in          ${list_of(summary.hurts_by_encounter)}`,
    `Hurt by          ${list_of(summary.hurts_by_source)}`,
  ]
    .filter((line) => !/ {2}(none|0 to 0, median 0)$/.test(line))
    .join('\n');
}

function count(counts: Counts, name: string): void {
  // A game without encounters has nothing to list them by.
  if (name !== '') counts[name] = (counts[name] ?? 0) + 1;
}

function by_name(counts: Counts): Counts {
  return Object.fromEntries(Object.entries(counts).toSorted(([first], [second]) => (first < second ? -1 : 1)));
}

function spread(values: number[]): Spread | null {
  if (values.length === 0) return null;
  const sorted = values.toSorted((first, second) => first - second);
  return { least: sorted[0], median: sorted[sorted.length >> 1], most: sorted[sorted.length - 1] };
}
