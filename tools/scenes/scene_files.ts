// Reads the node tree of a Godot text scene, with the scenes that it instances or inherits folded in.
import fs from 'node:fs';
import path from 'node:path';
import { SceneNode } from '../../ts-src/core/scenes/scene_node.ts';
import { SceneSource } from '../../ts-src/core/scenes/scene_source.ts';
import { UserError } from '../cli/index.ts';
import { show_path } from '../paths.ts';
import { store_values } from './plain_values.ts';
import { args_of, read_sections, type Value } from './sections.ts';

/** A name, or the id in `ExtResource(id)`. */
const as_name = (value: Value | undefined): string | undefined =>
  value === undefined ? undefined : String(args_of(value, 'ExtResource') ?? value);

const is_file = (file: string): boolean => fs.existsSync(file) && fs.statSync(file).isFile();

/** An instance's overrides replace whole values, so the values themselves can be shared. */
const copy_of = (node: SceneNode): SceneNode =>
  Object.assign(new SceneNode(), node, {
    keys: [...node.keys],
    values: [...node.values],
    children: node.children.map(copy_of),
  });

/** Reads each file once, however often it is instanced. */
export class SceneFiles extends SceneSource {
  private readonly trees = new Map<string, SceneNode>();
  private readonly open_files = new Set<string>();

  constructor(private readonly project_dir: string) {
    super();
  }

  /** Throws a `UserError` for a file that is there, but is damaged. */
  read(resource: string): SceneNode | null {
    return is_file(this.file_of(resource)) ? this.read_file(this.file_of(resource)) : null;
  }

  read_file(file: string): SceneNode {
    if (this.open_files.has(file)) throw new UserError(`The scene ${show_path(file)} holds an instance of itself.`);
    this.open_files.add(file);
    try {
      if (!this.trees.has(file)) this.trees.set(file, this.parse(file));
    } finally {
      this.open_files.delete(file);
    }
    return copy_of(this.trees.get(file)!);
  }

  private file_of(resource: string): string {
    return path.join(this.project_dir, resource.replace('res://', ''));
  }

  private read_instance(resource: string | undefined, refusal: string): SceneNode {
    if (resource === undefined) throw new UserError(`${refusal}: its scene is not among the file's resources.`);
    try {
      return this.read_file(this.file_of(resource));
    } catch (error) {
      throw error instanceof UserError ? new UserError(`${refusal}. ${error.message}`) : error;
    }
  }

  private parse(file: string): SceneNode {
    if (!is_file(file)) throw new UserError(`The scene ${show_path(file)} is missing.`);
    const resources = new Map<string | undefined, string>();
    const by_path = new Map<string, SceneNode>();
    const list = (node: SceneNode, node_path: string): void => {
      by_path.set(node_path, node);
      for (const child of node.children) list(child, path.posix.join(node_path, child.name));
    };

    for (const { tag, attributes, properties } of read_sections(file)) {
      if (tag === 'ext_resource') resources.set(as_name(attributes.id), as_name(attributes.path) ?? '');
      if (tag !== 'node') continue;
      const [name = '', type, parent, instance] = ['name', 'type', 'parent', 'instance'].map((key) =>
        as_name(attributes[key]),
      );
      const node_path = parent === undefined ? '.' : path.posix.join(parent, name);
      // With neither a type nor an instance, the section changes a node that an instance has brought.
      let node = type === undefined && instance === undefined ? by_path.get(node_path) : undefined;
      if (!node) {
        node =
          instance === undefined
            ? Object.assign(new SceneNode(), { type: type ?? 'Node' })
            : this.read_instance(resources.get(instance), `${show_path(file)} cannot use the node ${node_path}`);
        node.name = name;
        if (parent !== undefined && !by_path.has(parent)) {
          throw new UserError(`${show_path(file)} cannot use the node ${node_path}: its parent is missing.`);
        }
        if (parent !== undefined) by_path.get(parent)!.children.push(node);
        list(node, node_path);
      }
      const groups = Array.isArray(attributes.groups) ? attributes.groups.map(String) : [];
      node.groups = [...new Set([...node.groups, ...groups])];
      if ('script' in properties) node.script_path = resources.get(as_name(properties.script)) ?? '';
      store_values(node, properties);
    }
    const root = by_path.get('.');
    if (!root) throw new UserError(`${show_path(file)} is not a scene: it has no root node.`);
    return root;
  }
}
