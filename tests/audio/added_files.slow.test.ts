// The kinds `track` and `sound`, from a maker's file to the baked samples.
import path from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { EFFECTS } from '../../assets-src/sounds/effects.ts';
import type { KindOptions } from '../../tools/added/kind.ts';
import { name_of } from '../../tools/added/audio/sound.ts';
import { burst_loudness, dc_offset, loudness, peak } from '../../tools/audio/measure.ts';
import { type Signal, excerpt } from '../../tools/audio/signal.ts';
import { Dice } from '../../ts-src/core/dice.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';
import { trial_bake } from '../tools/added/trial_bake.ts';
import { decode_baked } from './baked.ts';
import * as make from './recordings.ts';

const { mp3_file, gapless_mp3_file, ogg_file, wav_file, samples_of, sine, smpl_chunk, tone } = make;

type File = Buffer | Promise<Buffer>;

/** The file's name says nothing of its format. */
async function add(kind: string, file: File, options: KindOptions = {}, name = 'test_audio') {
  const given = write_file(path.join(scratch_folder(), 'my take.wav'), await file);
  const { contents, outputs, notes } = await trial_bake(kind, name, given, options);
  const [[bytes], [{ path: output, import_settings }]] = [contents, outputs];
  const signal = await decode_baked(bytes);
  const loop_frame = Math.floor(Number(import_settings!.parameters.loop_offset) * 44_100);
  return { bytes, signal, frames: signal[0].length, loop_frame, output, notes };
}

/** The amplitude of one pitch, and its phase at the first sample. */
function partial(samples: Float32Array, hz: number) {
  const sum = (wave) => samples.reduce((total, x, frame) => total + x * wave((2 * Math.PI * hz * frame) / 44_100), 0);
  const [cosine, sinus] = [sum(Math.cos), sum(Math.sin)];
  return { gain: (2 * Math.hypot(cosine, sinus)) / samples.length, phase: Math.atan2(cosine, sinus) };
}

/** How far any sample near the seam strays from the line through the two before it. Under 0.01 is no click. */
function seam_error(signal: Signal, loop_frame: number): number {
  const errors = signal.flatMap((channel) => {
    const joined = [...channel.subarray(-400), ...channel.subarray(loop_frame, loop_frame + 400)];
    return joined.slice(2).map((next, index) => Math.abs(next - 2 * joined[index + 1] + joined[index]));
  });
  return Math.max(...errors);
}

function noise(seed = 1) {
  const dice = new Dice(seed);
  return () => dice.between(-1, 1);
}

const cover = () =>
  sharp(Buffer.from(Array.from({ length: 30_000 }, noise()).map((value) => 127 * (value + 1))), {
    raw: { width: 100, height: 100, channels: 3 },
  })
    .png()
    .toBuffer();

