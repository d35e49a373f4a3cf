import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { template_need } from '../../../tools/export/templates.ts';
import { list_files } from '../../../tools/files.ts';
import { find_godot } from '../../../tools/godot/find.ts';
import { THIS_HOST } from '../../../tools/godot/host.ts';
import { start_run } from '../../../tools/modes.ts';
import { play_on_node } from '../../../tools/replay/on_node.ts';
import { read_replay_file } from '../../../tools/replay/replay_file.ts';
import { load_routes } from '../../../tools/routes.ts';
import { RunSetup } from '../../../ts-src/core/run_setup.ts';
import { BOT_RUNS, CHANGED_RUN, SAVED_RUNS } from '../../released/support.ts';
import { repository_copy } from '../../support/repository_copy.ts';
import { scratch_folder, write_file } from '../../support/scratch.ts';
import { cut_short, host_frame, host_site } from './host.ts';
import { CHROMIUM, launch_chromium, Tab, WAIT_MS, type Point } from './tab.ts';
import { plan_first_room, play_by_touch } from './thumbs.ts';

const SETUP_LIMIT_MS = 1_200_000;
const HUB = 'res://scenes/shell/hub.tscn';
const DOWNLOAD = 'res://scenes/shell/download_screen.tscn';
const DESKTOP = { viewport: { width: 960, height: 540 } };
const PHONE = { viewport: { width: 844, height: 390 }, isMobile: true, hasTouch: true };
/** Where things are on that phone. */
const AT = {
  first_cabinet: [240, 244],
  play: [214, 187],
  records: [214, 290],
  skip_story: [552, 372],
  watch_best: [479, 357],
} satisfies Record<string, Point>;
/** A short one of each game. */
const REPLAYS = [
  'code_city_brawl-campaign-solo-loss.json',
  'heroes_vs_villains-campaign-solo-loss.json',
  'platformer-last-level-win.json',
  'runner-best-normal.json',
  'candy_survival-last.json',
].map((name) => [...BOT_RUNS, ...SAVED_RUNS].find((released) => released.name === name)!);

/** A phone's GPU has neither S3TC nor BPTC. */
const PHONE_GPU = `
  const { getSupportedExtensions } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getSupportedExtensions = function () {
    return getSupportedExtensions.call(this).filter((name) => !/s3tc|bptc|rgtc/.test(name));
  };`;
const A_PAD = `
  window.pad = { id: 'Pad', index: 0, mapping: 'standard', connected: true, axes: [0, 0, 0, 0] };
  pad.buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
  navigator.getGamepads = () => [pad];`;
/** As in a frame, when a browser blocks other sites' data. */
const NO_STORAGE = `
  indexedDB.open = () => { throw new DOMException('Blocked', 'SecurityError'); };
  navigator.locks.request = () => Promise.reject(new DOMException('Blocked', 'SecurityError'));`;
const FULL_STORAGE = `IDBObjectStore.prototype.put = () => { throw new DOMException('Full', 'QuotaExceededError'); };`;
const PAD_BUTTONS = { a: 0, b: 1, right: 15 };

const routes = load_routes();
const game = (route: string) => routes.named(route)!;
const is_pack = (name: string) => name.startsWith('packs/');

const lacking = [
  ...(CHROMIUM ? [] : ['Chromium on PATH']),
  ...(template_need('web', 'release', await find_godot(), THIS_HOST).find() ? [] : ["Godot's web export template"]),
];

