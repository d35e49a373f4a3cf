// Follows docs/make/your-files.md in a copy of the repository, with files that the test draws.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { to_sharp } from '../../../tools/assets/raster.ts';
import { file_checksum } from '../../../tools/checksums.ts';
import { list_files } from '../../../tools/files.ts';
import { read_text } from '../../../tools/text_file.ts';
import { tone, wav_file } from '../../audio/recordings.ts';
import { repository_copy } from '../../support/repository_copy.ts';
import { shared_folder, write_file } from '../../support/scratch.ts';
import { block, figure, grid, write_aseprite, write_frames, write_png } from './artist.ts';

const ASSETS = 'hoppys-adventure-arcade/Assets';
const ACTORS = `${ASSETS}/code-city-brawl/actors`;
const DISTRICT = 'hoppys-adventure-arcade/scenes/beatem_up/districts/cli_ide.tscn';
const CONTENT = 'ts-src/modes/beatem_up/content/code_city';

/** As the editor saves one: no metadata, an empty `default`, an empty frame, and frames of two sizes. */
const HAND_MADE = `[gd_resource type="SpriteFrames" format=3]

[ext_resource type="Texture2D" path="res://Assets/code-city-brawl/mine.png" id="1_a"]

[sub_resource type="AtlasTexture" id="AtlasTexture_a"]
atlas = ExtResource("1_a")
region = Rect2(0, 0, 32, 32)

[sub_resource type="AtlasTexture" id="AtlasTexture_b"]
atlas = ExtResource("1_a")
region = Rect2(36, 4, 24, 28)

[resource]
animations = [{
"frames": [],
"loop": true,
"name": &"default",
"speed": 5.0
}, {
"frames": [{
"duration": 1.0,
"texture": SubResource("AtlasTexture_a")
}, {
"duration": 3.0,
"texture": SubResource("AtlasTexture_b")
}, {
"duration": 0.5,
"texture": null
}],
"loop": true,
"name": &"Walk",
"speed": 10.0
}]
`;

const PLAY_SUITE = `import { BrawlEnemyView } from '../modes/beatem_up/view/actors/enemy_view';
import { BrawlSceneRun } from './brawl_support/scene_run';
import { BrawlSuite } from './brawl_support/suite';

export class _OwnFiles extends BrawlSuite {
  test_the_story_shows_the_new_scene(): void {
    const run = this.scene('');
    const picture = run.game.story.picture.texture!;
    this.equal([picture.resource_path.get_file(), picture.get_size()], ['prologue.webp', Vector2(1600, 900)], 'its picture');
    run.until_phase('combat');
  }

  test_each_new_enemy_is_fought_and_beaten_at_a_sensible_size(): void {
    const run = this.scene('1-1');
    run.hero.hp = 99;
    const heights: Dictionary<string, float> = {};
    this.equal(run.world.terrain.props[1].spec.name, 'urn', 'the new prop');
    run.fight_until(() => this.measure(run, heights));
    this.check(ResourceLoader.has_cached('res://Assets/code-city-brawl/districts/meadow.webp'), 'the backdrop is shown');
    for (const name of ['imp', 'slime', 'bat', 'by_hand']) {
      this.check(run.values_of('defeat', 'name').includes(name), \`\${name} is beaten\`);
      this.near(heights[name], 104.0 * 1.6, 8.0, \`the height of \${name} on the screen\`);
    }
  }

  test_frames_are_shown_for_their_own_durations_and_unsmoothed(): void {
    for (const name of ['imp', 'by_hand']) {
      const run = this.scene_arena('1-1');
      const enemy = run.still(name, 200.0);
      // It walks on the spot, through one round of its clip.
      const wanted: int[] = name === 'imp' ? [18, 3, 6, 6, 6, 3] : [6, 18, 3];
      const ticks = wanted.map((): int => 0);
      run.until(() => enemy.is_walking);
      for (const _tick of range(name === 'imp' ? 42 : 27)) {
        run.hold(1);
        ticks[run.game.stage.cast.actor_with_id(enemy.id)!.sprite.frame] += 1;
      }
      this.equal(ticks, wanted, \`the ticks of each frame of \${name}\`);
      this.equal(run.game.art.sheet(name).get_meta('pivot'), Vector2(15, 30), 'its pivot');
      const atlas = (run.game.art.sheet(name).get_frame_texture('idle', 0) as AtlasTexture).atlas as CanvasTexture;
      this.equal(atlas.texture_filter, CanvasItem.TEXTURE_FILTER_NEAREST, 'its filter');
    }
  }

  test_the_armoured_enemy_and_the_prop_stay_the_makers_as_they_break(): void {
    const run = this.scene_arena('1-1');
    const enforcer = run.still('linter_enforcer');
    const kiosk = run.prop('kiosk', 'token');
    run.swing(3);
    const sheet = run.game.stage.cast.actor_with_id(enforcer.id)!.sprite.sprite_frames!;
    this.equal([enforcer.is_armored, sheet.has_meta('scale'), kiosk.hp], [false, true, 0], 'armour, sheet and prop');
    this.check(run.game.art.prop_sheet('kiosk').resource_path.endsWith('props/kiosk.tres'), 'the prop has its own sheet');
  }

  test_the_boss_is_fought_to_the_new_track(): void {
    const run = this.scene_arena('1-3');
    run.hero.hp = 99;
    run.boss();
    this.near(run.boss_view().sprite.height(), 200.0 * 1.6, 8.0, 'its height on the screen');
    this.equal([run.ears.track(), run.ears.is_looping()], ['my_tune', true], 'the music');
    run.fight_until(() => run.phase() === 'exit');
  }

  test_training_shows_the_makers_art_on_its_cards(): void {
    const run = this.scene_in('choice');
    const names = run.world.variant.options(run.world).map((option): string => option.picture);
    for (const name of ['imp', 'by_hand', 'linter_enforcer', 'stack_overflow']) {
      const card = run.game.choice.cards[names.indexOf(name)].get_node('%Picture') as TextureRect;
      this.check((card.texture as AtlasTexture).atlas instanceof CanvasTexture, \`the card of \${name}\`);
    }
  }

  private measure(run: BrawlSceneRun, heights: Dictionary<string, float>): boolean {
    for (const enemy of run.world.crowd.enemies) {
      const view = run.game.stage.cast.actor_with_id(enemy.id);
      if (view instanceof BrawlEnemyView) heights.set(enemy.spec.name, view.sprite.height());
    }
    return run.world.encounter.is_gate_open;
  }
}
`;

