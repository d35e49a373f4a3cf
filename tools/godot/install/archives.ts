import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { download } from './download.ts';

const CHECKSUM_FILE = 'SHA512-SUMS.txt';

/** Unpacks the entries that `rename` gives a path below `folder`. All are executable: fflate reads no modes. */
export function unzip_into(archive: Uint8Array, folder: string, rename: (name: string) => string | undefined): void {
  const entries = unzipSync(archive, { filter: ({ name }) => !name.endsWith('/') && rename(name) !== undefined });
  for (const [name, bytes] of Object.entries(entries)) {
    const file = path.resolve(folder, rename(name) ?? name);
    if (!file.startsWith(folder + path.sep)) throw new Error(`The archive holds a path outside itself: ${name}.`);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, bytes, { mode: 0o755 });
  }
}

export async function download_checked(url: string, algorithm: string, checksum: string): Promise<Buffer> {
  const name = path.posix.basename(url);
  const archive = await download(url, name);
  if (createHash(algorithm).update(archive).digest('hex') === checksum.toLowerCase()) return archive;
  throw new Error(`${name} does not match its checksum, so it was discarded.`);
}

/** A file of a Godot release, checked against the release's own list. */
export async function download_from_release(release_url: string, name: string): Promise<Buffer> {
  const checksums = (await download(`${release_url}/${CHECKSUM_FILE}`)).toString('utf8');
  const rows = checksums.split('\n').map((line) => line.trim().split(/\s+\*?/));
  const expected = rows.find((row) => row[1] === name)?.[0];
  if (!expected) throw new Error(`${CHECKSUM_FILE} does not list ${name}.`);
  return download_checked(`${release_url}/${name}`, 'sha512', expected);
}

/** A mirror that the user named, or else the publisher's own address. */
export function base_url(mirror: string | undefined, original: string): string {
  return (mirror?.trim() || original).replace(/\/+$/, '');
}
