import { CodeCityLogic } from './code_city_logic';

/** The route's self-test is `code_city_logic`. */
export class _CodeCityBrawlSelftest extends CodeCityLogic {
  passing_line(): string {
    return 'SELFTEST OK';
  }
}
