import { HeroesSmoke } from './heroes_vs_villains_smoke';

/** The route's playtest is `heroes_vs_villains_smoke`, with every tick shown. */
export class _HeroesPlaytest extends HeroesSmoke {
  before_each(): void {
    super.before_each();
    this.shown_one_in = 1;
  }

  passing_line(): string {
    return 'PLAYTEST OK';
  }
}
