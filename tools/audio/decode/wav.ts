import decode_samples from '@audio/decode-wav';
import wavefile from 'wavefile';
import { describe_error } from '../../cli/errors.ts';
import { BadAudio, type Recording, cut_short } from './recording.ts';

/** The parts of a `WaveFile` that its typings leave as `object`. */
interface Chunks {
  fmt: object;
  data: { chunkSize: number; samples: Uint8Array };
  smpl: { loops: { dwStart: number; dwEnd: number }[] };
}

/** A program that writes to a pipe cannot know the size, and states this or more. */
const UNKNOWN_SIZE = 0x7fff_f000;

/** wavefile trusts a count of loops or cues, so a damaged one would have it read billions from past the file's end. */
class BoundedWaveFile extends wavefile.WaveFile {
  declare head: number;

  readUInt32(bytes: Uint8Array): number {
    this.head += 4;
    return new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(this.head - 4, true);
  }
}

/** wavefile reads every chunk but misreads float samples, and decode-wav trips on chunks of odd size. Each does half. */
export function decode_wav(bytes: Uint8Array): Recording {
  const { fmt, data, smpl } = new BoundedWaveFile(bytes) as Chunks;
  if (data.chunkSize > data.samples.length && data.chunkSize < UNKNOWN_SIZE) throw cut_short();
  const bare = new wavefile.WaveFile();
  bare.fromScratch(1, 8000, '16', []);
  const [loop] = smpl.loops;
  // dwEnd is the last sample that plays.
  const marks = loop && { start: loop.dwStart, end: loop.dwEnd + 1 };
  try {
    const { channelData, sampleRate } = decode_samples(Object.assign(bare, { fmt, data }).toBuffer());
    return { format: 'wav', channels: channelData, sample_rate: sampleRate, marks };
  } catch (error) {
    throw new BadAudio(`its samples cannot be read (${describe_error(error)}). Export it as PCM or float`);
  }
}
