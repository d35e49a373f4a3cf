import { type Trait } from '../../content/specs';
import { BrawlArmor } from './armor';
import { BrawlDodge } from './dodge';
import { BrawlFlank } from './flank';
import { BrawlFly } from './fly';
import { BrawlGuard } from './guard';
import { BrawlHeal } from './heal';
import { BrawlParry } from './parry';
import { BrawlPoise } from './poise';
import { BrawlPull } from './pull';
import { BrawlReckless } from './reckless';
import { BrawlRevive } from './revive';
import { BrawlSteal } from './steal';
import { type BrawlTrait } from './trait';
import { BrawlVolatile } from './volatile';

/** An enemy's traits are asked in this order, whatever the order on its row. */
const MAKERS: Record<Trait, () => BrawlTrait> = {
  armor: () => new BrawlArmor(),
  guard: () => new BrawlGuard(),
  parry: () => new BrawlParry(),
  dodge: () => new BrawlDodge(),
  poise: () => new BrawlPoise(),
  flank: () => new BrawlFlank(),
  reckless: () => new BrawlReckless(),
  fly: () => new BrawlFly(),
  heal: () => new BrawlHeal(),
  steal: () => new BrawlSteal(),
  pull: () => new BrawlPull(),
  revive: () => new BrawlRevive(),
  volatile: () => new BrawlVolatile(),
};

export function make_traits(names: Trait[]): BrawlTrait[] {
  const listed = Object.keys(MAKERS) as Trait[];
  return listed.filter((name) => names.includes(name)).map((name) => MAKERS[name]());
}
