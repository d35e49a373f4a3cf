import { OWN_SOURCES } from './library.ts';

/** Where a source stands in the architecture. `game` is the top of a mode: its scene's script and its manifest. */
export interface Layer {
  name: string;
  /** Empty outside `modes/`. */
  mode: string;
}

const ENGINE_LAYERS = new Set(['shell', 'game', 'view', 'tests']);

export function layer_of(source: string): Layer {
  const parts = source.split('/');
  if (parts[0] !== 'modes' || parts.length < 3) return { name: parts[0], mode: '' };
  return { name: parts.length > 3 ? parts[2] : 'game', mode: parts[1] };
}

/** Pure code also runs on Node. A folder is pure unless it is known to need the engine. */
export function is_pure(source: string): boolean {
  return !OWN_SOURCES.includes(source) && !ENGINE_LAYERS.has(layer_of(source).name);
}
