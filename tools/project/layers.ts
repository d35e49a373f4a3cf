// The layout of `ts-src/`: its layers, what each may import, and which are pure.

interface LayerRules {
  /** Where the layer's files are. `M` stands for a mode. */
  place: string;
  /** Pure code runs on Node too, so it cannot use the engine. */
  is_pure: boolean;
  /** The other layers that it may import. In a mode, these are that mode's own. */
  imports: string[] | 'anything';
}

export const LAYERS: Record<string, LayerRules> = {
  core: { place: 'core/', is_pure: true, imports: [] },
  stagecraft: { place: 'stagecraft/', is_pure: false, imports: ['core'] },
  shell: { place: 'shell/', is_pure: false, imports: ['stagecraft', 'core'] },
  content: { place: 'modes/M/content/', is_pure: true, imports: ['core'] },
  rules: { place: 'modes/M/rules/', is_pure: true, imports: ['content', 'core'] },
  bot: { place: 'modes/M/bot/', is_pure: true, imports: ['rules', 'content', 'core'] },
  // For a mode whose rules need a bot.
  simulation: { place: 'modes/M/simulation.ts', is_pure: true, imports: ['bot', 'rules', 'content', 'core'] },
  view: { place: 'modes/M/view/', is_pure: false, imports: ['rules', 'content', 'shell', 'stagecraft', 'core'] },
  // The script of a mode's scene, its menu, and any other file beside them.
  game: {
    place: 'modes/M/*.ts',
    is_pure: false,
    imports: ['simulation', 'view', 'bot', 'rules', 'content', 'shell', 'stagecraft', 'core'],
  },
  tests: { place: 'tests/', is_pure: false, imports: 'anything' },
  studio: { place: 'studio/', is_pure: false, imports: 'anything' },
  editor: { place: 'editor/', is_pure: false, imports: 'anything' },
  // The build adds these sources from `tools/runtime/godot/`.
  runtime: { place: 'runtime/', is_pure: false, imports: ['core'] },
};

/** A folder that the layout does not have. No other shipped code may import it. */
const UNKNOWN: Omit<LayerRules, 'place'> = { is_pure: true, imports: ['core'] };

export interface Layer extends LayerRules {
  /** A key of `LAYERS`, or `unknown`. */
  name: string;
  /** Empty outside `modes/`. */
  mode: string;
}

/** `source` is a path below `ts-src/` or `res://`. The layer's `place` has the mode's name filled in. */
export function layer_of(source: string): Layer {
  const [, mode = '', part] = /^(?:modes\/([^/]+)\/)?([^/]*\/?)/.exec(source)!;
  const place_in = (folder: string, entry: string): string => (mode === '' ? entry : `modes/${folder}/${entry}`);
  const is_mode_file = mode !== '' && !part.endsWith('/');
  const entry = !is_mode_file ? part : /^simulation\.(ts|gd)$/.test(part) ? 'simulation.ts' : '*.ts';
  const name = Object.keys(LAYERS).find((key) => LAYERS[key].place === place_in('M', entry));
  return { ...(name ? LAYERS[name] : UNKNOWN), name: name ?? 'unknown', mode, place: place_in(mode, entry) };
}

export const is_pure = (source: string): boolean => layer_of(source).is_pure;
