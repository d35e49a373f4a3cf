import path from 'node:path';
import type { Node } from 'ts-morph';
import { TWIN_SOURCES } from './library.ts';
import { import_transpiler, STANDARD_FILE } from './typings.ts';

const STANDARD_NAME = path.basename(STANDARD_FILE);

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

/** Declared by the standard library, or by Godot's or the scenes' typings. */
export function is_ambient(declaration: Node | undefined): boolean {
  return declaration?.getSourceFile().isDeclarationFile() ?? false;
}

export function is_standard_declaration(declaration: Node | undefined): boolean {
  return is_ambient(declaration) && declaration!.getSourceFile().getBaseName() === STANDARD_NAME;
}

export function is_engine_declaration(declaration: Node | undefined): boolean {
  return is_ambient(declaration) && !is_standard_declaration(declaration);
}

/** Exported by the source whose functions Godot has under the same names. */
export function is_twin(declaration: Node | undefined): boolean {
  const file = declaration?.getSourceFile().getFilePath() ?? '';
  return TWIN_SOURCES.some((source) => file.endsWith(`/ts-src/${source}`));
}