describe('a track', () => {
  const odd_chunks = [make.riff_chunk('bext', Buffer.alloc(603)), make.riff_chunk('iXML', Buffer.from('<a/>\n'))];
  const at = (rate: number) => tone(2, [440, 660], rate);

  test.each<[string, () => File]>([
    ['an 8-bit WAV at 8 kHz', () => wav_file(at(8000), '8')],
    ['a 16-bit WAV', () => wav_file(at(44_100))],
    ['a 24-bit WAV at 48 kHz, with chunks of odd sizes', () => wav_file(at(48_000), '24', odd_chunks)],
    ['a 32-bit WAV at 192 kHz', () => wav_file(at(192_000), '32')],
    ['a float WAV at 96 kHz', () => wav_file(at(96_000), '32f')],
    ['a 64-bit WAV at 22.05 kHz', () => wav_file(at(22_050), '64f')],
    ['a WAV written to a pipe', () => wav_file(at(44_100)).fill(0xff, 4, 8).fill(0xff, 40, 44)],
    ['an OGG at 48 kHz, with tags', () => ogg_file(at(48_000), ['TITLE=Été', `COVERART=${'A'.repeat(40_000)}`])],
    ['an MP3 with a gapless header', () => gapless_mp3_file(at(48_000))],
    ['an MP3 with tags and a cover', async () => make.with_id3(await gapless_mp3_file(at(44_100)), await cover())],
  ])('from %s keeps its length, pitch and timing, at -16 LUFS, and loops cleanly', async (_, file) => {
    const { signal, frames, loop_frame, output } = await add('track', file());
    expect([output, frames, loop_frame]).toEqual(["Audio/Beat'em Up/test_audio.ogg", 88_200, 0]);
    expect(loudness(signal)).toBeCloseTo(-16, 0);
    for (const [side, hz] of [440, 660].entries()) {
      expect(partial(signal[side], hz).gain).toBeCloseTo(0.17, 1);
      expect(partial(signal[side], hz).phase).toBeCloseTo(1, 1);
    }
    expect(seam_error(signal, 0)).toBeLessThan(0.01);
  });

  test.each([22_050, 44_100, 48_000])("from a bare MP3 at %i Hz loses the encoder's silence", async (rate) => {
    const { signal, frames, notes } = await add('track', mp3_file(at(rate)));
    expect(Math.abs(frames - 88_200)).toBeLessThan(20);
    expect(partial(signal[0], 440).phase).toBeCloseTo(1, 1);
    expect(seam_error(signal, 0)).toBeLessThan(0.01);
    expect(notes).toContain('its end is estimated');
  });

  test('in mono plays on both sides, as loud as one in stereo', async () => {
    const { signal } = await add('track', wav_file(tone(1, [440])));
    expect(signal[1]).toEqual(signal[0]);
    expect(loudness(signal)).toBeCloseTo(-16, 0);
  });

  test('in 5.1 keeps its sides, shares its centre and drops its subwoofer', async () => {
    const pitches = [300, 400, 500, 60, 700, 800];
    const { signal } = await add('track', wav_file(tone(1, pitches), '32f'));
    const heard = signal.map((side) => pitches.filter((hz) => partial(side, hz).gain > 0.02));
    expect(heard.map(String)).toEqual(['300,500,700', '400,500,800']);
  });

  test('at 96 kHz gains no alias of what lies above hearing', async () => {
    const { signal } = await add('track', wav_file(samples_of(1, [(t) => sine(440)(t) + sine(40_100)(t)], 96_000)));
    expect(partial(signal[0], 4000).gain).toBeLessThan(0.0005);
  });

  const hiss = noise();
  test.each<[string, (time: number) => number]>([
    ['very quiet', sine(440, 0.003)],
    ['over full scale', sine(440, 4)],
    ['off centre', (time) => 0.5 + sine(440)(time)],
    ['all drum hits', (time) => hiss() * Math.exp(-(time % 0.5) / 0.012)],
  ])('that is %s comes to -16 LUFS, with no clipping or DC', async (_, wave) => {
    const { signal } = await add('track', wav_file(samples_of(2, [wave]), '32f'));
    expect(Math.abs(loudness(signal) + 16)).toBeLessThan(1);
    expect(peak(signal)).toBeLessThan(-1);
    expect(dc_offset(signal)).toBeLessThan(0.001);
  });

  test('bakes to the same bytes every time', async () => {
    const file = await mp3_file(at(48_000));
    expect(Buffer.compare((await add('track', file)).bytes, (await add('track', file)).bytes)).toBe(0);
  });

  test.each([
    ['hub_theme', 'Audio/hub_theme.ogg'],
    ['goblin_keep', 'Audio/Platformer/goblin_keep.ogg'],
    ['parasol', "Audio/Beat'em Up/parasol.ogg"],
  ])('named %s takes the place of ours', async (name, ours) => {
    const { output, notes } = await add('track', wav_file(tone(1)), {}, name);
    expect(output).toBe(ours);
    expect(notes).not.toContain('To play it');
  });

  test('with a new name comes with the next step', async () => {
    expect((await add('track', wav_file(tone(1)))).notes).toContain("music: 'test_audio'");
  });
});

