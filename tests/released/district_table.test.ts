// The upgrade step for a maker's own district: `npm run convert:district`, on a table of the release.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { convert_district } from '../../tools/beatem_up/convert_district.ts';
import { read_notes, read_table } from '../../tools/beatem_up/district_table.ts';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { folders_of } from '../../tools/project/folders.ts';
import { load_routes } from '../../tools/routes.ts';
import { SceneFiles } from '../../tools/scenes/scene_files.ts';
import { BrawlCampaigns } from '../../ts-src/modes/beatem_up/content/campaigns.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';

const TABLE = fs.readFileSync(new URL('fixtures/noon_express.ts.txt', import.meta.url), 'utf8');
const SCENERY = '[gd_scene format=3]\n\n[node name="NoonExpress" type="Node2D"]\n';
const ROUTE = 'heroes_vs_villains';

/** A project with the release's manifest of one district, and that district's scenery where the release had it. */
function maker_project(table: string | Buffer = TABLE) {
  const folders = folders_of(scratch_folder());
  const file_of = (name) => path.join(folders.godot, name);
  const manifest = JSON.parse(fs.readFileSync(path.join(PROJECT_DIR, `manifests/${ROUTE}.json`), 'utf8'));
  Object.assign(manifest.build, { districts: ['The Noon Express'], starts: ['1', '1-1'], start_script: undefined });
  write_file(file_of(`manifests/${ROUTE}.json`), JSON.stringify(manifest, null, 2));
  write_file(file_of('scenes/beatem_up/districts/noon_express.tscn'), SCENERY);
  const table_file = path.join(folders.sources, 'noon_express.ts');
  write_file(table_file, table);
  return {
    table_file,
    text_of: (name) => fs.readFileSync(file_of(name), 'utf8'),
    async convert(route?) {
      const found = await read_table(table_file);
      return convert_district(folders, found, read_notes(table_file, found), route);
    },
    manifest: () =>
      Object.assign(load_routes(file_of('manifests')).named(ROUTE), { scenes: new SceneFiles(folders.godot) }),
  };
}

test.each([
  ['as it was released', TABLE],
  ['saved on Windows', `\uFEFF${TABLE.replaceAll('\n', '\r\n')}`],
  ['saved as UTF-16', Buffer.from(`\uFEFF${TABLE}`, 'utf16le')],
])('a table %s becomes a scene with the same rooms', async (_how, text) => {
  const project = maker_project(text);
  await project.convert();
  const campaign = BrawlCampaigns.read(project.manifest());
  expect(campaign.problems).toEqual([]);
  const [{ boss, rooms, ...district }] = campaign.districts;
  const as_table = rooms.map(({ title, waves, hazards, props, pickups }) => ({
    title,
    waves: waves.map(({ spawns, at_once, ally }) => ({
      enemies: spawns.map(({ enemy }) => enemy.name),
      at_once,
      ally: ally?.name ?? '',
    })),
    hazards: hazards.map(({ name }) => name),
    props: props.map(({ prop, x, y, drop }) => ({ name: prop.name, x, y, drop: drop?.name ?? '' })),
    pickups: pickups.map(({ item, x, y }) => ({ name: item.name, x, y, drop: '' })),
  }));
  expect({ ...district, boss: boss.name, rooms: as_table }).toMatchObject(await read_table(project.table_file));
  expect(project.manifest().all_starts()).toEqual(['1', '1-1', '1-2', '1-3']);
  expect(project.text_of('scenes/beatem_up/scenery/noon_express.tscn')).toBe(SCENERY);
  expect(project.text_of('scenes/beatem_up/districts/noon_express.tscn')).toContain(
    'description = "The doctor first."',
  );
});

test("a maker's text stays text, and a fraction of a pixel is kept", async () => {
  const title = 'Sam\'s "Café" \\ [2]\n🚂';
  const project = maker_project(TABLE.replace("'Flatcars'", JSON.stringify(title)).replace('x: 440,', 'x: 440.25,'));
  await project.convert();
  expect(BrawlCampaigns.read(project.manifest()).districts[0].rooms[0]).toMatchObject({
    title,
    props: { 0: { x: 440.25 } },
  });
});

test('a second conversion changes nothing, and one that would saves the scene aside', async () => {
  const project = maker_project();
  await project.convert();
  expect(await project.convert()).toEqual({ written: [], saved_aside: [] });
  write_file(project.table_file, TABLE.replace("'Flatcars'", "'Tenders'"));
  const { saved_aside } = await project.convert();
  expect(saved_aside.map((copy) => fs.readFileSync(copy, 'utf8'))).toEqual([expect.stringContaining('"Flatcars"')]);
  expect(project.text_of('scenes/beatem_up/scenery/noon_express.tscn')).toBe(SCENERY);
});

test('a district that no manifest lists is added to the campaign that is named', async () => {
  const project = maker_project(TABLE.replace("'The Noon Express'", "'The Night Mail'"));
  await expect(project.convert()).rejects.toThrow(`"The Night Mail". Use --campaign with one of: ${ROUTE}.`);
  await project.convert(ROUTE);
  expect(project.manifest()).toMatchObject({
    stages: ['The Noon Express', 'The Night Mail'],
    starts: ['1', '1-1', '2'],
  });
});

test('a file that is not there is named', () => expect(read_table('docks.ts')).rejects.toThrow(/no file .*docks\.ts/));

test.each([
  [TABLE.replace('at_once: 2', "at_once: 'two'"), /DISTRICT\.rooms\[0\]\.waves\[0\]\.at_once: .*expected number/],
  [TABLE.replace("name: 'noon_express'", "name: '../menu'"), /DISTRICT\.name: must be a plain file name/],
  [TABLE.slice(0, 600), /noon_express\.ts cannot be run/],
  ['export const SPEED = 3;', /exports no class with a static DISTRICT/],
])('a bad table is refused with its cause, and nothing changes: %#', async (text, cause) => {
  const project = maker_project(text);
  await expect(project.convert()).rejects.toThrow(cause);
  expect(project.text_of('scenes/beatem_up/districts/noon_express.tscn')).toBe(SCENERY);
});
