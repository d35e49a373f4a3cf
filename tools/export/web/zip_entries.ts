// Moves entries between zip files without compressing them again.
import fs from 'node:fs';
import { inflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough, type ZipInputFile } from 'fflate';
import yauzl from 'yauzl';

const STORED = 0;
/** One date for all, so that a pack whose files are unchanged keeps its checksum, and stays in players' caches. */
const DATE = new Date(2020, 0, 1);

export interface ZipEntry {
  filename: string;
  compression: number;
  crc: number;
  size: number;
  packed: Uint8Array<ArrayBuffer>;
}

export async function read_entries(file: string): Promise<ZipEntry[]> {
  const bytes = fs.readFileSync(file);
  const zip = await yauzl.fromBufferPromise(bytes, { lazyEntries: true });
  const entries: ZipEntry[] = [];
  for await (const entry of zip.eachEntry()) {
    const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    entries.push({
      filename: entry.fileName,
      compression: entry.compressionMethod,
      crc: entry.crc32,
      size: entry.uncompressedSize,
      packed: bytes.subarray(start, start + entry.compressedSize),
    });
  }
  return entries;
}

export function text_of(entry: ZipEntry): string {
  return Buffer.from(entry.compression === STORED ? entry.packed : inflateRawSync(entry.packed)).toString();
}

export function zip_of(entries: ZipEntry[], texts: Record<string, string> = {}): Buffer {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { packed, ...header } of entries) {
    const file: ZipInputFile = { ...header, mtime: DATE };
    zip.add(file);
    file.ondata!(null, packed, true);
  }
  for (const [name, text] of Object.entries(texts)) {
    const file = Object.assign(new ZipPassThrough(name), { mtime: DATE });
    zip.add(file);
    file.push(Buffer.from(text), true);
  }
  zip.end();
  return Buffer.concat(chunks);
}
