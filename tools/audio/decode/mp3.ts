import CodecParser, { type CodecFrame } from 'codec-parser';
import { MPEGDecoder } from 'mpg123-decoder';
import { peak } from '../measure.ts';
import { type Signal, excerpt, to_gain } from '../signal.ts';
import { type Recording, cut_short, damaged } from './recording.ts';

/** The silence before the audio: 576 samples from LAME, the usual encoder, and 529 from any decoder. */
const USUAL_DELAY = 1105;
/** No encoder's padding at the end is longer. */
const MOST_PADDING = 2304;
/** Padding holds only the encoder's noise, which is this far below the last of the music. */
const PADDING_DECIBELS = -14;
const SYNC_BYTE = 0xff;
const SMALLEST_FRAME_BYTES = 24;

/** The decoder would skip whatever lies between frames, and drop a last frame that is not whole. */
function whole_frames(file: Buffer): CodecFrame[] {
  // A frame that is not whole takes in the spare byte.
  const spare = Buffer.concat([file, Buffer.alloc(1)]);
  const frames = new CodecParser<CodecFrame>('audio/mpeg', { enableFrameCRC32: false }).parseAll(spare);
  if (frames.length === 0) throw damaged('it has no MP3 frames');
  const joined = Buffer.concat(frames.map(({ data }) => data));
  const start = spare.indexOf(joined);
  if (start < 0) throw damaged('a part is missing');
  const end = start + joined.length;
  // The parser passes over a frame that is cut within its first bytes.
  if (end > file.length || (file[end] === SYNC_BYTE && file.length - end < SMALLEST_FRAME_BYTES)) throw cut_short();
  return frames;
}

function estimate_end(channels: Signal): number {
  const frames = channels[0].length;
  const earliest = Math.max(0, frames - MOST_PADDING);
  const floor = to_gain(peak(excerpt(channels, earliest)) + PADDING_DECIBELS);
  let end = frames;
  while (end > earliest && channels.every((channel) => Math.abs(channel[end - 1]) < floor)) end--;
  return end;
}

/** The result starts at the first sample that the encoder was given. `stated_seconds` is from the file's header. */
export async function decode_mp3(bytes: Buffer, stated_seconds = 0): Promise<Recording> {
  const frames = whole_frames(bytes);
  const decoder = new MPEGDecoder();
  await decoder.ready;
  try {
    const { channelData, samplesDecoded, sampleRate, errors } = decoder.decode(bytes);
    if (errors.length > 0) throw damaged(errors[0].message);
    // The decoder removes the delay and the padding only if a header states them.
    if (samplesDecoded >= frames.length * frames[0].samples) {
      const channels = channelData.map((channel) => channel.subarray(USUAL_DELAY));
      return { format: 'mp3', channels, sample_rate: sampleRate, estimated_end: estimate_end(channels) };
    }
    if (samplesDecoded + 2 * MOST_PADDING < stated_seconds * sampleRate) throw cut_short();
    return { format: 'mp3', channels: channelData, sample_rate: sampleRate };
  } finally {
    decoder.free();
  }
}
