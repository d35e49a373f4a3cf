import { readFileSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { Figure } from '../../../assets-src/kit/figure.ts';
import { oval } from '../../../assets-src/kit/geometry.ts';
import { material_of } from '../../../assets-src/kit/palette.ts';
import { bake_job } from '../../../tools/assets/bake.ts';
import { type BuildOptions, build_assets } from '../../../tools/assets/build.ts';
import { type Job, type SheetSpec, sheet } from '../../../tools/assets/index.ts';
import { scratch_folder, write_file } from '../../support/scratch.ts';

/** An empty Assets folder, which is removed when the test ends. */
export function workshop() {
  const root = scratch_folder();
  const assets_dir = path.join(root, 'Assets');
  const file = (name: string) => path.join(assets_dir, name);
  return {
    root,
    assets_dir,
    file,
    read: (name: string) => readFileSync(file(name)),
    write: (name: string, contents: string | Buffer) => write_file(file(name), contents),
    async bake(job: Job, flags: { check?: boolean; force?: boolean } = {}) {
      const { was_skipped, changed } = await bake_job(job, { assets_dir, ...flags });
      return { was_skipped, changed: changed.map((name) => path.basename(name)).toSorted() };
    },
    /** Builds from a new assets-src/ that holds `sources`. */
    async build(
      sources: Record<string, string>,
      { names = [], ...flags }: Partial<BuildOptions & { names: string[] }> = {},
    ) {
      const masters = path.join(scratch_folder(), 'assets-src');
      const files = { ...sources, 'package.json': '{ "type": "module" }' };
      for (const [name, text] of Object.entries(files)) write_file(path.join(masters, name), text);
      const progress: string[] = [];
      const options = { assets_dir, groups_dir: path.join(masters, 'groups'), ...flags };
      return {
        ...(await build_assets(names, { ...options, report_progress: (line) => progress.push(line) })),
        progress,
      };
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
