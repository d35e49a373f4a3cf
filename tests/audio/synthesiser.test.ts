import { describe, expect, test } from 'vitest';
import { SQUARE } from '../../assets-src/music/instruments.ts';
import { TRACKS } from '../../assets-src/music/tracks.ts';
import { type Score, music_track, sound_effect } from '../../tools/audio/index.ts';
import { dc_offset, loudness, peak, seam_kink } from '../../tools/audio/measure.ts';
import { render_score } from '../../tools/audio/mixer.ts';
import { find_clashes } from '../../tools/audio/score/harmony.ts';
import { read_passage } from '../../tools/audio/score/notation.ts';
import { play_note } from '../../tools/audio/synth/voice.ts';

const sine = (hz: number, size: number, frames = 44_100) =>
  Float32Array.from({ length: frames }, (_, frame) => size * Math.sin((2 * Math.PI * hz * frame) / 44_100));

const tune = (line: string, chords = 'C'): Score => ({
  key: 'C major',
  tempo: 240,
  reverb_seconds: 1,
  parts: { lead: { patch: SQUARE, level: 0, reverb: 0.5 } },
  intro: [],
  loop: [{ name: 'verse', chords, lines: { lead: line } }],
});

const bake = async (score: Score) => (await music_track('tune.ogg', score).prepare()).bake();

describe('the meters', () => {
  test('read a full-scale 997 Hz tone in one channel as -3.01 LUFS, as BS.1770 says', () => {
    expect(loudness([sine(997, 1)])).toBeCloseTo(-3.01, 1);
  });

  test('leave rests out of the loudness', () => {
    const with_rest = new Float32Array(20 * 44_100);
    with_rest.set(sine(997, 1, 10 * 44_100));
    expect(Math.abs(loudness([with_rest]) + 3.01)).toBeLessThan(0.15);
  });

  test('find a peak, an offset and a click', () => {
    expect(peak([sine(441, 0.5)])).toBeCloseTo(-6.02, 1);
    expect(dc_offset([sine(441, 0.5).map((sample) => sample + 0.01)])).toBeCloseTo(0.01, 4);
    expect(seam_kink([sine(441, 0.5)], 1000)).toBeLessThan(1);
    expect(seam_kink([sine(441, 0.5)], 1001)).toBeGreaterThan(10);
  });
});

describe('notation', () => {
  test('gives named notes, degrees and chords their pitches and times', () => {
    const score = tune('F#4:4 5 . x:8', 'D Am');
    const notes = read_passage(score.loop, score).notes.map(({ step, pitch }) => `${step}:${pitch}`);
    expect(notes).toEqual(['0:66', '4:69', '8:69', '8:60', '8:64']);
  });

  test.each([
    ['C4:8 E4:4', 'C', 'verse, lead, bar 1: it lasts 12 sixteenths, not 16'],
    ['C4:16 | H4:16', 'C | C', 'verse, lead, bar 2: "H4" is not a note'],
    ['C4:long', 'C', 'the length in "C4:long"'],
    ['C4:16', 'Cweird', 'verse: "Cweird" is not a chord'],
    ['C4:16 | E4:16', 'C | C | C', '2 bars do not fill a section of 3'],
  ])('names the fault in "%s" over "%s"', (line, chords, message) => {
    expect(() => render_score(tune(line, chords))).toThrow(message);
  });

  test('counts twelve sixteenths to the bar of a waltz', () => {
    const waltz = (line: string): Score => ({ ...tune(line, 'C | G'), beats_per_bar: 3 });
    const score = waltz('C4:12 | D4:4 G4:8');
    expect(read_passage(score.loop, score).notes.map(({ step }) => step)).toEqual([0, 12, 16]);
    expect(() => find_clashes(waltz('C4:16'))).toThrow('verse, lead, bar 1: it lasts 16 sixteenths, not 12');
  });

  test('lets a passing note by, but not a held clash or a note outside the key', () => {
    expect(find_clashes(tune('E4 F4 G4:12'))).toEqual([]);
    expect(find_clashes(tune('F4:16'))).toEqual([expect.stringContaining('held a semitone above')]);
    expect(find_clashes(tune('C4:15 Eb4:1'))).toEqual([expect.stringContaining('neither the key nor the chord')]);
  });

  test.each(Object.keys(TRACKS))('%s has no note that clashes with its chord', (name) => {
    expect(find_clashes(TRACKS[name])).toEqual([]);
  });
});

test('a note sounds at its pitch', () => {
  const held = play_note([{ wave: 'saw', envelope: [0.001, 1, 1, 0.01] }], 220, 2)[0].subarray(1000, 45_100);
  expect(held.filter((sample, frame) => sample >= 0 && held[frame - 1] < 0)).toHaveLength(220);
});

test("the echo of a loop's last note rings on at its start", () => {
  const [left] = render_score(tune('.:12 C5:4'));
  expect(peak([left.subarray(8000, 12_000)])).toBeGreaterThan(-45);
});

describe('baking', () => {
  test('gives the same bytes every time', async () => {
    const [first, second] = [await bake(tune('C4:8 E4:8')), await bake(tune('C4:8 E4:8'))];
    expect(Buffer.compare(first.contents[0], second.contents[0])).toBe(0);
  });

  test('refuses a score that makes no sound', async () => {
    await expect(bake(tune('.:16'))).rejects.toThrow('silent');
  });

  test('refuses an effect that cannot reach its level', async () => {
    const job = sound_effect('boom.ogg', { layers: SQUARE, level: 20 });
    await expect((await job.prepare()).bake()).rejects.toThrow('LUFS instead of 5');
  });
});
