// How long a build takes after each kind of edit, under `npm run dev` and as a new process, in a fresh copy.
import path from 'node:path';
import { in_scratch_folder, note } from '../cli/index.ts';
import { write_text } from '../text_file.ts';
import type { BuildResult } from '../transpile/build.ts';
import { watch_scripts } from '../workflow/watch.ts';
import { clone_with_packages, edit_file, run_json } from './clone.ts';
import { median, round, type Row } from './row.ts';

const HUD_SCENE = 'hoppys-adventure-arcade/scenes/beatem_up/hud/hud.tscn';
const SAVES = 3;
const DEV_LIMIT_SECONDS = 2;

interface Edit {
  name: string;
  /** It may convert sources. */
  is_code: boolean;
  cold_limit_seconds: number;
  /** Each `count` gives another edit. */
  apply(root: string, count: number): void;
}

interface Timing {
  seconds: number;
  converted: number;
}

const SCENE_EDIT = { is_code: false, cold_limit_seconds: 2 };
const CODE_EDIT = { is_code: true, cold_limit_seconds: 8 };
const EDITS: Edit[] = [
  {
    ...SCENE_EDIT,
    name: 'moving a node',
    apply: (root, count) => edit_file(root, HUD_SCENE, /^offset_top = .*/m, `offset_top = ${100 + count}.0`),
  },
  {
    ...SCENE_EDIT,
    name: 'adding a node',
    apply: (root, count) => edit_file(root, HUD_SCENE, /$/, `\n[node name="Added${count}" type="Label" parent="."]\n`),
  },
  {
    ...SCENE_EDIT,
    name: 'adding an asset',
    apply: (root, count) =>
      write_text(path.join(root, `hoppys-adventure-arcade/Assets/added_${count}.svg`), '<svg width="1" height="1"/>'),
  },
  {
    ...CODE_EDIT,
    name: 'changing WALK_SPEED',
    apply: (root, count) =>
      edit_file(root, 'ts-src/modes/beatem_up/content/hero.ts', /(?<=WALK_SPEED: float = )[\d.]+/, `3.${101 + count}`),
  },
  {
    ...CODE_EDIT,
    name: "changing a method's body",
    apply: (root, count) => edit_file(root, 'ts-src/modes/beatem_up/rules/world.ts', /\+= \d+;/, `+= ${100 + count};`),
  },
];

async function time(edit: Edit, root: string, count: number, build: () => Promise<BuildResult>): Promise<Timing> {
  const started = performance.now();
  edit.apply(root, count);
  const { converted, written } = await build();
  if (edit.is_code && written.length === 0) throw new Error(`No script was written after ${edit.name}.`);
  return { seconds: (performance.now() - started) / 1000, converted: converted.length };
}

const build_cold = (root: string): Promise<BuildResult> => run_json(root, ['build']);

async function time_watched(root: string): Promise<Timing[][]> {
  let hear: ((outcome: BuildResult | Error) => void) | undefined;
  const watcher = await watch_scripts({ root, log: () => {}, on_build: (outcome) => hear?.(outcome) });
  const next_build = (): Promise<BuildResult> =>
    new Promise(
      (resolve, reject) => (hear = (outcome) => (outcome instanceof Error ? reject : resolve)(outcome as never)),
    );
  const timings = EDITS.map((): Timing[] => []);
  try {
    for (const [index, edit] of EDITS.entries()) {
      note(`Under npm run dev: ${edit.name}`);
      for (let count = 1; count <= SAVES; count++) timings[index].push(await time(edit, root, count, next_build));
    }
  } finally {
    await watcher.close();
  }
  return timings;
}

function row_of(measure: string, timings: Timing[], limit: number): Row {
  const seconds = timings.map((timing) => timing.seconds);
  const slowest = timings.length > 1 ? `; the slowest of ${timings.length} took ${round(Math.max(...seconds))} s` : '';
  return { measure, seen: `${timings[0].converted} converted${slowest}`, figure: median(seconds), unit: ' s', limit };
}

export function measure_rebuild(): Promise<Row[]> {
  return in_scratch_folder(async (root) => {
    clone_with_packages(root);
    let needless = (await build_cold(root)).converted.length;
    const cold: Timing[] = [];
    for (const edit of EDITS) {
      note(`With npm run build: ${edit.name}`);
      cold.push(await time(edit, root, 0, () => build_cold(root)));
    }
    const watched = await time_watched(root);
    const rows = EDITS.flatMap((edit, index) => {
      if (!edit.is_code) for (const { converted } of [cold[index], ...watched[index]]) needless += converted;
      return [
        row_of(`npm run dev after ${edit.name}`, watched[index], DEV_LIMIT_SECONDS),
        row_of(`npm run build after ${edit.name}`, [cold[index]], edit.cold_limit_seconds),
      ];
    });
    const seen = 'in a fresh copy, and after each edit of a scene or an asset';
    return [
      ...rows,
      { measure: 'Sources converted when no code has changed', seen, figure: needless, unit: '', limit: 0 },
    ];
  });
}
