import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { armed_manifest } from '../../assets-src/hoppy/armed/manifest.ts';
import { load_weapons } from '../../assets-src/hoppy/weapon_files.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';

const MANIFEST = armed_manifest({
  ...(await load_weapons('code_city')),
  ...(await load_weapons('heroes_vs_villains')),
});
const FRAME_COUNTS = {
  hold_idle: 1,
  run: 6,
  walk_down: 4,
  walk_up: 4,
  equip: 1,
  hurt: 1,
  step1: 3,
  step2: 3,
  step3: 3,
};
const STEPS = ['step1', 'step2', 'step3'];

/** Loads a weapons folder that holds just one drawing. */
function load_drawing(file: string, source: string) {
  const folder = scratch_folder();
  write_file(path.join(folder, 'weapons', file), source);
  return load_weapons('.', pathToFileURL(folder + path.sep));
}

const plank = (length: number, fields = '') => `export default {
  style: 'sweep', grip: [10, 0], tip: [${length}, 0], ${fields}
  draw: (figure) => figure.part([[0, -3], [${length}, -3], [${length}, 3], [0, 3]], ['#ffffff', '#888888']),
};`;

test('the eleven weapons share cells of 192x128 with the pivot at (72, 118)', () => {
  expect(MANIFEST).toMatchObject({ cell: [192, 128], pivot: [72, 118] });
  expect(Object.keys(MANIFEST.weapons)).toEqual(
    expect.arrayContaining([
      'debug_stick',
      'linter_staff',
      'api_key_whip',
      'git_branch',
      'firewall_shield',
      'refactor_hammer',
      'baguette',
      'stop_sign',
      'fire_hose',
      'parking_meter',
      'bin_lid',
    ]),
  );
});

describe.each(Object.entries(MANIFEST.weapons))('%s', (_name, { style, clips, spare_cells, landmarks }) => {
  test('has every clip, and only a shield can block', () => {
    const counts = Object.fromEntries(Object.entries(clips).map(([clip, { cells }]) => [clip, cells.length]));
    expect(counts).toEqual(style === 'guard' ? { ...FRAME_COUNTS, block: 1 } : FRAME_COUNTS);
  });

  test('plays 26 of its 30 cells', () => {
    expect(new Set(Object.values(clips).flatMap((clip) => clip.cells)).size).toBe(26);
    expect(new Set([...Object.values(clips).flatMap((clip) => clip.cells), ...spare_cells]).size).toBe(30);
    expect(Object.values(landmarks).map((points) => points.length)).toEqual([30, 30, 30, 30, 30, 30]);
  });

  test('keeps the torso in place while he moves, waits, equips and is hurt', () => {
    const cells = ['hold_idle', 'run', 'walk_down', 'walk_up', 'equip', 'hurt'].flatMap((clip) => clips[clip].cells);
    for (const [x, y] of cells.map((cell) => landmarks.torso[cell])) {
      expect(Math.abs(x)).toBeLessThanOrEqual(1);
      expect(Math.abs(y + 40)).toBeLessThanOrEqual(5);
    }
  });

  test.each(STEPS)('reaches farthest on the contact frame of %s', (step) => {
    const [windup, contact, follow_through] = clips[step].cells.map((cell) => landmarks.tip[cell][0]);
    expect(contact).toBeGreaterThan(Math.max(windup, follow_through));
    expect(contact).toBeLessThan(120);
  });
});

// The cell ends at 120. Past that, the game draws a trail from the tip to the weapon's reach.
test.each([
  ['baguette', 'sweep'],
  ['stop_sign', 'pole'],
  ['fire_hose', 'lash'],
  ['parking_meter', 'smash'],
])('the %s is swung as a %s, to within 10 of the edge of its cell', (name, swing) => {
  const { style, clips, landmarks } = MANIFEST.weapons[name];
  expect(style).toBe(swing);
  for (const step of STEPS) expect(landmarks.tip[clips[step].cells[1]][0]).toBeGreaterThanOrEqual(110);
});

describe('a new drawing', () => {
  test('gets a whole sheet, foreshortened where it is too long for the cell', async () => {
    const { clips, landmarks } = armed_manifest(await load_drawing('long_plank.ts', plank(100))).weapons.long_plank;
    const reaches = STEPS.map((step) => landmarks.tip[clips[step].cells[1]][0]);
    expect(Math.min(...reaches)).toBeGreaterThan(112);
    expect(landmarks.tip.filter(([x, y]) => x < -72 || x > 120 || y < -118 || y > 10)).toEqual([]);
  });

  test.each([
    ['plank.ts', plank(60, "style: 'poke',"), 'weapons/plank.ts: the style "poke" is not one of sweep, pole'],
    ['plank.ts', plank(60, 'tip: [60],'), 'weapons/plank.ts: its tip must be a point'],
    ['plank.ts', plank(60, "style: 'lash',"), 'weapons/plank.ts: a lash, and only a lash, needs a cord'],
    ['plank.ts', 'export const PLANK = {};', 'weapons/plank.ts: its default export must be a weapon'],
    ['My Plank.ts', plank(60), 'weapons/My Plank.ts: its name must be in snake_case'],
  ])('is refused by name when it is wrong (%#)', async (file, source, message) => {
    await expect(load_drawing(file, source)).rejects.toThrow(message);
  });
});
