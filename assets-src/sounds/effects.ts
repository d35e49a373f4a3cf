import { CANDY } from './candy.ts';
import { CASTLE } from './castle.ts';
import { ATTACKS, BOSSES, FALLS, TELEGRAPHS } from './foes.ts';
import type { Sounds } from './foley.ts';
import { HEROES_ATTACKS, HEROES_HITS, HEROES_TELEGRAPHS } from './heroes_vs_villains.ts';
import { HITS, MOVES, SWINGS } from './hoppy.ts';
import { MENUS } from './menus.ts';
import { RUNNER } from './runner.ts';
import { PICKUPS, PROPS, SIGNALS } from './street.ts';

const in_folder = (folder: string, ...sets: Sounds[]): Sounds =>
  Object.fromEntries(sets.flatMap((set) => Object.entries(set)).map(([name, sound]) => [`${folder}/${name}`, sound]));

/** Every sound effect, by the path of its file under Assets/Audio/. */
export const EFFECTS: Sounds = {
  ...in_folder('menus', MENUS),
  ...in_folder('candy', CANDY),
  ...in_folder('castle', CASTLE),
  ...in_folder('runner/effects', RUNNER),
  ...in_folder('brawl', MOVES, SWINGS, HITS, TELEGRAPHS, ATTACKS, FALLS, BOSSES, PROPS, PICKUPS, SIGNALS),
  ...in_folder('brawl', HEROES_TELEGRAPHS, HEROES_ATTACKS, HEROES_HITS),
};
