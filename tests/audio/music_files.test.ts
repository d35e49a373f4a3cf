import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { HEROES_TRACKS, TRACKS } from '../../assets-src/music/tracks.ts';
import { dc_offset, loudness, peak, seam_kink } from '../../tools/audio/measure.ts';
import { excerpt, mix_into } from '../../tools/audio/signal.ts';
import { AUDIO_DIR, read_baked } from './baked.ts';

const JINGLE = "Beat'em Up/victory_jingle";
const VICTORY_LOOP = "Beat'em Up/victory_loop";
const NAMES = Object.keys(TRACKS);
const THEMES = NAMES.filter((name) => name !== JINGLE && name !== VICTORY_LOOP);

const baked: Record<string, Awaited<ReturnType<typeof read_baked>>> = {};

beforeAll(async () => {
  for (const name of NAMES) baked[name] = await read_baked(name);
});

test('the tracks are within 2 LU of one another, near -16 LUFS', () => {
  const levels = NAMES.map((name) => loudness(baked[name].signal));
  expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(2);
  expect(Math.abs(levels[0] + 16)).toBeLessThan(1);
});

test.each(NAMES)('%s neither clips nor has a DC offset, and is imported with looping off', (name) => {
  expect(peak(baked[name].signal)).toBeLessThan(-1);
  expect(dc_offset(baked[name].signal)).toBeLessThan(0.001);
  expect(baked[name].settings).toMatch(/^loop=false/m);
});

describe.each(THEMES)('%s', (name) => {
  test('lasts a minute or more, and loops whole bars from after its intro', () => {
    const { frames, loop_frame, loop_offset } = baked[name];
    const bar_seconds = (60 * (TRACKS[name].beats_per_bar ?? 4)) / TRACKS[name].tempo;
    const [intro_bars, loop_bars] = [TRACKS[name].intro, TRACKS[name].loop].map(
      (sections) => sections.flatMap((section) => section.chords.split('|')).length,
    );
    expect(frames).toBeGreaterThanOrEqual(60 * 44_100);
    expect(intro_bars).toBeGreaterThan(0);
    expect(loop_offset).toBeGreaterThan(intro_bars * bar_seconds);
    expect(frames - loop_frame).toBe(Math.round(loop_bars * bar_seconds * 44_100));
  });

  test('ends on the same sound that leads up to its loop point, and does not click there', () => {
    const { signal, loop_frame } = baked[name];
    const ending = excerpt(signal, -2000);
    const difference = excerpt(signal, loop_frame - 2000, loop_frame);
    mix_into(difference, ending, -1);
    expect(loudness(difference)).toBeLessThan(loudness(ending) - 10);
    expect(seam_kink(signal, loop_frame)).toBeLessThan(1);
  });
});

test('the jingle lasts 3.5 s, and starts and ends in silence', () => {
  const { signal, frames } = baked[JINGLE];
  expect(frames).toBe(154_350);
  expect(peak(excerpt(signal, 0, 1))).toBeLessThan(-36);
  expect(peak(excerpt(signal, -100))).toBeLessThan(-60);
});

test('the victory loop lasts 16.552 s, and runs round from its end to its start without a click', () => {
  const { signal, frames, loop_offset } = baked[VICTORY_LOOP];
  expect(frames).toBe(729_943);
  expect(loop_offset).toBe(0);
  expect(seam_kink(signal, 0)).toBeLessThan(1);
});

test("Heroes vs. Villains' tracks stay under 2.2 MB, the Platformer's sound under 1.6 MB, each other small game's under 1 MB, and all other sound under 6.5 MB", () => {
  const files = readdirSync(AUDIO_DIR, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ogg'));
  const bytes_of = (some: string[]) => some.reduce((sum, file) => sum + statSync(path.join(AUDIO_DIR, file)).size, 0);
  const heroes_bytes = bytes_of(Object.keys(HEROES_TRACKS).map((name) => `${name}.ogg`));
  expect(heroes_bytes).toBeLessThan(2_200_000);
  const candy_bytes = bytes_of(files.filter((file) => file.startsWith('candy')));
  expect(candy_bytes).toBeLessThan(1_000_000);
  const platformer_bytes = bytes_of(files.filter((file) => /^(Platformer|castle)/.test(file)));
  expect(platformer_bytes).toBeLessThan(1_600_000);
  const runner_bytes = bytes_of(files.filter((file) => file.startsWith('runner')));
  expect(runner_bytes).toBeLessThan(1_000_000);
  expect(bytes_of(files) - heroes_bytes - candy_bytes - runner_bytes - platformer_bytes).toBeLessThan(6_500_000);
});
