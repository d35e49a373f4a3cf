import { createOggEncoder } from 'wasm-media-encoders';
import { SAMPLE_RATE, type Signal } from './signal.ts';

/** Fixed, since the encoder's default is a random serial number, which would make every bake differ. */
const SERIAL_NUMBER = 0x486f70;
const BLOCK_FRAMES = 8192;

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
