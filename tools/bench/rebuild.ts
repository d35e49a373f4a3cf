// How long `npm run dev` takes over one saved rules file, measured in a copy of the project.
import fs from 'node:fs';
import path from 'node:path';
import { in_scratch_folder } from '../cli/index.ts';
import { ROOT } from '../paths.ts';
import type { BuildResult } from '../transpile/build.ts';
import { folders_of } from '../transpile/project.ts';
import { watch_scripts } from '../transpile/watch.ts';
import { median, round, type Row } from './row.ts';

const RULES_FILE = 'modes/beatem_up/rules/world';
const STEP = /\+= \d+;/;
const SAVES = 5;

function copy_project(root: string): void {
  const [from, to] = [folders_of(), folders_of(root)];
  for (const name of ['sources', 'godot', 'typings'] as const) {
    const filter = (file: string): boolean => path.basename(file) !== '.godot';
    fs.cpSync(from[name], to[name], { recursive: true, preserveTimestamps: true, filter });
  }
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(root, 'node_modules'), 'junction');
}

export function measure_rebuild(): Promise<Row[]> {
  return in_scratch_folder(async (root) => {
    copy_project(root);
    const source = path.join(folders_of(root).sources, `${RULES_FILE}.ts`);
    const script = path.join(folders_of(root).godot, `${RULES_FILE}.gd`);
    let hear: ((outcome: BuildResult | Error) => void) | undefined;
    const watcher = await watch_scripts({ root, log: () => {}, on_build: (outcome) => hear?.(outcome) });
    const seconds: number[] = [];
    try {
      for (let save = 0; save < SAVES; save++) {
        const step = `+= ${100 + save}`;
        const started = performance.now();
        fs.writeFileSync(source, fs.readFileSync(source, 'utf8').replace(STEP, `${step};`));
        const outcome = await new Promise((resolve) => (hear = resolve));
        if (outcome instanceof Error) throw outcome;
        if (!fs.readFileSync(script, 'utf8').includes(step)) throw new Error(`${script} lacks the saved change.`);
        seconds.push((performance.now() - started) / 1000);
      }
    } finally {
      watcher.close();
    }
    const seen = `the slowest of ${SAVES} saves took ${round(Math.max(...seconds))} s`;
    return [{ measure: 'From saving a rules file to its script', seen, figure: median(seconds), unit: ' s', limit: 2 }];
  });
}