const { folder: copy, run } = repository_copy(['assets-src']);
const desk = shared_folder();
const in_copy = (name: string): string => path.join(copy, name);

/** Runs the command as if it had been typed in the artist's folder. */
function add(...args: string[]) {
  const options = { encoding: 'utf8', env: { ...process.env, INIT_CWD: desk } } as const;
  const { status, stdout } = spawnSync(
    process.execPath,
    [in_copy('scripts/run.mjs'), 'assets_add', ...args, '--json'],
    options,
  );
  return { status, ...JSON.parse(stdout.trim().split('\n').at(-1)!) };
}

function edit(name: string, from: string | RegExp, to: string): void {
  const text = read_text(in_copy(name));
  expect(text).toMatch(from);
  write_file(in_copy(name), text.replace(from, to));
}

const checksums = (...folders: string[]): string[] =>
  folders.flatMap((folder) =>
    fs
      .readdirSync(in_copy(folder), { recursive: true, encoding: 'utf8' })
      .map((name) => in_copy(`${folder}/${name}`))
      .map((file) => `${file} ${fs.statSync(file).isFile() ? file_checksum(file) : ''}`),
  );

/** Four seconds of a chord, in 16-bit mono. */
const row_in = (notes: string[]): string => notes.find((line) => line.includes('export const'))!.trim();

const rows: string[] = [];
let prop_row = '';
const original = new Map<string, string>();

test('an enemy is added from each source, and the command prints its files and its row', async () => {
  for (const file of list_files(in_copy(ASSETS), /./)) original.set(file, file_checksum(in_copy(`${ASSETS}/${file}`)));
  await write_aseprite(desk, { is_trimmed: true });
  await write_png(path.join(desk, 'slime sheet.png'), grid([2, 4, 3]));
  await write_frames(path.join(desk, 'bat'), ['fly_1.png', 'fly_2.png', 'hit_1.png']);
  for (const [name, file] of Object.entries({ imp: 'imp.json', slime: 'slime sheet.png', bat: 'bat' })) {
    const { status, files, notes } = add('enemy', name, file);
    expect([status, files]).toEqual([0, [`${ACTORS}/${name}.png`, `${ACTORS}/${name}.tres`]]);
    rows.push(row_in(notes));
  }
});

test('a story scene, a track, a prop and a backdrop are added, and others take the places of ours', async () => {
  write_file(
    path.join(desk, 'photo.jpg'),
    await to_sharp(block(640, 480, [40, 90, 160]))
      .jpeg()
      .toBuffer(),
  );
  write_file(path.join(desk, 'tune.wav'), wav_file(tone(4, [220], 22_050)));
  await write_png(path.join(desk, 'one.png'), figure(5));
  expect(add('story', 'prologue', 'photo.jpg').files).toEqual([`${ASSETS}/beatemup-story/code_city/prologue.webp`]);
  expect(add('track', 'my_tune', 'tune.wav').files).toEqual([`${ASSETS}/Audio/Beat'em Up/my_tune.ogg`]);
  expect(add('enemy', 'linter_enforcer', 'imp.png').files).toContain(`${ACTORS}/linter_enforcer_bare.tres`);
  expect(add('enemy', 'stack_overflow', 'one.png').status).toBe(0);
  expect(add('prop', 'kiosk', 'one.png').status).toBe(0);
  prop_row = row_in(add('prop', 'urn', 'one.png').notes);
  expect(add('backdrop', 'meadow', 'photo.jpg').files).toEqual([`${ASSETS}/code-city-brawl/districts/meadow.webp`]);
  const { files } = add('backdrop', 'sunnyside_gull', 'one.png', '--campaign', 'heroes_vs_villains');
  expect(files).toEqual([`${ASSETS}/heroes-vs-villains/stages/sunnyside_gull.webp`]);
});

