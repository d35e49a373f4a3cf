/** Everything but the inputs that decides how a run plays out. */
export class RunSetup {
  static readonly MAX_EXTRA_HEARTS: int = 5;
  static readonly FULL_SPEED: int = 100;
  static readonly NEWEST_RULES: int = -1;
  static readonly CAMPAIGN: string = 'campaign';

  /** The game's route. */
  mode: string = '';
  variant: string = RunSetup.CAMPAIGN;
  run_seed: int = 1;
  difficulty: string = 'normal';
  /** How many play from the first tick. */
  players: int = 1;
  /** One of the manifest's `starts`, such as `2` or `2-1`; empty to play from the very beginning. */
  start: string = '';
  /** An assist: added to the difficulty's hearts. */
  extra_hearts: int = 0;
  /** An assist, in percent: the slowest that the run was played at. No tick depends on it. */
  game_speed: int = RunSetup.FULL_SPEED;
  /** Set by a replay, to select the rules that it was recorded under. */
  rules_version: int = RunSetup.NEWEST_RULES;
  /** A replay's level files, in the order that `start` counts. Empty for the game's own order. */
  levels: string[] = [];

  copy(): RunSetup {
    const copy = new RunSetup();
    copy.mode = this.mode;
    copy.variant = this.variant;
    copy.run_seed = this.run_seed;
    copy.difficulty = this.difficulty;
    copy.players = this.players;
    copy.start = this.start;
    copy.extra_hearts = this.extra_hearts;
    copy.game_speed = this.game_speed;
    copy.rules_version = this.rules_version;
    copy.levels = this.levels.slice();
    return copy;
  }
}