describe.skipIf(lacking.length > 0)(`the site${lacking.length > 0 ? ` (needs ${lacking.join(' and ')})` : ''}`, () => {
  // Exports in one project would race for its import folder.
  const repository = repository_copy();
  let site: { folder: string; file: string; first_download_bytes: number };
  let browser: Browser;

  beforeAll(async () => {
    site = JSON.parse(/^{.*}$/m.exec(repository.run('export', 'web', '--json'))![0]);
    browser = await launch_chromium();
  }, SETUP_LIMIT_MS);

  afterAll(() => browser?.close());

  async function new_player(options: BrowserContextOptions = DESKTOP) {
    const context = await browser.newContext(options);
    onTestFinished(() => context.close());
    return context;
  }

  test('its zip holds the same files, with index.html at the root', () => {
    const names = Object.keys(unzipSync(fs.readFileSync(site.file)));
    expect(names.toSorted()).toEqual(list_files(path.join(repository.folder, 'build', 'web'), /./));
    expect(names).toContain('index.html');
  });

  test('at most 20 MB arrive before the hub, and keys lead into each game, whose packs come once', async () => {
    const host = await host_site(site.folder);
    const tab = await Tab.open(await new_player(), host.url);
    await tab.until_scene(HUB);
    const gzipped = host.requests.map((name) => gzipSync(fs.readFileSync(path.join(site.folder, name))).length);
    expect(gzipped.reduce((sum, bytes) => sum + bytes)).toBeLessThanOrEqual(site.first_download_bytes);
    expect(site.first_download_bytes).toBeLessThanOrEqual(20e6);
    await tab.screenshot('hub');

    // The hub returns to the cabinet that was left.
    const ways = [
      { route: 'code_city_brawl', in_hub: [], in_menu: [] },
      { route: 'heroes_vs_villains', in_hub: [], in_menu: ['ArrowUp', 'ArrowRight', 'ArrowDown'] },
      { route: 'platformer', in_hub: ['ArrowRight'], in_menu: [] },
      { route: 'runner', in_hub: ['ArrowRight'], in_menu: [] },
      { route: 'candy_survival', in_hub: ['ArrowRight'], in_menu: [] },
    ];
    for (const { route, in_hub, in_menu } of ways) {
      expect(host.requests.filter((name) => name.includes(route))).toEqual([]);
      await tab.press(...in_hub, 'Enter');
      await tab.until_scene(game(route).menu_path);
      await tab.press(...in_menu);
      await tab.frames(2);
      await tab.screenshot(`${route}-menu`);
      await tab.press('Enter');
      await tab.until_scene(game(route).scene_path);
      // This skips a story, and is harmless in play.
      await tab.press('ArrowRight', 'Enter');
      await tab.frames(200);
      await tab.screenshot(route);
      // Pause, Return to menu, and Leave.
      await tab.press('Escape', 'ArrowDown', 'Enter', 'ArrowRight', 'Enter');
      await tab.until_scene(game(route).menu_path);
      await tab.press('Escape');
      await tab.until_scene(HUB);
    }
    const for_desktops = list_files(site.folder, /./).filter((name) => is_pack(name) && !name.includes('etc2'));
    expect(host.requests.filter(is_pack).toSorted()).toEqual(for_desktops);
    expect(Object.keys(await tab.stored_files()).filter((name) => !/\.json(\.bak)?$/.test(name))).toEqual([]);
    expect(tab.errors).toEqual([]);
  });

  test('a phone wins a room by touches, pauses and saves when hidden, and finds its record after a reload', async () => {
    const brawl = game('code_city_brawl');
    const plan = plan_first_room(Object.assign(new RunSetup(), { mode: brawl.id, difficulty: 'easy', run_seed: 1 }));
    const host = await host_site(site.folder);
    const tab = await Tab.open(await new_player(PHONE), `${host.url}?difficulty=easy&seed=1&utm_source=a`, PHONE_GPU);
    const open_menu = async () => {
      await tab.until_scene(HUB);
      await tab.tap(AT.first_cabinet);
      await tab.until_scene(brawl.menu_path);
    };
    await open_menu();
    await tab.tap(AT.play);
    await tab.until_scene(brawl.scene_path);
    await tab.tap(AT.skip_story);
    await tab.frames(1);
    await play_by_touch(tab, plan.frames);
    await tab.screenshot('phone-room-won');

    // The test runs no frame here, as a hidden tab would not.
    await tab.set_hidden(true);
    const last_run = async () => (await tab.stored_files())['code_city_brawl-last.json'];
    await expect.poll(last_run, { timeout: WAIT_MS }).toBeDefined();
    const text = await last_run();
    const { replay } = read_replay_file(write_file(path.join(scratch_folder(), 'run.json'), text));
    expect(play_on_node(replay, start_run(replay.setup).simulation, false).trace).toContain('"type":"gate"');
    expect(replay.score).toBe(plan.score);
    await tab.set_hidden(false);
    await tab.frames(30);
    await tab.screenshot('phone-paused');
    await tab.set_hidden(true);
    await tab.frames(30);
    expect(await last_run(), 'no tick has passed since').toBe(text);

    await tab.page.reload();
    await open_menu();
    await tab.tap(AT.records);
    await tab.frames(10);
    await tab.screenshot('phone-record-after-reload');
    expect((await tab.stored_files())['progress.json']).toMatch(new RegExp(`"best_score": ?${plan.score}\\b`));
    // Without a record, this button is disabled.
    await tab.tap(AT.watch_best);
    await tab.until_scene(brawl.scene_path);
    await tab.page.setViewportSize({ width: 390, height: 844 });
    await tab.frames(5);
    await tab.screenshot('phone-upright');
    expect(await tab.page.getByText('Turn your phone').isVisible()).toBe(true);
    expect(host.requests.filter((name) => name.includes('s3tc'))).toEqual([]);
    expect(tab.errors).toEqual([]);
  });

  test("in another site's frame, with no storage, a pad cancels a download, and tries a failed one again", async () => {
    const host = await host_site(site.folder);
    const tab = await Tab.open(await new_player(), await host_frame(host.url), A_PAD + NO_STORAGE);
    const push = async (button: keyof typeof PAD_BUTTONS) => {
      for (const value of [1, 0]) {
        await tab.arcade.evaluate(`pad.buttons[${PAD_BUTTONS[button]}].value = ${value}`);
        await tab.frames(2);
      }
    };
    await tab.until_scene(HUB);
    await tab.screenshot('hub-with-no-storage');
    host.faults.push([/platformer/, (response) => response.writeHead(200).write(Buffer.alloc(500_000))]);
    await push('right');
    await push('a');
    await tab.until_scene(DOWNLOAD);
    await tab.until(() => host.faults.length === 0);
    await tab.frames(10);
    await tab.screenshot('download');
    await push('b');
    await tab.until_scene(HUB);

    host.faults.push([/platformer/, cut_short]);
    await push('a');
    await tab.until_printed('did not arrive whole');
    await tab.screenshot('download-failed');
    await push('a');
    await tab.until_scene(game('platformer').menu_path);
    expect(tab.errors.filter((error) => !/net::ERR_|fetch|network error/i.test(error))).toEqual([]);
  });

  test.each(REPLAYS)('$name ends on the tick and score that it was released with', async ({ file, end }) => {
    const script = `
      driver.files['/run.json'] = ${JSON.stringify(fs.readFileSync(file, 'utf8'))};
      driver.engine_args.push('--disable-render-loop');
      driver.game_args.push('--replay=/run.json', '--quit-at-end');`;
    const tab = await Tab.open(await new_player(), (await host_site(site.folder)).url, script);
    await tab.until_printed(' ticks, score ');
    expect(
      (await tab.lines()).filter((line) => line.includes(' ticks, score ')),
      CHANGED_RUN,
    ).toEqual([`${end.result} after ${end.ticks} ticks, score ${end.score}`]);
    expect(tab.errors).toEqual([]);
  });

  test('a link opens its game, and a player whose storage is full is told', async () => {
    const tab = await Tab.open(await new_player(), `${(await host_site(site.folder)).url}?mode=runner`, FULL_STORAGE);
    await tab.until_scene(game('runner').scene_path);
    await tab.frames(200);
    await tab.set_hidden(true);
    await tab.until_said('nothing is being saved');
  });

  test('a second tab waits, and can take over from the first', async () => {
    const [host, player] = [await host_site(site.folder), await new_player()];
    const first = await Tab.open(player, host.url);
    await first.until_started();
    const second = await Tab.open(player, host.url);
    await second.until_said('open in another tab');
    await second.screenshot('page-second-tab');
    await second.press('Enter');
    await first.until_said('open in another tab');
    await second.until_started();
  });

  test('a failed first download can be tried again, and a bad link is explained', async () => {
    const host = await host_site(site.folder);
    host.faults.push([/^hub-/, cut_short]);
    const tab = await Tab.open(await new_player(), `${host.url}?mode=<b>chess`);
    await tab.until_said('could not be loaded');
    await tab.screenshot('page-failed');
    await Promise.all([tab.page.waitForEvent('load'), tab.press('Enter')]);
    await tab.until(() => tab.page.getByText('The arcade has stopped').isVisible());
    expect(await tab.page.innerText('#detail')).toMatch(/^--mode: .*<b>chess/);
  });

  test.each([
    ['WebGL 2', DESKTOP, 'HTMLCanvasElement.prototype.getContext = () => null;'],
    ['WebAssembly', DESKTOP, 'delete window.WebAssembly;'],
    ['Web Locks', DESKTOP, 'delete Navigator.prototype.locks;'],
    ['JavaScript', { ...DESKTOP, javaScriptEnabled: false }, ''],
  ])('a browser with no %s is told so, and downloads nothing', async (lack, options, script) => {
    const host = await host_site(site.folder);
    const tab = await Tab.open(await new_player(options), host.url, script);
    expect(await tab.page.innerText('#panel')).toContain(lack);
    expect(host.requests).toEqual(['index.html']);
  });

  test('opened as a file, it says that it needs a server', async () => {
    const tab = await Tab.open(await new_player(), pathToFileURL(path.join(site.folder, 'index.html')).href);
    await tab.screenshot('page-as-a-file');
    expect(await tab.page.innerText('#panel')).toContain('web server');
  });
});
