import decode_samples from '@audio/decode-wav';
import { describe_error } from '../../cli/errors.ts';
import { BadAudio, type LoopMarks, type Recording, check_channels, cut_short, damaged } from './recording.ts';

const FILE_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
/** A program that writes to a pipe cannot know the size, and states this or more. */
const UNKNOWN_SIZE = 0x7fff_f000;
/** Where a `fmt ` chunk has its count of channels. */
const CHANNELS_AT = 10;
/** Where a `smpl` chunk has its count of loops, and its first loop's first and last samples. */
const SMPL = { count: 36, first: 52, last: 56, bytes: 68 };

const stated_size = (chunk: Buffer): number => chunk.readUInt32LE(4);

/** The first chunk of each id, with its header. */
function find_chunks(file: Buffer): Map<string, Buffer> {
  const chunks = new Map<string, Buffer>();
  for (let at = FILE_HEADER_BYTES; at + CHUNK_HEADER_BYTES <= file.length;) {
    const [id, size] = [file.toString('latin1', at, at + 4), file.readUInt32LE(at + 4)];
    if (id === '\0\0\0\0') break;
    if (!chunks.has(id)) chunks.set(id, file.subarray(at, at + CHUNK_HEADER_BYTES + size));
    at += CHUNK_HEADER_BYTES + size + (size % 2);
  }
  return chunks;
}

function read_marks(smpl?: Buffer): LoopMarks | undefined {
  if (!smpl || smpl.length < SMPL.bytes || smpl.readUInt32LE(SMPL.count) === 0) return undefined;
  return { start: smpl.readUInt32LE(SMPL.first), end: smpl.readUInt32LE(SMPL.last) + 1 };
}

export function decode_wav(file: Buffer): Recording {
  const chunks = find_chunks(file);
  const [format, data] = [chunks.get('fmt '), chunks.get('data')];
  if (!format || !data) throw damaged('its format or its samples are missing');
  if (stated_size(data) > data.length - CHUNK_HEADER_BYTES && stated_size(data) < UNKNOWN_SIZE) throw cut_short();
  check_channels(format.readUInt16LE(CHANNELS_AT));
  // The decoder is given no other chunk, since it trips on one of odd size, as DAWs write their notes.
  const bare = new Uint8Array(Buffer.concat([file.subarray(0, FILE_HEADER_BYTES), format, data]));
  try {
    const { channelData, sampleRate } = decode_samples(bare);
    return { format: 'wav', channels: channelData, sample_rate: sampleRate, marks: read_marks(chunks.get('smpl')) };
  } catch (error) {
    throw new BadAudio(`its samples cannot be read (${describe_error(error)}). Export it as PCM or float`);
  }
}
