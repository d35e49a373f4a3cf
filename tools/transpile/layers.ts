import { OWN_SOURCES } from './library.ts';

/**
 * Where a source stands in the architecture. `game` is the top of a mode: its scene's script and its menu. A
 * `simulation.ts` there is pure, for a mode whose rules need a bot.
 */
export interface Layer {
  name: string;
  /** Empty outside `modes/`. */
  mode: string;
}

const ENGINE_LAYERS = new Set(['shell', 'stagecraft', 'game', 'view', 'tests', 'studio']);

export function layer_of(source: string): Layer {
  const parts = source.split('/');
  if (parts[0] !== 'modes' || parts.length < 3) return { name: parts[0], mode: '' };
  if (parts.length > 3) return { name: parts[2], mode: parts[1] };
  return { name: /^simulation(\.\w+)?$/.test(parts[2]) ? 'simulation' : 'game', mode: parts[1] };
}

/** Pure code also runs on Node. A folder is pure unless it is known to need the engine. */
export function is_pure(source: string): boolean {
  return !OWN_SOURCES.includes(source) && !ENGINE_LAYERS.has(layer_of(source).name);
}
