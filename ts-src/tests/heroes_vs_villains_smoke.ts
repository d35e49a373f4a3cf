import { BrawlWholeRun } from './brawl_support/whole_run';

/** Heroes vs. Villains from the hub to its victory screen, with a fifth of the fighting shown. */
export class HeroesSmoke extends BrawlWholeRun {
  before_each(): void {
    this.route = 'heroes_vs_villains';
    this.shown_one_in = 5;
  }

  async test_the_expert_plays_from_the_hub_to_victory_and_back_to_the_menu(): Promise<void> {
    await this.play_through('heroes-vs-villains', ['piggy_banks', 'boiler_belle', 'baron_brolly'], 'parasol');
  }
}
