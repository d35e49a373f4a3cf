// Decodes an OGG, a WAV or an MP3, whatever its name, or says what is wrong with it.
import { fileTypeFromBuffer } from 'file-type';
import { peak } from '../measure.ts';
import { decode_mp3 } from './mp3.ts';
import { BadAudio, type Recording, check_channels, damaged, seconds_of } from './recording.ts';
import { read_tags } from './tags.ts';
import { decode_vorbis } from './vorbis.ts';
import { decode_wav } from './wav.ts';

const LOWEST_RATE = 8000;
const HIGHEST_RATE = 192_000;
const SILENCE_DECIBELS = -60;
/** Some taggers leave a few bytes between the tag and the first frame. */
const MP3_OFFSET_BYTES = 10;
/** These are often named .ogg, so "it is OGV" would not explain much. */
const OTHER_OGGS: Record<string, string> = {
  opus: 'Ogg Opus',
  ogv: 'an Ogg video (or holds its cover as one)',
  oga: 'Ogg FLAC',
};

function check_length(seconds: number, most_seconds: number): void {
  if (seconds <= most_seconds) return;
  throw new BadAudio(`it lasts ${Math.ceil(seconds)} s, which is over the limit of ${most_seconds} s`);
}

async function decode_by_type(bytes: Buffer, most_seconds: number): Promise<Recording> {
  const type = await fileTypeFromBuffer(bytes, { mpegOffsetTolerance: MP3_OFFSET_BYTES });
  if (type?.ext === 'wav') return decode_wav(bytes);
  if (type?.ext !== 'ogg' && type?.ext !== 'mp3') {
    // The tolerance also takes any stray 0xFF for the start of MPEG audio.
    const other = await fileTypeFromBuffer(bytes);
    const found = other ? `${OTHER_OGGS[other.ext] ?? `${other.ext.toUpperCase()} (${other.mime})`}, ` : '';
    throw new BadAudio(`it is ${found}not Ogg Vorbis, WAV or MP3. Export it as one of those`);
  }
  const { seconds, marks } = await read_tags(bytes, type.mime);
  check_length(seconds ?? 0, most_seconds);
  return { ...(await (type.ext === 'ogg' ? decode_vorbis(bytes) : decode_mp3(bytes, seconds))), marks };
}

export async function decode_audio(bytes: Buffer, most_seconds: number): Promise<Recording> {
  const recording = await decode_by_type(bytes, most_seconds).catch((error) => {
    // What a library says of a broken file is of no use to a maker.
    throw error instanceof BadAudio ? error : new BadAudio('the file is damaged or cut short', { cause: error });
  });
  const { channels, sample_rate } = recording;
  if (!channels[0]?.length) throw new BadAudio('it holds no samples');
  check_channels(channels.length);
  if (sample_rate < LOWEST_RATE || sample_rate > HIGHEST_RATE) {
    throw new BadAudio(`its sample rate is ${sample_rate} Hz, and must be from ${LOWEST_RATE} to ${HIGHEST_RATE}`);
  }
  check_length(seconds_of(recording), most_seconds);
  const loudest = peak(channels);
  if (Number.isNaN(loudest) || loudest === Infinity) throw damaged('a sample is not a number');
  if (loudest < SILENCE_DECIBELS) throw new BadAudio('it is silent');
  return recording;
}
