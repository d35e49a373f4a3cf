import { type TrialRun } from './room_trial';

export interface ThreatTally {
  name: string;
  hearts: int;
}

/** What the runs of a `BrawlRoomTrial` add up to. */
export class BrawlTrialSummary {
  runs: TrialRun[] = [];

  count(result: string): int {
    return this.runs.filter((run) => run.result === result).length;
  }

  /** Hearts lost in a run, won or not. */
  mean_damage(): float {
    const total = this.runs.reduce((sum: int, run): int => sum + run.hurt_by.length, 0);
    return total / Math.max(1, this.runs.length);
  }

  unhurt_wins(): int {
    return this.runs.filter((run) => run.result === 'won' && run.hurt_by.length === 0).length;
  }

  /** The length of each run that was won, shortest first. A defeat says nothing of how long the room is. */
  winning_ticks(): int[] {
    const ticks = this.runs.filter((run) => run.result === 'won').map((run): int => run.ticks);
    return ticks.toSorted((first, second) => first - second);
  }

  /** The threat that did most comes first. */
  damage_by_threat(): ThreatTally[] {
    const tallies: ThreatTally[] = [];
    for (const name of this.runs.flatMap((run) => run.hurt_by)) {
      const tally = tallies.find((known) => known.name === name);
      if (tally === undefined) tallies.push({ name, hearts: 1 });
      else tally.hearts += 1;
    }
    return tallies.toSorted((first, second) => second.hearts - first.hearts);
  }
}
