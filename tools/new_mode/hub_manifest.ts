// The manifest that the hub reads: the concept's own text, with what a built game needs added to it.
import path from 'node:path';
import { Words } from '../../ts-src/core/words.ts';
import type { Folders } from '../project/folders.ts';
import { read_text } from '../text_file.ts';
import { find_field, merge_into, parse_source, type Node } from './json_source.ts';
import type { Manifest } from './schema.ts';
import { COMMON_ASSETS, type Starter } from './starters/starter.ts';

/** The defaults for which the concept has no value of its own. */
const left_out = (defaults: object, given: object = {}): object =>
  Object.fromEntries(Object.entries(defaults).filter(([name]) => !(name in given)));

/** The values that the game would not read from the concept's text as it is. */
const not_yet_said = (values: Record<string, string>, node: Node | undefined): object =>
  Object.fromEntries(
    Object.entries(values).filter(([name, value]) => Words.plain(String(find_field(node, name)?.value)) !== value),
  );

/** `concept` is what `check_manifest` read from `text`. */
export function hub_manifest(text: string, concept: Manifest, id: string, starter: Starter, folders: Folders): string {
  const { assets = [], build, hub } = concept;
  const root = parse_source(text);
  const project = read_text(path.join(folders.godot, 'project.godot'));
  const description = {
    engine: 'godot',
    engine_version: /^config\/features=\D*([\d.]+)/m.exec(project)?.[1] ?? '',
    language: 'typescript',
    project_path: `${path.basename(folders.godot)}/`,
    addons: [],
    export_presets: ['android', 'linux', 'windows', 'macos', 'web'],
  };
  return merge_into(text, {
    ...not_yet_said({ id, status: 'generated' }, root),
    ...(find_field(root, 'title')?.type === 'string' ? {} : { title: concept.title }),
    assets: [...starter.assets, ...COMMON_ASSETS].filter(({ name }) => !assets.some((asset) => asset.name === name)),
    build: {
      ...not_yet_said({ orientation: build?.orientation ?? 'portrait' }, find_field(root, 'build')),
      scene: `res://scenes/${id}/${id}.tscn`,
      rules: `res://modes/${id}/rules/world.gd`,
      ...left_out(description, build),
    },
    hub: left_out({ cabinet: concept.title, tagline: concept.concept.core_loop }, hub),
  });
}
