// Follows docs/make/content.md in a copy of the repository: a speed, a weapon, an enemy with a new trait, and a track.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../tools/paths.ts';
import { read_text } from '../tools/text_file.ts';
import { apply_diff, code_blocks } from './support/manual_page.ts';
import { repository_copy } from './support/repository_copy.ts';
import { write_file } from './support/scratch.ts';

const PAGE = read_text(path.join(ROOT, 'docs', 'make', 'content.md'));

const PLAY_SUITE = `import { BrawlSuite } from './brawl_support/suite';

export class _Recipes extends BrawlSuite {
  test_the_enemy_comes_in_its_wave_with_its_sheet_and_sounds(): void {
    const run = this.scene('1-3');
    run.until(() => run.game.sound.effects.count('splash') > 0);
    this.equal(run.values_of('spawn', 'kind')[0], 'memory_leak', 'the first enemy');
    this.check(run.game.art.has_sheet('memory_leak'), 'its sheet is loaded');
  }

  test_the_trait_heals_a_wound(): void {
    const run = this.scene_arena('1-3');
    const leak = run.still('memory_leak');
    run.swing();
    this.equal(leak.hp, 4, 'its HP after a jab');
    run.until_event('heal');
    this.equal(leak.hp, 5, 'its HP once it waits again');
  }

  test_the_weapon_lies_in_its_room_and_is_swung_with_its_sheet_and_sound(): void {
    const run = this.scene('1-3');
    run.drop_waves();
    run.stand(300.0, 190.0);
    const dummy = run.dummy();
    run.tap('pickup');
    run.finish();
    run.swing();
    this.equal([run.values_of('equip', 'name'), dummy.hp], [['rubber_duck'], 97], 'the weapon and the HP left');
    this.equal(run.hero_pose(), 'rubber_duck hold_idle', 'his pose');
    this.equal(run.game.sound.effects.count('hit_stick'), 1, 'its hits that were heard');
  }

  test_the_track_plays_for_its_boss(): void {
    this.route = 'heroes_vs_villains';
    const run = this.scene_arena('2-3');
    run.boss();
    this.equal([run.ears.track(), run.ears.is_looping()], ['rooftop', true], 'the music');
  }
}
`;

/** What the page has a maker choose in the editor: a wave of the new enemy, before the room's others, and the weapon. */
function place_in_district(): void {
  const file = path.join(copy, 'hoppys-adventure-arcade/scenes/beatem_up/districts/cli_ide.tscn');
  const text = read_text(file);
  const script = (part) => `script = ExtResource("${new RegExp(`/${part}_node.gd" id="(.+?)"`).exec(text)![1]}")`;
  const nodes = `[node name="Leaks" type="Node2D" parent="Room3"]\n${script('wave')}\n
[node name="Leak" type="Node2D" parent="Room3/Leaks"]\n${script('spawn')}\nenemy = "memory_leak"\n
[node name="Duck" type="Node2D" parent="Room3"]\nposition = Vector2(480, 656.25)\n${script('pickup')}\nitem = "rubber_duck"\n\n`;
  write_file(file, text.replace(/^\[node name="Wave1" type="Node2D" parent="Room3"/m, `${nodes}$&`));
}

const { folder: copy, run } = repository_copy(['assets-src', 'tests', 'vitest.config.ts']);

/** Runs quick vitest files in the copy. */
function vitest(...filters: string[]) {
  const script = path.join(copy, 'node_modules', 'vitest', 'vitest.mjs');
  const args = [script, 'run', '--maxWorkers', '1', '--project', 'quick', ...filters];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: copy, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

test("the page's files and edits are applied, and the content check names what is not baked yet", () => {
  for (const source of code_blocks(PAGE, 'ts'))
    write_file(path.join(copy, /^\/\/ (.+)/.exec(source)![1]), `${source}\n`);
  for (const diff of code_blocks(PAGE, 'diff')) apply_diff(copy, diff);
  place_in_district();
  expect(() => run('check_content')).toThrow(
    /rubber_duck: there is no sheet[^]*memory_leak: there is no sheet[^]*boiler_belle: there is no track "rooftop"/,
  );
});

test("the page's commands bake and build, with no warning", () => {
  write_file(path.join(copy, 'ts-src', 'tests', 'recipes.ts'), PLAY_SUITE);
  const lines = code_blocks(PAGE, 'sh').flatMap((block) => block.split('\n'));
  expect(lines).toContain('npm run build');
  for (const line of lines) {
    const [command, ...args] = line.replace(/^npm run | --(?= )| +#.*/g, '').split(' ');
    expect(run(command, ...args)).not.toContain('Warning');
  }
  expect(fs.existsSync(path.join(copy, 'look.png'))).toBe(true);
});

test('lint and the type check pass', () => {
  run('lint');
});

test("the brawler's, the assets' and the audio tests pass", () => {
  const { status, output } = vitest('tests/brawl/', 'tests/assets/', 'tests/audio/');
  expect(status, output).toBe(0);
});

test('the asset suites pass, and the enemy, its trait, the weapon and the track appear in play', () => {
  const suites = ['recipes', 'code_city_assets', 'heroes_vs_villains_assets', 'hoppy_armed_assets'];
  expect(run('test_godot', ...suites)).toMatch(/^ok +recipes \(4 passed/m);
});

test('the released replays fail and say how to record them again, and pass after that', () => {
  const before = vitest('tests/released/', '-t', 'code_city_brawl-campaign-solo');
  expect([before.status, before.output]).toEqual([1, expect.stringContaining('run "npm run rerecord"')]);
  const changes = run('rerecord');
  expect(changes).toContain('code_city_brawl-campaign-solo-win.json: was victory');
  expect(changes).not.toContain('heroes_vs_villains');
  const after = vitest('tests/released/');
  expect(after.status, after.output).toBe(0);
});
