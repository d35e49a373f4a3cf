// Damages the routes' own manifests by seed. Each result must be refused with a cause, or be one that the game reads.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { UsageError } from '../../tools/cli/index.ts';
import { list_files } from '../../tools/files.ts';
import { read_json_file, to_json_value } from '../../tools/json/json_file.ts';
import { hub_manifest } from '../../tools/new_mode/hub_manifest.ts';
import { check_manifest } from '../../tools/new_mode/schema.ts';
import { CATCHER } from '../../tools/new_mode/starters/catcher.ts';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { folders_of } from '../../tools/project/folders.ts';
import { read_text } from '../../tools/text_file.ts';
import { Dice } from '../../ts-src/core/dice.ts';
import { ModeManifest } from '../../ts-src/core/launch/mode_manifest.ts';
import { RunSetup } from '../../ts-src/core/run_setup.ts';
import { shared_folder } from '../support/scratch.ts';

const SEEDS = 1000;
const MANIFESTS_DIR = path.join(PROJECT_DIR, 'manifests');
const SAMPLES = list_files(MANIFESTS_DIR, /\.json$/).map((name) => read_text(path.join(MANIFESTS_DIR, name)));
const ODD_TEXTS = ['', ' ', '\0', 'a\r\nb', '\u00A0', '\uD800', '🥕', ' CONCEPT', '\u00A0Landscape', 'x'.repeat(5000)];
const ODD_VALUES = [...ODD_TEXTS, null, true, 0, -1, 2.5, 1e300, [], [null], [[]], ['1', 1], {}, { id: {} }];
const ODD_NAMES = ['', ' ID ', 'Build', '__proto__', 'constructor', 'players', 'order', 'districts'];

const scratch = shared_folder();

const pick = <Item>(dice: Dice, items: Item[]): Item => items[dice.roll(0, items.length - 1)];

/** Replaces, drops or renames one value, at any depth. */
function damage_value(dice: Dice, data: unknown): unknown {
  const entries = data !== null && typeof data === 'object' ? Object.entries(data) : [];
  if (entries.length === 0 || dice.chance(0.1)) return pick(dice, ODD_VALUES);
  const entry = pick(dice, entries);
  if (dice.chance(0.7)) entry[1] = damage_value(dice, entry[1]);
  else if (dice.chance(0.5)) entry[0] = pick(dice, ODD_NAMES);
  else entries.splice(entries.indexOf(entry), 1);
  return Array.isArray(data) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

function damage_fields(dice: Dice, sample: string): Buffer {
  let data: unknown = JSON.parse(sample);
  for (let left = dice.roll(1, 3); left > 0; left--) data = damage_value(dice, data);
  return Buffer.from(JSON.stringify(data));
}

function damage_bytes(dice: Dice, sample: string): Buffer {
  const bytes = Buffer.from(`\uFEFF${sample}`, dice.chance(0.5) ? 'utf8' : 'utf16le');
  for (let left = dice.roll(1, 3); left > 0; left--) bytes[dice.roll(0, bytes.length - 1)] = dice.roll(0, 255);
  return dice.chance(0.1) ? bytes.subarray(0, dice.roll(0, bytes.length)) : bytes;
}

/** The game reads hand-edited manifests that the command has never checked. */
function check_game_reading(manifest: ModeManifest, label: string): void {
  if (manifest.problem !== '') {
    expect(manifest.problem, label).toMatch(/^[a-z_.]+: (must|a game) /);
    return;
  }
  expect([manifest.id, manifest.title], label).not.toContain('');
  const setup = new RunSetup();
  manifest.fit(setup);
  expect(setup.variant, label).toBeTypeOf('string');
  expect([1, 2, 3, 4], label).toContain(setup.players);
}

function is_accepted(file: string, label: string): boolean {
  let json;
  try {
    json = read_json_file(file);
  } catch (error) {
    expect(error, label).toBeInstanceOf(UsageError);
    expect(String(error), label).toMatch(/manifest\.json: (not valid JSON|the file is empty|line \d+ is not UTF-8)/);
    return false;
  }
  check_game_reading(new ModeManifest(json), label);
  const { manifest, problems } = check_manifest(read_text(file));
  for (const problem of problems) expect(problem, label).toMatch(/^[^:]*: (must|is|a game) /);
  if (problems.length > 0) return false;

  // What the command writes passes too, and the game takes it to mean the same.
  const written = hub_manifest(read_text(file), manifest, 'fuzzed', CATCHER, folders_of());
  const again = check_manifest(written);
  expect([again.problems, again.manifest.concept], label).toEqual([[], manifest.concept]);
  expect(again.manifest.title, label).toBe(manifest.title);
  const { problem, id, status, is_portrait } = new ModeManifest(to_json_value(JSON.parse(written)));
  const meant = ['', 'fuzzed', 'generated', manifest.build?.orientation !== 'landscape'];
  expect([problem, id, status, is_portrait], label).toEqual(meant);
  return true;
}

test.each([
  ['fields', damage_fields],
  ['bytes', damage_bytes],
])('a manifest with damaged %s is refused with the cause, or is read as the game reads it', (_kind, damage) => {
  const file = path.join(scratch, 'manifest.json');
  let accepted = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const dice = new Dice(seed);
    fs.writeFileSync(file, damage(dice, pick(dice, SAMPLES)));
    if (is_accepted(file, `seed ${seed}`)) accepted += 1;
  }
  // Both outcomes must be common, or the damage tests nothing.
  expect(accepted).toBeGreaterThan(SEEDS / 20);
  expect(accepted).toBeLessThan(SEEDS / 2);
});