describe('a loop from 0.5 s to 1.5 s', () => {
  const music = tone(2, [440, 660], 48_000);
  const by_options = { loopStart: '0.5', loopEnd: '1.5' };

  test.each<[string, () => File, KindOptions?]>([
    ['by options', () => wav_file(music), by_options],
    ['by options, in a bare MP3', () => mp3_file(music), by_options],
    ["by options, over the file's marks", () => wav_file(music, '16', [smpl_chunk(9, 999_999)]), by_options],
    ['by a smpl chunk', () => wav_file(music, '16', [smpl_chunk(24_000, 71_999)])],
    ['by LOOPSTART and LOOPLENGTH', () => ogg_file(music, ['LOOPSTART=24000', 'LOOPLENGTH=48000'])],
    ['by LOOP_START and LOOP_END', () => ogg_file(music, ['loop_start=24000', 'LOOP_END=72000'])],
  ])('can be set %s', async (_, file, options) => {
    const { signal, frames, loop_frame, notes } = await add('track', file(), options);
    expect([loop_frame, frames]).toEqual([22_050, 66_150]);
    expect(seam_error(signal, loop_frame)).toBeLessThan(0.01);
    expect(notes).toContain('It loops from 1.5 s back to 0.5 s');
  });
});

test.each([{}, { loopStart: '0.3011' }])('a seam that would click is mended, with %o', async (options) => {
  const { signal, loop_frame } = await add('track', wav_file(tone(1.0011)), options);
  expect(seam_error(signal, loop_frame)).toBeLessThan(0.01);
});

describe('a sound', () => {
  const ping = (hz: number, gain: number) => (time: number) => sine(hz, gain)(time) * Math.exp(-time / 0.08);
  const stereo = samples_of(0.5, [ping(500, 0.05), ping(900, 0.05)], 48_000);

  test.each<[string, () => File]>([
    ['a stereo WAV', () => wav_file(stereo, '24')],
    ['a stereo OGG', () => ogg_file(stereo)],
    ['a stereo MP3', () => mp3_file(stereo)],
    ['sides that cancel', () => wav_file(samples_of(0.5, [ping(500, 0.5), ping(500, -0.5)]))],
    ['a second of silence and then a ping', () => wav_file(samples_of(2, [(t) => (t < 1 ? 0 : ping(500, 1)(t - 1))]))],
  ])('from %s is mono, as loud as a light punch, starts at once and ends in silence', async (_, file) => {
    const { signal, output } = await add('sound', file());
    expect([output, signal.length]).toEqual(['Audio/brawl/test_audio.ogg', 1]);
    expect(burst_loudness(signal)).toBeCloseTo(-15, 0);
    expect(peak(excerpt(signal, 0, 200))).toBeGreaterThan(-15);
    expect(peak(excerpt(signal, -20))).toBeLessThan(-50);
  });

  test('takes the level that is given', async () => {
    expect(burst_loudness((await add('sound', wav_file(stereo), { level: '-8' })).signal)).toBeCloseTo(-23, 0);
  });

  test.each([
    ['swing_jab', 'brawl/swing_jab'],
    ['menus_focus', 'menus/focus'],
    ['runner_jump', 'runner/effects/jump'],
  ])('named %s takes the place and the level of ours', async (name, ours) => {
    const { output, signal } = await add('sound', wav_file(stereo), {}, name);
    expect(output).toBe(`Audio/${ours}.ogg`);
    expect(burst_loudness(signal)).toBeCloseTo(EFFECTS[ours].level - 15, 0);
  });

  test('of ours has a name of its own', () => {
    expect(new Set(Object.keys(EFFECTS).map(name_of)).size).toBe(Object.keys(EFFECTS).length);
  });

  test("with the bare name of another game's is new, and comes with both next steps", async () => {
    const { output, notes } = await add('sound', wav_file(stereo), {}, 'focus');
    expect(output).toBe('Audio/brawl/focus.ogg');
    expect(notes).toMatch(/hit: 'focus'.*\n.*menus_focus/);
  });

  test('that is too short for its level does not clip, and says how quiet it is', async () => {
    const { signal, notes } = await add('sound', wav_file(samples_of(0.01, [noise()])), { level: '8' });
    expect(peak(signal)).toBeLessThan(-1);
    expect(notes).toMatch(/comes out [\d.]+ LU quieter/);
  });
});

