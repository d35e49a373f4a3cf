import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Figure } from '../../../assets-src/kit/figure.ts';
import { oval } from '../../../assets-src/kit/geometry.ts';
import { material_of } from '../../../assets-src/kit/palette.ts';
import { bake_job } from '../../../tools/assets/bake.ts';
import { type Job, type SheetSpec, sheet } from '../../../tools/assets/index.ts';
import { scratch_folder } from '../../support/scratch.ts';

/** An empty Assets folder and cache, which are removed when the test ends. */
export function workshop() {
  const root = scratch_folder();
  const folders = { assets_dir: path.join(root, 'Assets'), cache_dir: path.join(root, 'cache') };
  const file = (name: string) => path.join(folders.assets_dir, name);
  return {
    root,
    folders,
    file,
    read: (name: string) => readFileSync(file(name)),
    write(name: string, contents: string | Buffer) {
      mkdirSync(path.dirname(file(name)), { recursive: true });
      writeFileSync(file(name), contents);
    },
    async bake(job: Job, flags: { check?: boolean; force?: boolean } = {}) {
      const { was_skipped, changed } = await bake_job(job, { ...folders, ...flags });
      return { was_skipped, changed: changed.map((name) => path.basename(name)).toSorted() };
    },
  };
}

/** Every file below a folder, with its contents. */
export function snapshot(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => statSync(path.join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(path.join(folder, name), 'base64')]));
}

/** An inked ball that stands on the ground at `x`. */
export function ball({ radius = 12, x = 0, colour = '#ff9420' } = {}) {
  const figure = new Figure();
  figure.part(oval(x, -radius, radius), material_of(colour));
  return figure.svg();
}

export const ball_sheet = (changes: Partial<SheetSpec> = {}, frame = ball) =>
  sheet({
    path: 'ball',
    cell: [64, 48],
    pivot: [24, 40],
    clips: { idle: { frames: [() => frame(), () => ball({ radius: 8 })] } },
    ...changes,
  });
