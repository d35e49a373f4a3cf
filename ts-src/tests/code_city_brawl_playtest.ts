import { CodeCitySmoke } from './code_city_smoke';

/** The route's playtest is `code_city_smoke`, with every tick shown. */
export class _CodeCityBrawlPlaytest extends CodeCitySmoke {
  before_each(): void {
    this.shown_one_in = 1;
  }

  passing_line(): string {
    return 'PLAYTEST OK';
  }
}
