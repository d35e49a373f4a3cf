// Takes one set of pictures. Nothing here writes to the previews, so a failure leaves the old ones whole.
import fs from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { write_contact_sheet } from '../assets/contact_sheet.ts';
import { select_jobs } from '../assets/groups.ts';
import { note, UsageError, UserError } from '../cli/index.ts';
import { run_suite } from '../godot/suite_run.ts';
import { CACHE_DIR } from '../paths.ts';
import { develop, type Picture } from './develop.ts';
import { draw_collage } from './gallery.ts';
import type { Order } from './sets.ts';

const CHARACTER_GROUPS = ['hoppy', 'enemies', 'bosses', 'allies'];
const SHOWN_LINES = 60;
const SHEET_ENCODING = { quality: 55, smartSubsample: true };

export async function shoot({ set, part }: Order): Promise<Picture[]> {
  if (set.name === 'arcade') return [await draw_collage()];
  const raw_dir = path.join(CACHE_DIR, 'capture', set.name);
  fs.rmSync(raw_dir, { recursive: true, force: true });
  fs.mkdirSync(raw_dir, { recursive: true });
  return set.suite ? photograph(set.suite, raw_dir, part) : draw_characters(raw_dir, part);
}

async function photograph(suite: string, raw_dir: string, part: string | undefined): Promise<Picture[]> {
  const result = await run_suite(suite, {
    rendered: true,
    fixed_frames: true,
    previews_dir: raw_dir,
    only_case: part,
    on_line: (line) => line.startsWith('drew ') && note(`  ${line}`),
  });
  if (result.failed === 0) return develop(raw_dir);
  if (part && result.lines.includes('0 passed, 0 failed'))
    throw new UsageError(`No case of ${suite} has "${part}" in its name.`);
  const output = result.lines.filter((line) => line !== '' && !/^(drew|saved|ok) /.test(line));
  throw new UserError([...output.slice(0, SHOWN_LINES), `${suite} failed: ${result.reasons.join('; ')}.`].join('\n'));
}

async function draw_characters(raw_dir: string, part: string = ''): Promise<Picture[]> {
  const { jobs, failures } = await select_jobs(CHARACTER_GROUPS);
  if (failures.length > 0) throw new UserError(failures.map(({ label, reason }) => `${label}: ${reason}`).join('\n'));
  const wanted = jobs.filter(({ job }) => job.name.includes(part));
  if (wanted.length === 0)
    throw new UsageError(`No character is named "${part}". They are: ${jobs.map(({ job }) => job.name).join(', ')}.`);
  const pictures: Picture[] = [];
  for (const character of wanted) {
    const name = character.job.name;
    const file = path.join(raw_dir, `${name}.png`);
    await write_contact_sheet([character], file, { zoom: 1, silhouettes: false });
    note(`  drew characters/${name}`);
    pictures.push({ path: `characters/${name}.webp`, contents: await sharp(file).webp(SHEET_ENCODING).toBuffer() });
  }
  return pictures;
}
