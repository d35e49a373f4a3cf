// Drives the transpiler's own generators. Its `generateTypings` would parse every source just to list their classes.
import path from 'node:path';
import type { Folders } from '../project/folders.ts';
import { source_name } from '../project/sources.ts';
import { REGISTRY } from './engine.ts';
import type { Resource, TypedScript } from './scene_typings.ts';
import { import_transpiler } from './typings.ts';

export { editor_typings } from './typings.ts';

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
}>('typings/scene-utils.js');

export function index_typings(folders: Folders): string {
  return generators.generateIndexTypingContent(utilities.parseAutoloads(path.join(folders.godot, 'project.godot')));
}

export function scene_typings(folders: Folders, { name, uid }: Resource): string {
  const scene = parseScene(path.join(folders.godot, name));
  if (scene === null) return 'export {};';
  const paths = scene.scripts.flatMap(({ children }) => children.map((child) => child.path));
  const unique = new Set(paths.filter((found) => found.startsWith('%')).map((found) => found.slice(1)));
  const connections = generators.resolveConnections(`res://${name}`, scene);
  return generators.generateSceneTypingContent(`res://${name}`, scene, unique, connections, uid);
}

export function script_typings(folders: Folders, { name, uid, class_name, native }: TypedScript): string {
  const source_file = path.join(folders.sources, source_name(name));
  const module = utilities.computeTsImport(folders.typings, `${name}.d.ts`, source_file);
  const is_node = REGISTRY.hasClass(native) && REGISTRY.getInheritanceChain(native).includes('Node');
  const details = [`res://${name}`, class_name, class_name.startsWith('_'), module, module, [], [], is_node, false];
  return generators.generateScriptTypingContent(...details, uid);
}

export function resource_typings(resources: Resource[]): string {
  const members = resources.flatMap(({ name, uid, type }) => {
    const usual = utilities.ASSET_EXTENSION_MAP[path.extname(name).toLowerCase()];
    if (usual === undefined) return [];
    return [`res://${name}`, uid].filter(Boolean).map((key) => `    "${key}": ${type ?? usual};\n`);
  });
  return `declare global {\n  interface GodotResources {\n${members.join('')}  }\n}\n\nexport {};`;
}
