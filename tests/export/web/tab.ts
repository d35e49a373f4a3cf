// A tab of Chromium with the arcade in it.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type BrowserContext, type CDPSession, type Frame, type Page } from 'playwright-core';
import { expect } from 'vitest';
import { find_on_path } from '../../../tools/godot/host.ts';
import { ROOT } from '../../../tools/paths.ts';
import { hash } from '../support.ts';

export const CHROMIUM = ['chromium', 'chromium-browser', 'google-chrome']
  .map((name) => find_on_path(name))
  .find(Boolean);
const SCREENSHOTS = path.join(ROOT, 'build', 'web-screenshots');
const DRIVER = fs.readFileSync(fileURLToPath(new URL('page_driver.js', import.meta.url)), 'utf8');
/** These only catch hangs. */
export const WAIT_MS = 300_000;
const POLL = { timeout: WAIT_MS, interval: 10 };

export type Point = [x: number, y: number];

export function launch_chromium() {
  const loopback_only = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'];
  const software_webgl = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
  return chromium.launch({ executablePath: CHROMIUM, args: [...loopback_only, ...software_webgl], timeout: WAIT_MS });
}

export class Tab {
  /** The console's errors, and uncaught exceptions. */
  errors: string[] = [];

  private constructor(
    readonly page: Page,
    private readonly devtools: CDPSession,
  ) {
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
    page.on('pageerror', (error) => this.errors.push(error.message));
  }

  /** `script` runs in the page before the arcade does, and after `page_driver.js`. */
  static async open(context: BrowserContext, url: string, script = '') {
    const page = await context.newPage();
    page.setDefaultTimeout(WAIT_MS);
    const tab = new Tab(page, await context.newCDPSession(page));
    await page.addInitScript(`${DRIVER}\n${script}`);
    await page.goto(url);
    return tab;
  }

  /** The page, or the frame in it that holds the arcade. */
  get arcade(): Frame {
    return this.page.frames().at(-1)!;
  }

  async frames(count: number) {
    await this.arcade.evaluate(`driver.run(${count})`);
  }

  async until_started() {
    await this.arcade.locator('#cover[hidden], #action:not([hidden])').first().waitFor({ state: 'attached' });
    expect(await this.arcade.locator('#cover').isHidden(), await this.arcade.innerText('#panel')).toBe(true);
  }

  /** Runs frames until the engine prints `text`. */
  async until_printed(text: string) {
    await this.until_started();
    const is_printed = () => this.arcade.evaluate(`driver.run(30, ${JSON.stringify(text)})`);
    await expect.poll(is_printed, { ...POLL, message: `"${text}" is printed` }).toBe(true);
  }

  /** Runs frames until a scene loads, and a few more. An export names a scene's file by the MD5 of its path. */
  async until_scene(scene: string) {
    await this.until_printed(`/export-${hash('md5', Buffer.from(scene))}-`);
    await this.frames(10);
  }

  /** Runs frames until `read` gives something, and gives that. */
  async until<Found>(read: () => Promise<Found> | Found) {
    let found!: Found;
    await expect.poll(async () => (await this.frames(2), (found = await read())), POLL).toBeTruthy();
    return found as NonNullable<Found>;
  }

  async until_said(text: string) {
    await this.arcade.getByText(text).waitFor();
  }

  async lines() {
    return (await this.arcade.evaluate('driver.lines')) as string[];
  }

  async press(...keys: string[]) {
    for (const [index, key] of keys.entries()) {
      if (index > 0) await this.frames(2);
      await this.page.keyboard.press(key);
    }
  }

  async touch(type: 'touchStart' | 'touchMove' | 'touchEnd', finger: number, [x, y]: Point) {
    await this.devtools.send('Input.dispatchTouchEvent', { type, touchPoints: [{ id: finger, x, y }] });
  }

  async tap(point: Point) {
    await this.touch('touchStart', 0, point);
    await this.frames(2);
    await this.touch('touchEnd', 0, point);
  }

  /** Headless Chromium hides no tab, so this tells the page what a browser would. */
  async set_hidden(is_hidden: boolean) {
    await this.arcade.evaluate(`
      Object.defineProperty(document, 'hidden', { value: ${is_hidden}, configurable: true });
      document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));`);
  }

  /** The texts of the files in IndexedDB, by name. */
  async stored_files() {
    return (await this.arcade.evaluate('driver.stored_files()')) as Record<string, string>;
  }

  /** Draws the next frame, and saves it in `build/web-screenshots/`. */
  async screenshot(name: string) {
    await this.arcade.evaluate('(driver.is_drawing = true), driver.run(1).then(() => (driver.is_drawing = false))');
    return this.page.screenshot({ path: path.join(SCREENSHOTS, `${name}.png`) });
  }
}
