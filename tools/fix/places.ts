import { is_pure } from '../project/layers.ts';

/** What a file's path says about it. */
export interface Place {
  path: string;
  /** The `ts-src` folder whose `core/` it imports. */
  sources: string;
  /** Whether it is transpiled. */
  is_source: boolean;
  /** Whether it has Godot's library. Pure code and Node's have only the standard one. */
  is_engine: boolean;
}

export function place_of(path: string): Place {
  const [, sources, source] = /^((?:.*\/)?ts-src)\/(.*)$/.exec(path) ?? [];
  if (sources === undefined) return { path, sources: 'ts-src', is_source: false, is_engine: false };
  return { path, sources, is_source: true, is_engine: !is_pure(source) };
}
