import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { HEROES_TRACKS } from '../../assets-src/music/tracks.ts';
import { EFFECTS } from '../../assets-src/sounds/effects.ts';
import { AUDIO_DIR } from './baked.ts';
import { JINGLE, VICTORY_LOOP, check_effects, check_tracks } from './file_checks.ts';

// Decoding takes half a second a track, so decoded_files.slow.test.ts has the other themes and effects.
check_tracks(["Beat'em Up/villain", JINGLE, VICTORY_LOOP]);
check_effects(Object.keys(EFFECTS).filter((_, index) => index % 16 === 0));

describe('the sound of', () => {
  const files = readdirSync(AUDIO_DIR, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ogg'))
    .map((file) => file.replaceAll(path.sep, '/'));
  /** A file belongs to the first part that owns it. */
  const parts = [
    { part: "Heroes vs. Villains' tracks", megabytes: 2.2, owns: (file) => file.slice(0, -4) in HEROES_TRACKS },
    { part: 'the Platformer', megabytes: 1.6, owns: (file) => /^(Platformer|castle)/.test(file) },
    { part: 'Candy Survival', megabytes: 1, owns: (file) => file.startsWith('candy') },
    { part: 'the Runner', megabytes: 1, owns: (file) => file.startsWith('runner') },
    { part: 'everything else', megabytes: 6.5, owns: () => true },
  ];

  test.each(parts)('$part stays under $megabytes MB', ({ part, megabytes }) => {
    const own = files.filter((file) => parts.find(({ owns }) => owns(file)).part === part);
    expect(own.length).toBeGreaterThan(0);
    expect(own.reduce((sum, file) => sum + statSync(path.join(AUDIO_DIR, file)).size, 0)).toBeLessThan(megabytes * 1e6);
  });
});
