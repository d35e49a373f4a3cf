// Adds tracks and sounds to a copy of the project, as a maker would, and has the game and its tests meet them.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { find_users } from '../../tools/export/web/file_users.ts';
import { ASSETS_DIR } from '../../tools/paths.ts';
import { repository_copy } from '../support/repository_copy.ts';
import { shared_folder, write_file } from '../support/scratch.ts';
import { still_ours } from './baked.ts';
import { mp3_file, ogg_file, tone, wav_file } from './recordings.ts';

const { folder, run } = repository_copy(['assets-src']);
const inbox = shared_folder();
const project = path.join(folder, 'hoppys-adventure-arcade');
const audio = (name: string) => path.join(project, 'Assets', 'Audio', `${name}.ogg`);

const SUITES = ['sound_files', 'sound_shell', 'sound_brawl', 'code_city_celebration'];

function add(kind: string, name: string, file: Buffer, ...options: string[]): string[] {
  const output = run(
    'assets_add',
    kind,
    name,
    write_file(path.join(inbox, `${name} (final).wav`), file),
    '--json',
    ...options,
  );
  return JSON.parse(/^\{.*/m.exec(output)![0]).files;
}

let new_files: string[];

beforeAll(async () => {
  const short_mono = wav_file(tone(1, [330], 22_050));
  const stereo_sound = wav_file(tone(0.4, [500, 900], 48_000), '24');
  new_files = [
    ...add('track', 'test_track', await mp3_file(tone(3, [440, 660], 48_000)), '--loop-start', '0.01'),
    ...add('sound', 'test_sound', stereo_sound),
  ];
  for (const name of ['code_city_cli_ide_district', 'victory_jingle', 'victory_loop']) add('track', name, short_mono);
  add('track', 'hub_theme', await ogg_file(tone(3), ['LOOPSTART=44100']));
  for (const name of ['knockout', 'menus_confirm']) add('sound', name, stereo_sound);
  write_file(audio("Beat'em Up/By Hand"), await ogg_file(tone(2, [440], 48_000)));
  write_file(audio('brawl/unused/old_take'), await ogg_file(tone(0.3)));
  write_file(audio('brawl/by_hand'), await ogg_file(tone(0.3, [500, 900], 22_050)));
});

test("new names become the brawler's files", () => {
  expect(new_files.map((file) => path.join(folder, file))).toEqual(
    ["Beat'em Up/test_track", 'brawl/test_sound'].map(audio),
  );
});

test('Godot loops every track and decodes every effect, and the suites of sound still pass', () => {
  const output = run('test_godot', ...SUITES, '--verbose');
  for (const name of ['test_track', 'By Hand', 'test_sound', 'by_hand']) expect(output).toContain(`played ${name}`);
});

test("the web export packs new tracks and sounds with the brawler's campaigns", () => {
  const users = find_users(project);
  for (const name of ["Beat'em Up/test_track", "Beat'em Up/By Hand", 'brawl/test_sound']) {
    expect(users.get(`Assets/Audio/${name}.ogg`)).toEqual(['code_city_brawl', 'heroes_vs_villains']);
  }
});

test('a later bake gives the same bytes and loop points', () => {
  const files = ["Beat'em Up/test_track", 'hub_theme', 'brawl/test_sound'].map(audio);
  const contents = () =>
    files.flatMap((file) => [fs.readFileSync(file, 'base64'), fs.readFileSync(`${file}.import`, 'utf8')]);
  const before = contents();
  for (const file of files) for (const suffix of ['', '.import']) fs.rmSync(file + suffix);
  run('assets', 'added');
  expect(contents()).toEqual(before);
  expect(before[3]).toContain('loop_offset=1.00001');
  run('assets', 'added', 'music', 'sounds', '--check');
});

test('deleting a master brings ours back', () => {
  for (const master of ['track/victory_jingle', 'sound/knockout']) {
    fs.rmSync(path.join(folder, 'assets-src', 'added', master), { recursive: true });
  }
  run('assets', 'music/victory_jingle', 'sounds/knockout');
  for (const name of still_ours(["Beat'em Up/victory_jingle", 'brawl/knockout'])) {
    expect(fs.readFileSync(audio(name)).equals(fs.readFileSync(path.join(ASSETS_DIR, 'Audio', `${name}.ogg`)))).toBe(
      true,
    );
  }
});
