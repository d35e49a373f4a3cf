// What the kinds `track` and `sound` share: their paths, and the file in their master's folder.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Copy } from '../kind.ts';
import { read_source, refusal } from '../source_file.ts';
import { ASSETS_DIR } from '../../paths.ts';
import type { Recording } from '../../audio/decode/recording.ts';
import type { Limits } from './limits.ts';

/** The setting that puts a file of another game than the brawler in place: its path in Assets/Audio/, without `.ogg`. */
export const REPLACES = z
  .string()
  .regex(/^\w+(\/\w+)*$/)
  .optional();

export const audio_path = (name: string): string => `Audio/${name}.ogg`;
export const is_baked = (name: string): boolean => existsSync(path.join(ASSETS_DIR, audio_path(name)));

export const summary_of = ({ megabytes, seconds }: Limits): string =>
  `An OGG, WAV or MP3 of up to ${megabytes} MB and ${seconds} s.`;

/** Decodes a maker's file, and has `settle` work out its settings. */
export async function copy_recording<Settings>(
  file: string,
  limits: Limits,
  settle: (recording: Recording) => Promise<Omit<Copy<Settings>, 'files'>>,
): Promise<Copy<Settings>> {
  const bytes = read_source(file, limits.megabytes);
  const { decode_audio } = await import('../../audio/decode/decode.ts');
  const recording = await decode_audio(bytes, limits.seconds);
  return { files: new Map([[`source.${recording.format}`, bytes]]), ...(await settle(recording)) };
}

export function read_master(folder: string, limits: Limits): Buffer {
  const names = readdirSync(folder).filter((name) => /^[^.].*\.(ogg|wav|mp3)$/i.test(name));
  if (names.length !== 1) throw refusal(folder, `it must hold one OGG, WAV or MP3, and holds ${names.length}`);
  return read_source(path.join(folder, names[0]), limits.megabytes);
}
