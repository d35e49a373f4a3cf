import { statSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { HEROES_TRACKS, TRACKS } from '../../assets-src/music/tracks.ts';
import { EFFECTS } from '../../assets-src/sounds/effects.ts';
import { AUDIO_DIR, still_ours } from './baked.ts';
import { JINGLE, VICTORY_LOOP, check_effects, check_tracks } from './file_checks.ts';

// Decoding takes half a second a track, so decoded_files.slow.test.ts has the other themes and effects.
check_tracks(["Beat'em Up/villain", JINGLE, VICTORY_LOOP]);
check_effects(Object.keys(EFFECTS).filter((_, index) => index % 16 === 0));

describe('the sound of', () => {
  const scored = [...Object.keys(TRACKS), ...Object.keys(EFFECTS)];
  const files_like = (pattern: RegExp) => {
    const names = scored.filter((name) => pattern.test(name));
    expect(names.length).toBeGreaterThan(0);
    return still_ours(names).map((name) => `${name}.ogg`);
  };
  const megabytes_of = (file) => statSync(path.join(AUDIO_DIR, file)).size / 1e6;

  test.each([
    { part: 'the Platformer', megabytes: 1.6, pattern: /^(Platformer|castle)/ },
    { part: 'Candy Survival', megabytes: 1, pattern: /^candy/ },
    { part: 'the Runner', megabytes: 1, pattern: /^runner/ },
    { part: "the hub, the menus and the brawler's effects", megabytes: 2, pattern: /^(hub|menus|brawl)/ },
  ])('$part stays under $megabytes MB', ({ pattern, megabytes }) => {
    expect(files_like(pattern).reduce((sum, file) => sum + megabytes_of(file), 0)).toBeLessThan(megabytes);
  });

  test("each brawler track stays under 1.2 MB, or 0.6 MB for Heroes vs. Villains'", () => {
    const tracks = files_like(/^Beat'em Up/);
    expect(tracks.filter((file) => megabytes_of(file) >= (file.slice(0, -4) in HEROES_TRACKS ? 0.6 : 1.2))).toEqual([]);
  });
});
