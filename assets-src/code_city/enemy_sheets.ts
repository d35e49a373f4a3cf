// Finds the drawings in each enemies/ folder of assets-src/, and makes a sheet of each.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { ACTOR_TEXTURE, type Job, sheet } from '../../tools/assets/index.ts';
import type { Point } from '../kit/geometry.ts';
import type { EnemySheet, EnemySheets, Pose } from './enemies/rig.ts';
import { USUAL_TIMING } from './enemies/timing.ts';

const ROOT = new URL('../../', import.meta.url);

/** Where a campaign's sheets go under Assets/, and the cell that each frame is drawn in. */
export interface EnemyLayout {
  folder: string;
  cell: Point;
  pivot: Point;
}

const enemy_files = (root: URL): string[] =>
  readdirSync(new URL('assets-src', root), { recursive: true, encoding: 'utf8' })
    .map((file) => `assets-src/${file.replaceAll(path.sep, '/')}`)
    .filter((file) => /^assets-src\/\w+\/enemies\/(.+\/)?[^./][^/]*\.ts$/.test(file))
    .toSorted();

export const READS: string[] = enemy_files(ROOT);

/** A job for each entry of each `SHEETS` that a file in the campaign's enemies/ folder exports. */
export async function enemy_jobs(campaign: string, layout: EnemyLayout, root = ROOT): Promise<Job[]> {
  const jobs: Job[] = [];
  const file_of = new Map<string, string>();
  for (const file of enemy_files(root).filter((name) => name.startsWith(`assets-src/${campaign}/`))) {
    const { SHEETS = {} }: { SHEETS?: EnemySheets<Pose> } = await import(new URL(encodeURI(file), root).href);
    for (const [name, drawing] of Object.entries(SHEETS)) {
      if (!/^[a-z][a-z0-9_]*$/.test(name)) throw new Error(`${file}: the name "${name}" must be in snake_case`);
      if (file_of.has(name))
        throw new Error(`${file_of.get(name)} and ${file} both draw ${name}. Rename one in SHEETS.`);
      file_of.set(name, file);
      jobs.push(enemy_job(name, drawing, layout));
    }
  }
  return jobs;
}

function enemy_job(name: string, drawing: EnemySheet<Pose>, { folder, cell, pivot }: EnemyLayout): Job {
  const { poses, draw, has_lettering, timing } = drawing;
  const clips = Object.entries(poses).map(([clip, frames]) => [
    clip,
    {
      ...(timing?.[clip] ?? USUAL_TIMING[clip]),
      frames: frames.map((pose) => (faces_left: boolean) => draw(pose, faces_left)),
    },
  ]);
  return sheet({
    path: `${folder}/${name}`,
    cell,
    pivot,
    texture: ACTOR_TEXTURE,
    both_facings: has_lettering,
    clips: Object.fromEntries(clips),
  });
}
