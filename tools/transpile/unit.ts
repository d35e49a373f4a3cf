import type { Node, SourceFile } from 'ts-morph';
import type { Effects } from './effects.ts';

/** One source on its way through the guard and the rewrites. */
export interface Unit {
  /** Its path below `ts-src/`. */
  source: string;
  file: SourceFile;
  is_pure: boolean;
  /** Part of the run-time library, whose operators keep Godot's meaning. */
  is_library: boolean;
  report(line: number, cause: string, remedy: string): void;
  refuse(node: Node, cause: string, remedy: string): void;
  /** Whether `writer` may write a field that `other` may read or write. */
  disturbs(writer: Effects, other: Effects): boolean;
}

/** Called with every node of a source. Refuses the nodes that break the rule. */
export type Rule = (node: Node, unit: Unit) => void;
