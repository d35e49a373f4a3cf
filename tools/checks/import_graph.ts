import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { read_text } from '../text_file.ts';

const WORKER_PATH = /new URL\('(\.[^']+\.ts)'/g;
const SCRIPT_PATH = /'res:\/\/([\w/]+)\.gd'/g;

/** What the repository's modules import, or load by path. A file is named by its path from the root, and a package by its name. */
export class ImportGraph {
  private readonly texts = new Map<string, string>();
  private readonly imports = new Map<string, string[]>();

  constructor(readonly root: string) {}

  /** Empty for a package, and for a file that was deleted. */
  text_of(module: string): string {
    const file = path.join(this.root, module);
    if (!this.texts.has(module))
      this.texts.set(module, /\.(ts|mjs)$/.test(file) && fs.existsSync(file) ? read_text(file) : '');
    return this.texts.get(module)!;
  }

  imports_of(module: string): string[] {
    if (!this.imports.has(module)) {
      const text = this.text_of(module);
      const imported = ts.preProcessFile(text).importedFiles.map(({ fileName }) => resolve(module, fileName));
      const workers = [...text.matchAll(WORKER_PATH)].map(([, worker]) => resolve(module, worker));
      const loaded = [...text.matchAll(SCRIPT_PATH)].map(([, script]) => `ts-src/${script}.ts`);
      this.imports.set(module, [...imported, ...workers, ...loaded]);
    }
    return this.imports.get(module)!;
  }

  /** The modules, and all that they import, directly or not. */
  reach(...modules: string[]): Set<string> {
    const reached = new Set(modules);
    for (const module of reached) for (const imported of this.imports_of(module)) reached.add(imported);
    return reached;
  }
}

/** Game sources leave out the extension. */
function resolve(importer: string, specifier: string): string {
  if (!specifier.startsWith('.')) return specifier;
  const file = path.posix.join(path.posix.dirname(importer), specifier);
  return /\.(ts|mjs|json)$/.test(file) ? file : `${file.replace(/\.js$/, '')}.ts`;
}
