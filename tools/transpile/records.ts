// What the build learns about a source. It is committed, so that no clone has to learn it again.
import type { ScriptRecord } from '../project/source_map.ts';
import type { EffectQuestion, EffectTable } from './effects.ts';
import type { SceneQuestion } from './scene_answers.ts';

export interface ScriptClass {
  name: string;
  base: string;
  /** The source that `base` is imported from. */
  base_source?: string;
  line: number;
  is_abstract: boolean;
  is_tool: boolean;
  /** The source has no such class: the script holds its functions, constants and classes. */
  is_module?: true;
}

/** What a source's text alone says. */
export interface Outline {
  text_hash: string;
  /** A hash of what the type checker sees from other files: all but the bodies and values that have a declared type. */
  shape: string;
  /** The imported sources that the shape names. */
  shape_imports: string[];
  other_imports: string[];
  /** Hashes of the hidden parts that other files often read, by member name. */
  parts: Record<string, string>;
  /** It declares something that needs no import. */
  is_global: boolean;
  script_class: ScriptClass | null;
}

export interface Script {
  text: string;
  /** The source line of each line of `text`. */
  lines: number[];
}

/** What converting a source read, besides its own text and the shapes that its imports lead to. */
export interface Inputs {
  /** Sources that no import leads to, such as the script of a node. */
  uses: string[];
  /** The hidden parts of other sources, by source. */
  parts: Record<string, string[]>;
  scene_questions: SceneQuestion[];
  /** Those that the shape asks, as in `label = this.get_node('Label')`. */
  shape_questions: SceneQuestion[];
  effect_questions: EffectQuestion[];
}

export interface SourceRecord {
  outline: Outline;
  inputs: Inputs;
  effects: EffectTable;
  /** Null for a source that holds only types. */
  script: ScriptRecord | null;
}

/** A record, and the inputs for which it is valid. */
export interface Entry {
  record: SourceRecord;
  /** A hash of everything that the conversion read. */
  key: string;
  /** A hash of the warning levels under which Godot has loaded the script, or `NOT_LOADED`. */
  loaded: string;
}

export const NOT_LOADED = '-';

export const imports_of = (outline: Outline): string[] => [...outline.shape_imports, ...outline.other_imports];
