import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { describe_error, Progress } from '../../cli/index.ts';

const STALL_SECONDS = 30;
const MEGABYTE = 1e6;

/** The server could not be reached, refused, or stopped answering. */
export class UnreachableError extends Error {}

/** Fetches a file into memory. With a label, it shows progress. */
export async function download(url: string, label?: string): Promise<Buffer> {
  const stall = new AbortController();
  const timer = setTimeout(() => stall.abort(new Error(`no data for ${STALL_SECONDS} s`)), STALL_SECONDS * 1000);
  try {
    const response = await fetch(url, { signal: stall.signal });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const size = Number(response.headers.get('content-length'));
    const progress = label && size > 0 ? new Progress(label, size / MEGABYTE, 'MB') : undefined;
    const chunks: Uint8Array[] = [];
    for await (const chunk of Readable.fromWeb(response.body as ReadableStream)) {
      timer.refresh();
      chunks.push(chunk);
      progress?.advance(chunk.length / MEGABYTE);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    throw new UnreachableError(`Could not download ${url} (${describe_error(cause) || describe_error(error)}).`);
  } finally {
    clearTimeout(timer);
  }
}
