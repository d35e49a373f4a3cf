import { CodeCitySmoke } from './code_city_smoke';

/** The route's playtest is `code_city_smoke`. */
export class _CodeCityBrawlPlaytest extends CodeCitySmoke {
  passing_line(): string {
    return 'PLAYTEST OK';
  }
}
