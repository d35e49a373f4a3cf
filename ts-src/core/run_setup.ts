/** Everything but the inputs that decides how a run plays out. */
export class RunSetup extends RefCounted {
  static readonly MAX_EXTRA_HEARTS: int = 5;
  static readonly CAMPAIGN: string = 'campaign';

  /** A route, such as `code_city_brawl`. */
  mode: string = '';
  variant: string = RunSetup.CAMPAIGN;
  run_seed: int = 1;
  difficulty: string = 'normal';
  /** Those who are there at the start. */
  players: int = 1;
  /** `DISTRICT` for its run-in, `DISTRICT-ENCOUNTER`, or empty to play from the very beginning. */
  start: string = '';
  /** An assist: added to the difficulty's hearts. */
  extra_hearts: int = 0;

  /** Whether it counts towards the records. */
  is_recorded(): boolean {
    return this.variant !== 'training';
  }
}