test('a refusal names its cause, and changes nothing', async () => {
  await write_png(in_copy(`${ASSETS}/code-city-brawl/mine.png`), grid([2]));
  write_file(in_copy(`${ACTORS}/by_hand.tres`), HAND_MADE);
  write_file(path.join(desk, 'torn.png'), fs.readFileSync(path.join(desk, 'one.png')).subarray(0, 90));
  const before = checksums(ASSETS, 'assets-src');
  const refusals: [string[], number, string][] = [
    [['enemy', 'imp', 'torn.png'], 1, 'torn.png: the picture is damaged'],
    [['story', 'prologue', 'tune.wav'], 1, 'tune.wav: it is not a PNG, JPEG or WebP'],
    [['enemy', 'by_hand', 'one.png'], 1, 'by_hand.tres is your own file'],
    [['enemy', '../imp', 'one.png'], 2, 'NAME must be a plain name'],
    [['story', 'prologue', 'one.png', '--fps', '3'], 2, '--fps is for enemy and prop'],
    [['enemy', 'imp', 'one.png', '--campaign', 'runner'], 2, '--campaign must be one of code_city_brawl'],
  ];
  for (const [args, status, cause] of refusals)
    expect(add(...args)).toEqual({ status, error: expect.stringContaining(cause) });
  expect(checksums(ASSETS, 'assets-src')).toEqual(before);
});

test('the game plays with them all, and the asset suites pass', () => {
  rows.push(rows[0].replaceAll('imp', 'by_hand').replace('IMP', 'BY_HAND'));
  edit(`${CONTENT}/enemies.ts`, /$/, `${rows.join('\n')}\n`);
  edit(`${CONTENT}/street.ts`, /$/, `${prop_row}\n`);
  for (const name of ['imp', 'slime', 'bat', 'by_hand']) edit(DISTRICT, 'enemy = "cli_gremlin"', `enemy = "${name}"`);
  edit(DISTRICT, 'prop = "ide_terminal"', 'prop = "urn"');
  edit(DISTRICT, 'title = "Hello, World"', '$&\nbackdrop = "res://Assets/code-city-brawl/districts/meadow.webp"');
  edit(`${CONTENT}/story.ts`, /OPENING.* = \[/, "$&{ picture: 'prologue', caption: 'Once upon a time.' },");
  edit(`${CONTENT}/bosses.ts`, /music: '\w+'/, "music: 'my_tune'");
  // The rows have new words to translate.
  run('assets', 'translation');
  write_file(in_copy('ts-src/tests/own_files.ts'), PLAY_SUITE);
  expect(run('test_godot', 'own_files', 'code_city_assets', 'beatemup_story')).toMatch(/^ok +own_files \(6 passed/m);
});

test('another bake changes nothing, and calls nothing stale', () => {
  const before = checksums(ASSETS);
  expect(run('assets')).toMatch(/^(\d+) jobs, \1 skipped as unchanged, 0 files written, 0 failed\n$/);
  expect(checksums(ASSETS)).toEqual(before);
});

test('deleting the masters brings ours back, and the build names the rows that have lost their art', () => {
  fs.rmSync(in_copy('assets-src/added'), { recursive: true });
  const stale = [...run('assets').matchAll(/^Stale.*: (.*)/gm)].map(([, file]) => file);
  for (const file of stale) fs.rmSync(in_copy(file));
  const added = list_files(in_copy(ASSETS), /./).filter((file) => !original.has(file));
  expect(added).toEqual(
    ['actors/by_hand.tres', 'mine.png', 'mine.png.import'].map((name) => `code-city-brawl/${name}`),
  );
  // Another processor may round a picture differently, so only texts are compared.
  for (const file of [...original.keys()].filter((name) => /\.(tres|json)$/.test(name))) {
    expect(file_checksum(in_copy(`${ASSETS}/${file}`)), file).toBe(original.get(file));
  }
  expect(() => run('check_content')).toThrow(
    /no track "my_tune"[^]*imp: there is no sheet[^]*"urn_intact"[^]*page 1: there is no picture "prologue"[^]*meadow/,
  );
});
