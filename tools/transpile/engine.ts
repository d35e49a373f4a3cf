import type { Node } from 'ts-morph';
import { import_transpiler } from './typings.ts';

const { resolveRegistry } = await import_transpiler<typeof import('typescript-to-gdscript')>('config/index.js');

/** The engine's classes, members and global names. */
export const REGISTRY = resolveRegistry();

export const KEYWORDS = new Set(
  `and as assert await break breakpoint class class_name const continue elif else enum extends false for func if in is
  match namespace not null or pass preload return self signal static super trait true var void when while yield
  INF NAN PI TAU`.split(/\s+/),
);

export function is_engine_global(name: string): boolean {
  return REGISTRY.isGlobal(name) || REGISTRY.hasClass(name) || REGISTRY.isGlobalEnum(name) || name === 'Variant';
}

export function is_engine_declaration(declaration: Node | undefined): boolean {
  return declaration?.getSourceFile().isDeclarationFile() ?? false;
}
