import { clampi, range } from '../math';
import { RunSetup } from '../run_setup';
import { Figures } from './figures';
import { RunKind } from './run_kind';

/** The player's bests in one kind of run, in one variant of a game, at one difficulty. Nothing here ever goes down. */
export class GameRecord {
  /** From worst to best, after the blank for a stage that has none. */
  static readonly RANKS: string[] = ['', 'D', 'C', 'B', 'A', 'S'];
  static readonly MAX_STAGES: int = 999;
  static readonly MAX_SCORE: int = 2147483647;

  mode: string = '';
  difficulty: string = '';
  variant: string = '';
  kind: RunKind = new RunKind();
  best_score: int = 0;
  /** The best replay's score, for an old file that stores none; 0 when it is not known. */
  replay_score: int = 0;
  /** The ids of the stages that were cleared, in step with `ranks`. */
  cleared: string[] = [];
  ranks: string[] = [];
  figures: Figures = new Figures();

  constructor(mode: string, difficulty: string, variant: string = RunSetup.CAMPAIGN) {
    this.mode = mode;
    this.difficulty = difficulty;
    this.variant = variant;
  }

  /** The name of the figure that holds a level's best time. */
  static time_figure(stage: string): string {
    return `level_${stage}_ticks`;
  }

  key(): string {
    return `${this.mode} ${this.variant} ${this.difficulty} ${this.kind.suffix()}`;
  }

  is_blank(): boolean {
    return this.best_score === 0 && this.cleared.length === 0 && this.figures.is_empty();
  }

  rank_in(stage: string): string {
    const place = this.cleared.indexOf(stage);
    return place < 0 ? '' : this.ranks[place];
  }

  clear_stage(stage: string, rank: string): void {
    if (!this.cleared.includes(stage)) {
      this.cleared.push(stage);
      this.ranks.push('');
    }
    const worth = GameRecord.RANKS.indexOf(rank);
    if (worth > GameRecord.RANKS.indexOf(this.rank_in(stage))) {
      this.ranks[this.cleared.indexOf(stage)] = rank;
    }
  }

  note_score(score: int): void {
    this.best_score = clampi(score, this.best_score, GameRecord.MAX_SCORE);
  }

  merge(stored: GameRecord): void {
    this.note_score(stored.best_score);
    this.replay_score = Math.max(this.replay_score, stored.replay_score);
    for (const place of range(stored.cleared.length)) this.clear_stage(stored.cleared[place], stored.ranks[place]);
    this.figures.merge(stored.figures);
  }
}
