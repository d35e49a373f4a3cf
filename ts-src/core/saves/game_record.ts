import { Figures } from './figures';

/** The player's bests in one variant of a game, at one difficulty. Nothing here ever goes down. */
export class GameRecord extends RefCounted {
  /** From worst to best, after the blank for a district that has none. */
  static readonly RANKS: string[] = ['', 'D', 'C', 'B', 'A', 'S'];
  static readonly MAX_DISTRICTS: int = 99;
  static readonly MAX_SCORE: int = 2147483647;

  mode: string = '';
  difficulty: string = '';
  variant: string = '';
  /** The furthest district cleared, from 1. */
  cleared: int = 0;
  best_score: int = 0;
  /** The score of the best replay. It can be lower than the best, since a recording ends at the first defeat. */
  replay_score: int = 0;
  /** One for each district, as far as any has a rank. */
  ranks: string[] = [];
  figures: Figures = new Figures();

  constructor(mode: string, difficulty: string, variant: string = 'campaign') {
    super();
    this.mode = mode;
    this.difficulty = difficulty;
    this.variant = variant;
  }

  rank_in(district: int): string {
    return district <= this.ranks.size() ? this.ranks[district - 1] : '';
  }

  clear_district(district: int, rank: string): void {
    this.cleared = maxi(this.cleared, district);
    while (this.ranks.size() < district) this.ranks.append('');
    if (GameRecord.worth_of(rank) > GameRecord.worth_of(this.rank_in(district))) this.ranks[district - 1] = rank;
  }

  note_score(score: int): void {
    this.best_score = clampi(score, this.best_score, GameRecord.MAX_SCORE);
  }

  private static worth_of(rank: string): int {
    for (const index of range(GameRecord.RANKS.size())) {
      if (GameRecord.RANKS[index] === rank) return index;
    }
    return 0;
  }
}
