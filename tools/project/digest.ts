import { createHash } from 'node:crypto';

/** The short hash that the build's records use. */
export function digest(...texts: string[]): string {
  return createHash('sha256').update(texts.join('\0')).digest('hex').slice(0, 16);
}
