import type { Asset } from '../schema.ts';

/** One of the games that a concept can start from. */
export interface Starter {
  /** As `--starter` spells it. */
  name: string;
  /** In `templates/`. */
  folder: string;
  /** Completes "a portrait game of". */
  summary: string;
  /** Matches a genre that it suits, in lower case and with spaces between the words. */
  genres: RegExp;
  /** Likewise, but it counts only when no starter's `genres` match. */
  hints?: RegExp;
  /** Each matches a mechanic that it has, spelt in the same way. */
  mechanics: RegExp[];
  /** Besides those of every starter. */
  assets: Asset[];
}

export const primitive = (type: Asset['type'], name: string): Asset => ({
  type,
  name,
  source: 'placeholder',
  origin: 'primitive',
});

export const COMMON_ASSETS: Asset[] = [
  primitive('background', 'backdrop'),
  primitive('effect', 'sparks'),
  { type: 'music', name: 'theme', source: 'res://Assets/Audio/hub_theme.ogg', origin: 'baked' },
  { type: 'sound', name: 'effects', source: 'res://Assets/Audio/brawl', origin: 'baked' },
];

export const COMMON_MECHANICS = [/^((high|best) )?(score|scoring|points)$/, /^(game over|restart)$/];
