// Which starter a concept gets, and which of its mechanics that starter has.
import { BOARD } from './board.ts';
import { CARDS } from './cards.ts';
import { CATCHER } from './catcher.ts';
import { COMMON_MECHANICS, type Starter } from './starter.ts';

/** A blend gets the first that it names: a card puzzle is a card game, and an arcade puzzle a board game. */
export const STARTERS: Starter[] = [CARDS, BOARD, CATCHER];

const spaced = (text: string): string => text.toLowerCase().replace(/[\s_/\p{Pd}]+/gu, ' ');

/** `origin` tells the maker how it was chosen. */
export function starter_for(genre: string, asked_name?: string): { starter: Starter; origin: string } {
  const asked = STARTERS.find(({ name }) => name === asked_name);
  if (asked) return { starter: asked, origin: `${asked.name}, as asked` };
  const words = spaced(genre);
  const suited = STARTERS.find(({ genres }) => genres.test(words)) ?? STARTERS.find(({ hints }) => hints?.test(words));
  const starter = suited ?? CATCHER;
  const others = STARTERS.filter((other) => other !== starter).map(({ name }) => name);
  const reason = suited ? 'from the genre' : 'since the genre suggests no other';
  return { starter, origin: `${starter.name}, ${reason} (--starter also takes ${others.join(' or ')})` };
}

/** An unclear mechanic counts as left to write. */
export function sort_mechanics(starter: Starter, mechanics: string[]): { written: string[]; left: string[] } {
  const patterns = [...starter.mechanics, ...COMMON_MECHANICS];
  const is_written = (mechanic: string): boolean => patterns.some((pattern) => pattern.test(spaced(mechanic)));
  return { written: mechanics.filter(is_written), left: mechanics.filter((mechanic) => !is_written(mechanic)) };
}
