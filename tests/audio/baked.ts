import { readFileSync } from 'node:fs';
import path from 'node:path';
import { added_jobs } from '../../tools/added/jobs.ts';
import { decode_vorbis } from '../../tools/audio/decode/vorbis.ts';
import { SAMPLE_RATE, type Signal } from '../../tools/audio/signal.ts';
import { ASSETS_DIR } from '../../tools/paths.ts';

export const AUDIO_DIR = path.join(ASSETS_DIR, 'Audio');

const ADDED = new Set((await added_jobs()).flatMap((job) => job.outputs.map((output) => output.path)));

/** Leaves out each score or effect whose place a maker's own file has taken. */
export const still_ours = (names: string[]): string[] => names.filter((name) => !ADDED.has(`Audio/${name}.ogg`));

export async function decode_baked(bytes: Uint8Array): Promise<Signal> {
  const { channels, sample_rate } = await decode_vorbis(bytes);
  if (sample_rate !== SAMPLE_RATE) throw new Error(`Expected Ogg Vorbis at ${SAMPLE_RATE} Hz, not ${sample_rate} Hz`);
  return channels;
}

/** A committed file's samples, and what its `.import` tells Godot. */
export async function read_baked(name: string) {
  const file = path.join(AUDIO_DIR, `${name}.ogg`);
  const signal = await decode_baked(readFileSync(file));
  const settings = readFileSync(`${file}.import`, 'utf8');
  const loop_offset = Number(/^loop_offset=(.*)$/m.exec(settings)![1]);
  return { signal, settings, loop_offset, loop_frame: Math.floor(loop_offset * 44_100), frames: signal[0].length };
}
