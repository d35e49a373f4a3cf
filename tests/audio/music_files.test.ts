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
