import { BrawlWholeRun } from './brawl_support/whole_run';

/** Code City from the hub to its victory screen, with a fifth of the fighting shown. */
export class CodeCitySmoke extends BrawlWholeRun {
  before_each(): void {
    this.shown_one_in = 5;
  }

  async test_the_expert_plays_from_the_hub_to_victory_and_back_to_the_menu(): Promise<void> {
    await this.play_through('code-city', ['stack_overflow', 'zero_day', 'grand_merge_conflict'], 'git_hq');
  }
}
