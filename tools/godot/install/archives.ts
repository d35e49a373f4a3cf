import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import yauzl from 'yauzl';

/**
 * Unpacks the entries of a zip file that `rename` gives a path below `folder`. yauzl refuses an entry that leads out of
 * the archive. Every file is made executable, since a zip need not hold modes.
 */
export async function unzip_into(
  archive: string,
  folder: string,
  rename: (name: string) => string | undefined = (name) => name,
): Promise<void> {
  const zip = await yauzl.openPromise(archive);
  for await (const entry of zip.eachEntry()) {
    const name = entry.fileName.endsWith('/') ? undefined : rename(entry.fileName);
    if (name === undefined) continue;
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    await pipeline(await zip.openReadStreamPromise(entry), fs.createWriteStream(file, { mode: 0o755 }));
  }
}
