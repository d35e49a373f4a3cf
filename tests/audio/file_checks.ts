// What must hold for the committed files, once they are decoded.
import { beforeAll, describe, expect, test } from 'vitest';
import { TRACKS } from '../../assets-src/music/tracks.ts';
import { EFFECTS } from '../../assets-src/sounds/effects.ts';
import { burst_loudness, dc_offset, loudness, peak, seam_kink } from '../../tools/audio/measure.ts';
import { excerpt, mix_into } from '../../tools/audio/signal.ts';
import { read_baked, still_ours } from './baked.ts';

export const JINGLE = "Beat'em Up/victory_jingle";
export const VICTORY_LOOP = "Beat'em Up/victory_loop";

export function check_tracks(scores: string[]): void {
  const names = still_ours(scores);
  const themes = names.filter((name) => name !== JINGLE && name !== VICTORY_LOOP);

  const baked: Record<string, Awaited<ReturnType<typeof read_baked>>> = {};

  beforeAll(async () => {
    for (const name of names) baked[name] = await read_baked(name);
  });

  test.runIf(names.length > 0)('the tracks are within 2 LU of one another, near -16 LUFS', () => {
    const levels = names.map((name) => loudness(baked[name].signal));
    expect(Math.max(...levels) - Math.min(...levels)).toBeLessThan(2);
    expect(Math.abs(levels[0] + 16)).toBeLessThan(1);
  });

  test.each(names)('%s neither clips nor has a DC offset, and is imported with looping off', (name) => {
    expect(peak(baked[name].signal)).toBeLessThan(-1);
    expect(dc_offset(baked[name].signal)).toBeLessThan(0.001);
    expect(baked[name].settings).toMatch(/^loop=false/m);
  });

  describe.each(themes)('%s', (name) => {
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

  test.runIf(names.includes(JINGLE))('the jingle lasts 3.5 s, and starts and ends in silence', () => {
    const { signal, frames } = baked[JINGLE];
    expect(frames / 44_100).toBe(3.5);
    expect(peak(excerpt(signal, 0, 1))).toBeLessThan(-36);
    expect(peak(excerpt(signal, -100))).toBeLessThan(-60);
  });

  test.runIf(names.includes(VICTORY_LOOP))('the victory loop lasts 16.552 s, and its seam does not click', () => {
    const { signal, frames, loop_offset } = baked[VICTORY_LOOP];
    expect(frames / 44_100).toBeCloseTo(16.552, 3);
    expect(loop_offset).toBe(0);
    expect(seam_kink(signal, 0)).toBeLessThan(1);
  });
}

export function check_effects(names: string[]): void {
  test('each effect is mono, at its level, free of clipping and DC, and ends in silence', async () => {
    for (const name of still_ours(names)) {
      const { signal } = await read_baked(name);
      expect.soft(signal.length, `${name}: channels`).toBe(1);
      expect.soft(Math.abs(burst_loudness(signal) - (EFFECTS[name].level - 15)), `${name}: level`).toBeLessThan(1.5);
      expect.soft(peak(signal), `${name}: peak`).toBeLessThan(-0.3);
      expect.soft(dc_offset(signal), `${name}: DC`).toBeLessThan(0.002);
      expect.soft(peak(excerpt(signal, -20)), `${name}: ending`).toBeLessThan(-50);
    }
  });
}
