// Turns a district's table into its scene, and lists that in its campaign's manifest.
import fs from 'node:fs';
import path from 'node:path';
import { applyEdits, modify } from 'jsonc-parser';
import type { ModeManifest } from '../../ts-src/core/launch/mode_manifest.ts';
import * as Format from '../../ts-src/modes/beatem_up/content/districts/format.ts';
import { UserError } from '../cli/index.ts';
import { read_manifests } from '../layout/manifests.ts';
import type { Folders } from '../project/folders.ts';
import { save_aside } from '../save_aside.ts';
import { SceneFiles } from '../scenes/scene_files.ts';
import { read_text, write_text } from '../text_file.ts';
import type { DistrictTable, TableNotes } from './district_table.ts';
import { district_text } from './district_text.ts';

export interface Conversion {
  written: string[];
  /** Copies of the files that were replaced. */
  saved_aside: string[];
}

const SCENES = 'scenes/beatem_up';

/** The manifest of `route`, or else the one that already lists the district. */
function find_manifest(folders: Folders, scene: string, title: string, route?: string): [string, ModeManifest] {
  const campaigns = [...read_manifests(folders)].filter(([, { rules_path }]) => rules_path.includes('/beatem_up/'));
  const found = campaigns.filter(([, { id, stages, stage_scenes }]) =>
    route === undefined ? stage_scenes.includes(scene) || stages.includes(title) : id === route,
  );
  if (found.length === 1) return found[0];
  const cause = route === undefined ? `No one manifest lists the district "${title}"` : `There is no campaign ${route}`;
  throw new UserError(`${cause}. Use --campaign with one of: ${campaigns.map(([, { id }]) => id).join(', ')}.`);
}

/** The rooms' starts now come from the scene, so the manifest keeps only those of districts that are still tables. */
function list_district(text: string, manifest: ModeManifest, scene: string, title: string): string {
  const places = [manifest.stage_scenes.indexOf(scene), manifest.stages.indexOf(title), manifest.stages.length];
  const index = places.find((place) => place >= 0)!;
  if (manifest.stage_scenes[index] === scene && manifest.stages[index] === title) return text;
  const scenes = Object.assign([...manifest.stage_scenes], { [index]: scene });
  const titles = Object.assign([...manifest.stages], { [index]: title });
  const districts = titles.map((each, at) => (scenes[at] === '' ? each : { title: each, scene: scenes[at] }));
  const starts = manifest.starts.filter((start) => scenes[parseInt(start) - 1] === '');
  const edits: [string, unknown][] = [
    ['districts', districts],
    ['start_script', Format.script_of('room')],
    ['starts', starts.length > 0 ? starts : undefined],
  ];
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return edits.reduce(
    (edited, [field, value]) => applyEdits(edited, modify(edited, ['build', field], value, { formattingOptions })),
    text,
  );
}

export function convert_district(
  folders: Folders,
  table: DistrictTable,
  notes: TableNotes,
  route?: string,
): Conversion {
  const [scene, scenery] = ['districts', 'scenery'].map((folder) => `${SCENES}/${folder}/${table.name}.tscn`);
  const [scene_file, scenery_file] = [scene, scenery].map((name) => path.join(folders.godot, name));
  const [manifest_file, manifest] = find_manifest(folders, `res://${scene}`, table.title, route);
  const old_root = new SceneFiles(folders.godot).read(`res://${scene}`);
  const conversion: Conversion = { written: [], saved_aside: [] };
  const write = (file: string, text: string, is_kept_elsewhere: boolean): void => {
    const is_lost = !is_kept_elsewhere && fs.existsSync(file) && read_text(file) !== text;
    if (is_lost) conversion.saved_aside.push(save_aside(file));
    if (write_text(file, text)) conversion.written.push(file);
  };

  // The release kept a district's scenery where its rooms now go.
  const is_scenery = old_root !== null && old_root.script_path !== Format.script_of('district');
  if (is_scenery) write(scenery_file, read_text(scene_file), false);
  write(scene_file, district_text(table, notes, fs.existsSync(scenery_file) ? `res://${scenery}` : null), is_scenery);
  write(manifest_file, list_district(read_text(manifest_file), manifest, `res://${scene}`, table.title), true);
  return conversion;
}
