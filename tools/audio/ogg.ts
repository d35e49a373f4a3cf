import { OggVorbisDecoder } from '@wasm-audio-decoders/ogg-vorbis';
import { createOggEncoder } from 'wasm-media-encoders';
import { SAMPLE_RATE, type Signal } from './signal.ts';

/** Left to itself the encoder draws a random serial number, and no two bakes are the same bytes. */
const SERIAL_NUMBER = 0x486f70;
const BLOCK_FRAMES = 8192;
/** How much further from the master than a fresh encoding a file may be: in any one block, and over all. */
const BLOCK_TOLERANCE = 2;
const OVERALL_TOLERANCE = 1.1;
/** Error energy in a block that nobody could hear: 70 dB below full scale. */
const INAUDIBLE_ERROR = BLOCK_FRAMES * 1e-7;

export async function encode_ogg(signal: Signal, quality: number): Promise<Uint8Array> {
  const encoder = await createOggEncoder();
  const channels = signal.length as 1 | 2;
  encoder.configure({ sampleRate: SAMPLE_RATE, channels, vbrQuality: quality, oggSerialNo: SERIAL_NUMBER });
  const pages: Uint8Array[] = [];
  for (let start = 0; start < signal[0].length; start += BLOCK_FRAMES) {
    // The encoder reuses what it returns, hence the copy.
    pages.push(encoder.encode(signal.map((channel) => channel.subarray(start, start + BLOCK_FRAMES))).slice());
  }
  return Buffer.concat([...pages, encoder.finalize()]);
}

export async function decode_ogg(bytes: Uint8Array): Promise<Signal> {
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

function block_errors(decoded: Signal, master: Signal): Float64Array {
  const errors = new Float64Array(Math.ceil(master[0].length / BLOCK_FRAMES));
  for (const [side, channel] of master.entries()) {
    for (let frame = 0; frame < channel.length; frame++) {
      errors[Math.floor(frame / BLOCK_FRAMES)] += (decoded[side][frame] - channel[frame]) ** 2;
    }
  }
  return errors;
}

/** A last-bit change to the master sends the encoder down another path, so each file is measured against the master. */
export async function sounds_the_same(existing: Uint8Array, fresh: Uint8Array, master: Signal): Promise<boolean> {
  const old = await decode_ogg(existing);
  if (old.length !== master.length || old[0].length !== master[0].length) return false;
  const [old_errors, fresh_errors] = [block_errors(old, master), block_errors(await decode_ogg(fresh), master)];
  const total = (errors: Float64Array): number => errors.reduce((sum, error) => sum + error, 0);
  return (
    total(old_errors) <= total(fresh_errors) * OVERALL_TOLERANCE + INAUDIBLE_ERROR &&
    old_errors.every((error, block) => error <= fresh_errors[block] * BLOCK_TOLERANCE + INAUDIBLE_ERROR)
  );
}
