import { parseBuffer } from 'music-metadata';
import type { LoopMarks } from './recording.ts';

export interface Tags {
  seconds?: number;
  marks?: LoopMarks;
}

/** Reads an OGG's comments or an MP3's ID3 tags. A mark that is no count of samples becomes NaN. */
export async function read_tags(bytes: Uint8Array, mime_type: string): Promise<Tags> {
  const { format, native } = await parseBuffer(bytes, mime_type, { duration: true, skipCovers: true });
  const tags = Object.values(native).flat();
  const samples = (name: string): number | undefined => {
    const tag = tags.find(({ id }) => new RegExp(`^(TXXX:)?LOOP[_-]?${name}$`, 'i').test(id));
    return tag && (/^\s*\d+\s*$/.test(String(tag.value)) ? Number(tag.value) : NaN);
  };
  const [start, length, end] = ['START', 'LENGTH', 'END'].map(samples);
  if ((start ?? length ?? end) === undefined) return { seconds: format.duration };
  // A length or an end of 0 stands for the file's end.
  const given_end = length === undefined || length === 0 ? end : (start ?? 0) + length;
  return { seconds: format.duration, marks: { start: start ?? 0, end: given_end === 0 ? undefined : given_end } };
}
