import { readFileSync } from 'node:fs';
import path from 'node:path';
import { decode_ogg } from '../../tools/audio/ogg.ts';
import { ASSETS_DIR } from '../../tools/paths.ts';

export const AUDIO_DIR = path.join(ASSETS_DIR, 'Audio');

/** A committed file's samples, and what its `.import` tells Godot. */
export async function read_baked(name: string) {
  const file = path.join(AUDIO_DIR, `${name}.ogg`);
  const signal = await decode_ogg(readFileSync(file));
  const settings = readFileSync(`${file}.import`, 'utf8');
  const loop_offset = Number(/^loop_offset=(.*)$/m.exec(settings)![1]);
  return { signal, settings, loop_offset, loop_frame: Math.floor(loop_offset * 44_100), frames: signal[0].length };
}
