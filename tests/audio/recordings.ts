// Makes the audio files that tests add.
import CodecParser, { type OggPage } from 'codec-parser';
import { createMp3Encoder, createOggEncoder } from 'wasm-media-encoders';
import { page_checksum } from '../../tools/audio/decode/vorbis.ts';

export interface Samples {
  channels: Float32Array[];
  rate: number;
}

export function samples_of(seconds: number, waves: ((time: number) => number)[], rate = 44_100): Samples {
  const length = Math.round(seconds * rate);
  return { rate, channels: waves.map((wave) => Float32Array.from({ length }, (_, frame) => wave(frame / rate))) };
}

/** It starts away from zero, so that a gap or a shift at a seam shows. */
export const sine =
  (hz: number, gain = 0.3) =>
  (time: number) =>
    gain * Math.sin(2 * Math.PI * hz * time + 1);

/** One channel for each pitch. A whole number of hertz loops cleanly over any whole number of seconds. */
export const tone = (seconds: number, pitches = [440, 660], rate = 44_100): Samples =>
  samples_of(
    seconds,
    pitches.map((hz) => sine(hz)),
    rate,
  );

const int32s = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer);

export function riff_chunk(id: string, body: Uint8Array): Buffer {
  return Buffer.concat([Buffer.from(id), int32s(body.length), body, Buffer.alloc(body.length % 2)]);
}

/** A sampler's loop. `last` is the last sample that plays. */
export const smpl_chunk = (first: number, last: number) =>
  riff_chunk('smpl', int32s(0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, first, last, 0, 0));

/** `depth` is '8', '16', '24', '32', '32f' or '64f'. `chunks` go before the format and the samples. */
export function wav_file({ channels, rate }: Samples, depth = '16', chunks: Buffer[] = []): Buffer {
  const [bits, is_float] = [parseInt(depth), depth.endsWith('f')];
  const [width, frame_bytes] = [bits / 8, (bits / 8) * channels.length];
  const data = Buffer.alloc(channels[0].length * frame_bytes);
  for (let at = 0; at < data.length; at += width) {
    const sample = channels[(at / width) % channels.length][Math.floor(at / frame_bytes)];
    if (is_float) data[bits === 32 ? 'writeFloatLE' : 'writeDoubleLE'](sample, at);
    else if (bits === 8) data[at] = 128 + Math.round(sample * 127);
    else data.writeIntLE(Math.round(sample * (2 ** (bits - 1) - 1)), at, width);
  }
  const format = int32s(
    (is_float ? 3 : 1) | (channels.length << 16),
    rate,
    rate * frame_bytes,
    frame_bytes | (bits << 16),
  );
  const body = [Buffer.from('WAVE'), ...chunks, riff_chunk('fmt ', format), riff_chunk('data', data)];
  return riff_chunk('RIFF', Buffer.concat(body));
}

/** With no header that states its delay and length, as many recorders write it. */
export async function mp3_file({ channels, rate }: Samples): Promise<Buffer> {
  const encoder = await createMp3Encoder();
  const outputSampleRate = rate as 44_100;
  encoder.configure({ sampleRate: rate, outputSampleRate, channels: channels.length as 1 | 2, bitrate: 128 });
  return Buffer.concat([encoder.encode(channels).slice(), encoder.finalize()]);
}

/** A stereo MP3 at 32 kHz or more, whose first frame is the header that LAME and FFmpeg write. */
export async function gapless_mp3_file(samples: Samples): Promise<Buffer> {
  const audio = await mp3_file(samples);
  const frames = new CodecParser('audio/mpeg').parseAll(audio);
  const header = Buffer.alloc(frames[0].data.length);
  const [delay, info_at, encoder_at] = [576, 36, 156];
  audio.copy(header, 0, 0, 4);
  header.write('Info', info_at);
  for (const [index, value] of [0xf, frames.length, header.length + audio.length].entries()) {
    header.writeUInt32BE(value, info_at + 4 + 4 * index);
  }
  header.write('LAME3.100', encoder_at);
  header.writeUIntBE((delay << 12) | (frames.length * 1152 - delay - samples.channels[0].length), encoder_at + 21, 3);
  return Buffer.concat([header, audio]);
}

/** Puts an ID3v2.3 tag with a cover before an MP3, and an ID3v1 tag after it. */
export function with_id3(mp3: Buffer, cover: Buffer): Buffer {
  const picture = Buffer.concat([Buffer.from('\0image/png\0\x03\0'), cover]);
  const frame = Buffer.concat([Buffer.from('APIC'), int32s(picture.length).reverse(), Buffer.alloc(2), picture]);
  const size = [21, 14, 7, 0].map((shift) => (frame.length >> shift) & 0x7f);
  const old_tag = Buffer.from('TAGTheme'.padEnd(128, '\0'));
  return Buffer.concat([Buffer.from('ID3\x03\0\0'), Buffer.from(size), frame, mp3, old_tag]);
}

/** An Ogg page with another first packet. */
export function with_first_packet(page: Uint8Array, packet: Buffer): Buffer {
  const sizes = [...page.subarray(27, 27 + page[26])];
  const old_sizes = sizes.splice(0, sizes.findIndex((size) => size < 255) + 1);
  const rest = page.subarray(27 + page[26] + old_sizes.reduce((sum, size) => sum + size));
  sizes.unshift(...Array(Math.floor(packet.length / 255)).fill(255), packet.length % 255);
  const changed = Buffer.concat([page.subarray(0, 26), Buffer.from([sizes.length, ...sizes]), packet, rest]);
  changed.writeInt32LE(page_checksum(changed), 22);
  return changed;
}

export const ogg_pages = (ogg: Buffer) =>
  new CodecParser<OggPage>('audio/ogg').parseAll(ogg).map((page) => page.rawData);

/** Each comment is `NAME=value`. */
export async function ogg_file({ channels, rate }: Samples, comments: string[] = []): Promise<Buffer> {
  const encoder = await createOggEncoder();
  encoder.configure({ sampleRate: rate, channels: channels.length as 1 | 2, vbrQuality: 6, oggSerialNo: 1 });
  const [first, second, ...audio] = ogg_pages(Buffer.concat([encoder.encode(channels).slice(), encoder.finalize()]));
  const texts = comments.flatMap((comment) => [int32s(Buffer.byteLength(comment)), Buffer.from(comment)]);
  const packet = Buffer.concat([Buffer.from('\x03vorbis'), int32s(0, comments.length), ...texts, Buffer.from([1])]);
  return Buffer.concat([first, with_first_packet(second, packet), ...audio]);
}
