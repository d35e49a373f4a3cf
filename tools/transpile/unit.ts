import type { Node, SourceFile } from 'ts-morph';
import type { Effects } from './effects.ts';

/** One source on its way through the guard and the rewrites. */
export interface Unit {
  /** Its path below `ts-src/`. */
  source: string;
  file: SourceFile;
  is_pure: boolean;
  report(line: number, cause: string, remedy: string): void;
  refuse(node: Node, cause: string, remedy: string): void;
  /** A field that `writer` may write and `other` may read or write. */
  shared_field(writer: Effects, other: Effects): string | null;
}

/** Sees every node of a source, and refuses those that break it. */
export type Rule = (node: Node, unit: Unit) => void;
