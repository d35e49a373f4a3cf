import { OggVorbisDecoder } from '@wasm-audio-decoders/ogg-vorbis';
import CodecParser, { type OggPage } from 'codec-parser';
import { BadAudio, type Recording, cut_short, damaged } from './recording.ts';

const CHECKSUM_AT = 22;
const CHECKSUM_BYTES = 4;

/** Ogg's CRC-32 is not zlib's: its bits are not reflected. */
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = (crc << 1) ^ (crc < 0 ? 0x04c1_1db7 : 0);
  return crc;
});

/** The checksum that a page of these bytes must hold. */
export function page_checksum(page: Uint8Array): number {
  const blanked = Uint8Array.from(page).fill(0, CHECKSUM_AT, CHECKSUM_AT + CHECKSUM_BYTES);
  return blanked.reduce((crc, byte) => (crc << 8) ^ CRC_TABLE[(crc >>> 24) ^ byte], 0);
}

/** The decoder checks none of this, and would turn a damaged page into noise or a gap. */
function check_pages(pages: OggPage[]): void {
  if (!pages.at(-1)?.isLastPage) throw cut_short();
  if (pages.filter((page) => page.isFirstPage).length > 1) {
    throw new BadAudio('it holds several streams. Export it again as one');
  }
  for (const [index, { rawData, pageSequenceNumber }] of pages.entries()) {
    if (pageSequenceNumber !== index) throw damaged('a part is missing');
    if (page_checksum(rawData) !== Buffer.from(rawData).readInt32LE(CHECKSUM_AT)) throw damaged('a checksum is wrong');
  }
}

export async function decode_vorbis(bytes: Uint8Array): Promise<Recording> {
  check_pages(new CodecParser<OggPage>('audio/ogg', { enableFrameCRC32: false }).parseAll(bytes));
  const decoder = new OggVorbisDecoder();
  await decoder.ready;
  try {
    const { channelData, sampleRate, errors } = await decoder.decodeFile(bytes);
    if (errors.length > 0) throw damaged(errors[0].message);
    return { format: 'ogg', channels: channelData, sample_rate: sampleRate };
  } finally {
    decoder.free();
  }
}
