import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { note, Progress } from '../../cli/index.ts';
import { user_cache_dir, type Host } from '../host.ts';
import { http_get, UnreachableError } from './http.ts';
import { claim_partial_file, remove } from './staging.ts';

const MEGABYTE = 1e6;
const RELEASE_CHECKSUMS = 'SHA512-SUMS.txt';

/** A file on a server, with the checksum that its publisher lists. */
export interface RemoteFile {
  url: string;
  algorithm: 'sha1' | 'sha256' | 'sha512';
  checksum: string;
}

/** A mirror that the user named, or else the publisher's own address. */
export function base_url(mirror: string | undefined, original: string): string {
  return (mirror?.trim() || original).replace(/\/+$/, '');
}

/** Fetches a small text, such as a list of checksums. */
export function download_text(url: string, host: Host): Promise<string> {
  return http_get(url, {}, host, ({ status, body }) => {
    if (status !== 200) throw new UnreachableError(url, `HTTP ${status}`);
    return text(body);
  });
}

/** A file of a Godot release, with its checksum from the release's own list. */
export async function find_in_release(release_url: string, name: string, host: Host): Promise<RemoteFile> {
  const checksums = await download_text(`${release_url}/${RELEASE_CHECKSUMS}`, host);
  const rows = checksums.split('\n').map((line) => line.trim().split(/\s+\*?/));
  const checksum = rows.find((row) => row[1] === name)?.[0];
  if (!checksum) throw new Error(`${RELEASE_CHECKSUMS} does not list ${name}.`);
  return { url: `${release_url}/${name}`, algorithm: 'sha512', checksum };
}

/**
 * Streams a file into the user's cache, checks it, and lends it to `install`. The file is deleted once that succeeds.
 * After any failure but a wrong checksum it is kept, and the next command goes on from its last byte.
 */
export async function with_download(
  remote: RemoteFile,
  host: Host,
  install: (file: string) => Promise<void>,
): Promise<void> {
  const file = claim_partial_file(path.join(user_cache_dir(host), file_name(remote.url)));
  // What was kept may be damaged, or part of another file of that name. Then the download starts over.
  const is_resumed = size_of(file) > 0 && (await complete(remote, file, host));
  if (!is_resumed && !(await complete(remote, file, host))) {
    throw new Error(`${file_name(remote.url)} does not match its checksum, so it was discarded.`);
  }
  await install(file);
  remove(file);
}

/** Fetches what `file` lacks. If the whole does not match its checksum, deletes it and returns false. */
async function complete(remote: RemoteFile, file: string, host: Host): Promise<boolean> {
  if (await matches_checksum(remote, file)) return true;
  await fetch_while_advancing(remote.url, file, host);
  if (await matches_checksum(remote, file)) return true;
  remove(file);
  return false;
}

/** Reconnects after a break, for as long as each connection gets further than the last. */
async function fetch_while_advancing(url: string, file: string, host: Host): Promise<void> {
  const size_before = size_of(file);
  try {
    await fetch_rest(url, file, host);
  } catch (error) {
    if (!(error instanceof UnreachableError) || size_of(file) <= size_before) throw error;
    note(`${error.message} Resuming...`);
    await fetch_while_advancing(url, file, host);
  }
}

function fetch_rest(url: string, file: string, host: Host): Promise<void> {
  const kept = size_of(file);
  // A range counts the bytes as they are sent, so they must not be compressed on the way.
  const headers: Record<string, string> = kept > 0 ? { range: `bytes=${kept}-` } : { 'accept-encoding': 'identity' };
  return http_get(url, headers, host, async ({ status, header, body }) => {
    // The server has nothing past what was kept. The checksum then shows whether the file is whole.
    if (status === 416) return;
    if (status !== 200 && status !== 206) throw new UnreachableError(url, `HTTP ${status}`);
    // A server that ignores ranges answers 200, with the whole file.
    const start = status === 206 ? kept : 0;
    const length = Number(header('content-length'));
    const progress = length > 0 ? new Progress(file_name(url), (start + length) / MEGABYTE, 'MB') : undefined;
    progress?.advance(start / MEGABYTE);
    const output = fs.openSync(file, start > 0 ? 'a' : 'w');
    try {
      // Not a write stream, which drops what it has buffered when the connection breaks.
      for await (const chunk of body) {
        fs.writeFileSync(output, chunk);
        progress?.advance(chunk.length / MEGABYTE);
      }
    } finally {
      fs.closeSync(output);
    }
  });
}

async function matches_checksum({ algorithm, checksum }: RemoteFile, file: string): Promise<boolean> {
  if (size_of(file) === 0) return false;
  const hash = createHash(algorithm);
  await pipeline(fs.createReadStream(file), hash);
  return hash.digest('hex') === checksum.toLowerCase();
}

function size_of(file: string): number {
  return fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

function file_name(url: string): string {
  return path.posix.basename(new URL(url).pathname);
}
