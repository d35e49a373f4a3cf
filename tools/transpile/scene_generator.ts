// Drives the transpiler's own generators. Its `generateTypings` would parse every source just to list their classes.
import path from 'node:path';
import { REGISTRY } from './engine.ts';
import { source_name, type Folders } from './project.ts';
import type { TypedScript } from './scene_typings.ts';
import { import_transpiler } from './typings.ts';

interface Scene {
  scripts: { children: { path: string }[] }[];
}

const { parseScene } = await import_transpiler<{ parseScene(file: string): Scene | null }>('typings/scene-parser.js');
const generators = await import_transpiler<{
  generateSceneTypingContent(path: string, scene: Scene, unique: Set<string>, links: unknown, uid?: string): string;
  generateScriptTypingContent(...details: unknown[]): string;
  generateIndexTypingContent(autoloads: unknown[]): string;
  resolveConnections(path: string, scene: Scene): unknown;
}>('typings/content-generators.js');
const utilities = await import_transpiler<{
  ASSET_EXTENSION_MAP: Record<string, string | undefined>;
  computeTsImport(folder: string, from: string, source_file: string): string;
  parseAutoloads(file: string): unknown[];
  parseGdResourceType(file: string): string | undefined;
  resolveResourceUid(file: string): string | undefined;
}>('typings/scene-utils.js');

/** The text of each typings file, by its path. `names` are the project's files. */
export function generate_typings(folders: Folders, names: string[], scripts: TypedScript[]): Map<string, string> {
  const autoloads = utilities.parseAutoloads(path.join(folders.godot, 'project.godot'));
  const scenes = names.filter((name) => name.endsWith('.tscn'));
  return new Map([
    ['_index.d.ts', generators.generateIndexTypingContent(autoloads)],
    ['_resources.d.ts', resource_typings(folders, names)],
    ...scenes.map((name) => [`${name}.d.ts`, scene_typings(folders, name)] as const),
    ...scripts.map((typed) => [`${typed.script}.d.ts`, script_typings(folders, typed)] as const),
  ]);
}

function uid_of(folders: Folders, name: string): string | undefined {
  return utilities.resolveResourceUid(path.join(folders.godot, name));
}

function scene_typings(folders: Folders, name: string): string {
  const scene = parseScene(path.join(folders.godot, name));
  if (scene === null) return 'export {};';
  const paths = scene.scripts.flatMap(({ children }) => children.map((child) => child.path));
  const unique = new Set(paths.filter((found) => found.startsWith('%')).map((found) => found.slice(1)));
  const connections = generators.resolveConnections(`res://${name}`, scene);
  return generators.generateSceneTypingContent(`res://${name}`, scene, unique, connections, uid_of(folders, name));
}

function script_typings(folders: Folders, { script, name, native }: TypedScript): string {
  const source_file = path.join(folders.sources, source_name(script));
  const module = utilities.computeTsImport(folders.typings, `${script}.d.ts`, source_file);
  const is_node = REGISTRY.hasClass(native) && REGISTRY.getInheritanceChain(native).includes('Node');
  const details = [`res://${script}`, name, name.startsWith('_'), module, module, [], [], is_node, false];
  return generators.generateScriptTypingContent(...details, uid_of(folders, script));
}

function resource_typings(folders: Folders, names: string[]): string {
  const members = names.flatMap((name) => {
    const usual = utilities.ASSET_EXTENSION_MAP[path.extname(name).toLowerCase()];
    if (usual === undefined) return [];
    const declared = name.endsWith('.tres') ? utilities.parseGdResourceType(path.join(folders.godot, name)) : undefined;
    const keys = [`res://${name}`, uid_of(folders, name)].filter(Boolean);
    return keys.map((key) => `    "${key}": ${declared ?? usual};\n`);
  });
  return `declare global {\n  interface GodotResources {\n${members.join('')}  }\n}\n\nexport {};\n`;
}