describe('refuses', () => {
  const music = tone(3);
  const half = async (file: File) => (await file).subarray(0, Math.floor((await file).length / 2) + 7);
  const blanked = async (file: File) => (await file).fill(0, 6000, 7000);
  const pages = async () => make.ogg_pages(await ogg_file(music));
  const opus_head = Buffer.from('OpusHead\x01\x02\x38\x01\x80\xbb\0\0\0\0\0', 'latin1');
  const not_a_number = () => wav_file(music, '32f').fill(0xff, 4000, 4008);

  test.each<[string, () => File, RegExp, KindOptions?]>([
    ['a PNG', cover, /it is PNG \(image\/png\), not Ogg Vorbis, WAV or MP3/],
    ['a video', () => Buffer.from('\0\0\0\x18ftypmp42\0\0\0\0mp42isom'), /it is MP4 \(video\/mp4\)/],
    ['Opus', async () => make.with_first_packet((await pages())[0], opus_head), /it is Ogg Opus/],
    ['text', () => Buffer.from('version https://git-lfs'), /it is not Ogg Vorbis, WAV or MP3/],
    ['an empty file', () => Buffer.alloc(0), /the file is empty/],
    ['half a WAV', () => half(wav_file(music)), /cut short/],
    ['half an OGG', () => half(ogg_file(music)), /cut short/],
    ['half a bare MP3', () => half(mp3_file(music)), /cut short/],
    [
      'an MP3 cut between frames',
      async () => (await gapless_mp3_file(tone(3, [4, 5], 48_000))).subarray(0, 384 * 50),
      /cut short/,
    ],
    ['a bare MP3 that lacks its last 100 bytes', async () => (await mp3_file(music)).subarray(0, -100), /cut short/],
    ['an OGG with changed bytes', () => blanked(ogg_file(music)), /damaged/],
    ['an OGG that lacks a page', async () => Buffer.concat((await pages()).toSpliced(3, 1)), /damaged/],
    ['two OGGs in one', async () => Buffer.concat([...(await pages()), ...(await pages())]), /several streams/],
    ['an MP3 with a hole', () => blanked(mp3_file(music)), /damaged/],
    ['a WAV with only a header', () => wav_file(music).fill(0, 36), /damaged/],
    ['a WAV with a sample that is no number', not_a_number, /damaged/],
    ['a WAV of no samples', () => wav_file(tone(0)), /no samples/],
    ['a compressed WAV', () => wav_file(music).fill(0x55, 20, 21), /Export it as PCM/],
    ['silence', () => mp3_file(samples_of(1, [() => 0])), /it is silent/],
    ['a constant', () => wav_file(samples_of(1, [() => 0.5])), /it is silent/],
    ['nine channels', () => wav_file(tone(1, Array(9).fill(440))), /9 channels/],
    ['a rate of 4 kHz', () => wav_file(tone(1, [440], 4000)), /sample rate is 4000 Hz/],
    ['a track of over ten minutes', () => wav_file(tone(601, [440], 8000), '8'), /601 s.*limit of 600 s/],
    ['a loop that starts past the end', () => wav_file(music), /starts at 3 s, past .* 3 s/, { loopStart: '3' }],
    ['a loop that ends past the end', () => wav_file(music), /ends at 3.1 s, past .* 3 s/, { loopEnd: '3.1' }],
    ['a loop that runs backwards', () => wav_file(music), /from 2 s to 1 s/, { loopStart: '2', loopEnd: '1' }],
    ['a loop point with a comma', () => wav_file(music), /--loop-start must be a number/, { loopStart: '1,5' }],
    ['marks past the end', () => ogg_file(music, ['LOOPSTART=200000']), /marks.*past the track's end.*--loop-start/],
    ['marks that are times', () => ogg_file(music, ['LOOPSTART=0:01.5']), /not counts of samples/],
  ])('%s', async (_, file, cause, options) => {
    await expect(add('track', file(), options).then(() => 'added')).rejects.toThrow(cause);
  });

  test.each<[string, () => File, RegExp]>([
    ['over 15 s', () => ogg_file(tone(16, [440], 8000)), /it lasts 16 s, which is over the limit of 15 s/],
    ['over 20 MB', () => Buffer.alloc(21 * 2 ** 20), /over the limit of 20 MB/],
  ])('a sound of %s', async (_, file, cause) => {
    await expect(add('sound', file())).rejects.toThrow(cause);
  });
});
