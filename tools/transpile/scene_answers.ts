// Looks up in the scene typings what the type checker would, so that a source is converted again only if an edit of
// a scene changes what that source sees. It needs no compiler.
import { digest } from '../project/digest.ts';

/** Besides these kinds, `everything` stands for any use of the typings that has no narrower question. */
export type SceneQuestion =
  | [kind: 'node' | 'child', script: string, place: string]
  | [kind: 'parent', script: string]
  | [kind: 'name', name: string]
  | [kind: 'everything'];

export interface SceneAnswer {
  hash: string;
  /** The sources of the scripts that it names. */
  sources: string[];
}

const BLOCK_START = /^\s*(?:type (\w+) = \{|interface (\w+) \{|declare (global) \{)/;
const MEMBER = /(?:^\s+|\{ )(?:const )?("[^"]*"|[^\s:][^:]*): (.+?);?(?: \})?$/;
const BLOCK_NAME = /GodotSceneTrees\["([^"]*)"\]|"[^"]*"|\b(_\w+)/g;
/** Where a resource's path, a group or an autoload is declared. */
const NAME_TABLES = ['GodotResources', 'GodotGroups', 'autoloads'];

const distinct = (texts: string[]): string => `(${[...new Set(texts)].toSorted().join()})`;

/** A tree is the type of one node: its class, its parent, its children and the paths below it. */
export class SceneAnswers {
  /** The members of each object type and interface. */
  private readonly blocks = new Map<string, Map<string, string>>();
  private readonly known = new Map<string, SceneAnswer>();

  /** `typings` holds each file's text, by its path below `.gd-typings/`. */
  constructor(private readonly typings: Map<string, string>) {
    for (const [file, text] of typings) {
      let block = '';
      for (const line of text.split('\n')) {
        block = BLOCK_START.exec(line)?.slice(1).find(Boolean) ?? block;
        const [, key, value] = MEMBER.exec(line) ?? [];
        if (key === undefined) continue;
        const owner = line.startsWith('  const ') ? 'autoloads' : block;
        this.add(owner, key.replaceAll('"', ''), value.replace('ScriptClass', `"res://${file.slice(0, -5)}"`));
      }
    }
  }

  answer(question: SceneQuestion): SceneAnswer {
    const key = question.join('\0');
    if (!this.known.has(key)) {
      const text = this.look_up(question);
      const sources = [...text.matchAll(/"res:\/\/([^"]+)\.gd"/g)].map(([, stem]) => `${stem}.ts`);
      this.known.set(key, { hash: digest(key, text), sources: [...new Set(sources)] });
    }
    return this.known.get(key)!;
  }

  /** Of two declarations of a member, the checker takes the first. */
  private add(block: string, key: string, value: string): void {
    const members = this.blocks.get(block) ?? new Map<string, string>();
    if (!members.has(key)) this.blocks.set(block, members.set(key, value));
  }

  private look_up(question: SceneQuestion): string {
    if (question[0] === 'everything') return [...this.typings.values()].join('\n');
    if (question[0] === 'name') {
      const values = NAME_TABLES.map((table) => this.member(table, question[1]));
      return values.map((value) => value + this.classes_in(value)).join();
    }
    const trees = this.trees_in(`__${question[1].replace(/\.gd$/, '').replaceAll(/\W/g, '_')}Gd__Trees`);
    const in_tree = (tree: string): string => {
      if (question[0] === 'parent') return this.classes_in(this.member(tree, '[__node_parent]'));
      if (question[0] === 'node') return this.resolve_path(tree, question[2]);
      return this.classes_in(this.children_of(tree)[Number(question[2])] ?? '');
    };
    return distinct(trees.map(in_tree));
  }

  private member(block: string, key: string): string {
    return this.blocks.get(block)?.get(key) ?? '';
  }

  /** The trees that a type names, itself or through an interface that lists trees. */
  private trees_in(type: string): string[] {
    return [...type.matchAll(BLOCK_NAME)].flatMap(([, scene, name]) => {
      if (scene !== undefined) return this.trees_in(this.member('GodotSceneTrees', scene));
      const members = this.blocks.get(name);
      if (members === undefined) return [];
      return members.has('[__node_type]') ? [name] : [...members.values()].flatMap((value) => this.trees_in(value));
    });
  }

  /** A tree, then those of the scenes that it inherits. */
  private lineage_of(tree: string): string[] {
    const found = new Set([tree]);
    for (const name of found) for (const base of this.trees_in(this.member(name, '[__node_extends]'))) found.add(base);
    return [...found];
  }

  private classes_in(type: string): string {
    const class_of = (tree: string): string =>
      this.lineage_of(tree)
        .map((name) => this.member(name, '[__node_type]'))
        .join();
    return distinct(this.trees_in(type).map(class_of));
  }

  private children_of(tree: string): string[] {
    const nearest = this.lineage_of(tree).slice(0, 2).toReversed();
    return nearest.flatMap((name) => this.member(name, '[__node_children]').match(/\w+/g) ?? []);
  }

  /** Every way in which a path can be followed from a tree, and the class at the end of each. */
  private resolve_path(tree: string, path: string): string {
    const tables = this.lineage_of(tree).flatMap((name) => [name, this.member(name, '[__node_unique]')]);
    const steps = path.split('/');
    const ways = tables.flatMap((table, rank) =>
      steps.flatMap((_, index) => {
        const next = this.member(table, steps.slice(0, index + 1).join('/'));
        const rest = steps.slice(index + 1).join('/');
        if (next === '') return [];
        if (rest === '') return `${rank} ${this.classes_in(next)}`;
        const onward = (inner: string): string => this.member(inner, '[__node_root]') + this.resolve_path(inner, rest);
        return `${rank} ${index} ${this.trees_in(next).map(onward)}`;
      }),
    );
    return distinct(ways);
  }
}
