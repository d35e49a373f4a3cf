import { readFileSync } from 'node:fs';
import path from 'node:path';
import { OggVorbisDecoder } from '@wasm-audio-decoders/ogg-vorbis';
import { SAMPLE_RATE, type Signal } from '../../tools/audio/signal.ts';
import { ASSETS_DIR } from '../../tools/paths.ts';

export const AUDIO_DIR = path.join(ASSETS_DIR, 'Audio');

async function decode_ogg(bytes: Uint8Array): Promise<Signal> {
  const decoder = new OggVorbisDecoder();
  await decoder.ready;
  try {
    const { channelData, sampleRate, errors } = await decoder.decodeFile(bytes);
    if (errors.length > 0) throw new Error(`The Ogg file is damaged: ${errors[0].message}`);
    if (sampleRate !== SAMPLE_RATE) throw new Error(`Expected Ogg Vorbis at ${SAMPLE_RATE} Hz, not ${sampleRate} Hz`);
    return channelData;
  } finally {
    decoder.free();
  }
}

/** A committed file's samples, and what its `.import` tells Godot. */
export async function read_baked(name: string) {
  const file = path.join(AUDIO_DIR, `${name}.ogg`);
  const signal = await decode_ogg(readFileSync(file));
  const settings = readFileSync(`${file}.import`, 'utf8');
  const loop_offset = Number(/^loop_offset=(.*)$/m.exec(settings)![1]);
  return { signal, settings, loop_offset, loop_frame: Math.floor(loop_offset * 44_100), frames: signal[0].length };
}
