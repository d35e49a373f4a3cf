import { readdirSync } from 'node:fs';
import path from 'node:path';
import type { Score } from '../../tools/audio/index.ts';
import { CANDY_SURVIVAL } from './candy_survival.ts';
import { GOBLIN_KEEP } from './goblin_keep.ts';
import { HUB } from './hub.ts';
import { MEADOW_MARCH } from './meadow_march.ts';
import { RUNNER } from './runner.ts';
import { VICTORY_JINGLE, VICTORY_LOOP } from './victory.ts';

const FOLDER = new URL('./', import.meta.url);

const FILES = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll(path.sep, '/'))
  .filter((file) => /(^|\/)[^./][^/]*\.ts$/.test(file) && file !== 'tracks.ts')
  .toSorted();

export const READS: string[] = FILES.map((file) => `assets-src/music/${file}`);

/** A score that is its file's default export is a brawler track, and has the file's name. */
async function find_brawler_tracks(files: string[]): Promise<Record<string, Score>> {
  const tracks: Record<string, Score> = {};
  for (const file of files) {
    const { default: score }: { default?: Score } = await import(new URL(encodeURI(file), FOLDER).href);
    if (score === undefined) continue;
    const name = `Beat'em Up/${path.basename(file, '.ts')}`;
    if (name in tracks) throw new Error(`music/${file}: another score has this file name`);
    tracks[name] = score;
  }
  return tracks;
}

export const HEROES_TRACKS = await find_brawler_tracks(FILES.filter((file) => file.startsWith('heroes_vs_villains/')));

/** Every score, by the path of its file under Assets/Audio/. */
export const TRACKS: Record<string, Score> = {
  hub_theme: HUB,
  candy_survival: CANDY_SURVIVAL,
  'Platformer/meadow_march': MEADOW_MARCH,
  'Platformer/goblin_keep': GOBLIN_KEEP,
  'runner/runner_theme': RUNNER,
  "Beat'em Up/victory_jingle": VICTORY_JINGLE,
  "Beat'em Up/victory_loop": VICTORY_LOOP,
  ...(await find_brawler_tracks(FILES)),
};
