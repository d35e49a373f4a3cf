import { HeroesLogic } from './heroes_vs_villains_logic';

/** The route's self-test is `heroes_vs_villains_logic`. */
export class _HeroesSelftest extends HeroesLogic {
  passing_line(): string {
    return 'SELFTEST OK';
  }
}
