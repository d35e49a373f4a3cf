import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { GRADLE_JDK, jdk_need } from '../../tools/export/android/jdk.ts';
import { choose_phone, install_on_phone } from '../../tools/export/android/phone.ts';
import { sdk_need } from '../../tools/export/android/sdk.ts';
import { read_signing_key } from '../../tools/export/android/signing.ts';
import { template_need, template_version } from '../../tools/export/templates.ts';
import { gather_toolchain } from '../../tools/export/toolchain.ts';
import { refuse_self_contained } from '../../tools/godot/editor_folders.ts';
import { user_data_dir } from '../../tools/godot/host.ts';
import { fake_godot, scratch_folder, write_file } from '../support/scratch.ts';
import { empty_jdk, stand_in_adb } from './stand_in.ts';
import { bare_computer, run_export } from './support.ts';

const KEY = 'GODOT_ANDROID_KEYSTORE_RELEASE';
const on_unix = describe.skipIf(process.platform === 'win32');

test.each([
  ['4.7.1.stable.official.abc123', '4.7.1.stable'],
  ['4.7.stable.mono.official.abc123', '4.7.stable.mono'],
  ['4.8.rc2.official.abc123', '4.8.rc2'],
  ['4.6.3.stable.debian4.6.3+ds-2', '4.6.3.stable'],
])('Godot %s takes the templates of %s', (version, expected) => {
  expect(template_version({ path: '', version })).toBe(expected);
});

test.each([
  ['linux', '.local/share/godot'],
  ['darwin', 'Library/Application Support/Godot'],
  ['win32', 'AppData/Roaming/Godot'],
] as const)("on %s the editor's templates are used, if they are of its version", (platform, data) => {
  const { host, home, godot } = bare_computer();
  const need = template_need('macos', 'release', godot, { ...host, platform });
  write_file(path.join(home, data, 'export_templates/4.7.stable/macos.zip'));
  expect(need.find()).toBeUndefined();
  const matching = write_file(path.join(home, data, 'export_templates/4.7.1.stable/macos.zip'));
  expect(need.find()).toBe(matching);
});

test('all that is missing is named at once, each with its remedy', async () => {
  const { host, godot } = bare_computer();
  await expect(gather_toolchain({ platform: 'android', flavour: 'debug', folder: '' }, godot, host)).rejects.toThrow(
    /Android SDK[^]*ANDROID_HOME[^]*JDK[^]*JAVA_HOME[^]*android_debug.apk of Godot 4.7.1.stable[^]*Manage Export/,
  );
});

test("an old JDK is passed over for the one in the editor's settings", () => {
  const { host, home, godot } = bare_computer();
  host.env.JAVA_HOME = empty_jdk(path.join(home, 'old'), '1.8.0_402');
  expect(jdk_need(godot, host).find()).toBeUndefined();
  const newer = empty_jdk(path.join(home, 'newer'), '17.0.9');
  const setting = `[resource]\nexport/android/java_sdk_path = ${JSON.stringify(newer)}\n`;
  write_file(path.join(home, '.config/godot/editor_settings-4.7.tres'), setting);
  expect(jdk_need(godot, host).find()).toBe(newer);
});

test.each([
  ['21.0.9', undefined, true],
  ['25', undefined, false],
  ['21.0.9', ['java', 'keytool'], false],
])('Java %s with the tools %j serves an APK; a bundle: %s', (version, tools, serves_gradle) => {
  const { host, home, godot } = bare_computer();
  const jdk = (host.env.JAVA_HOME = empty_jdk(path.join(home, 'jdk'), version, tools));
  expect([jdk_need(godot, host).find(), jdk_need(godot, host, GRADLE_JDK).find()]).toEqual([
    jdk,
    serves_gradle ? jdk : undefined,
  ]);
});

test('a bundle with no release key is refused before anything is fetched', async () => {
  const { host, godot } = bare_computer();
  await expect(
    gather_toolchain({ platform: 'android_bundle', flavour: 'release', folder: '' }, godot, host),
  ).rejects.toThrow(new RegExp(`Google Play[^]*${KEY}_PATH`));
});

test('an SDK counts once it has both adb and apksigner', () => {
  const { host, home, godot } = bare_computer();
  const sdk = path.join(home, 'my sdk');
  host.env.ANDROID_HOME = ` "${sdk}" `;
  write_file(path.join(sdk, 'platform-tools/adb'));
  expect(sdk_need(godot, host, false).find()).toBeUndefined();
  write_file(path.join(sdk, 'build-tools/34.0.0/apksigner'));
  expect(sdk_need(godot, host, false).find()).toBe(sdk);
});

test.each([
  [{}, `needs ${KEY}_PATH, ${KEY}_USER, ${KEY}_PASSWORD.`],
  [{ [`${KEY}_PATH`]: 'a.keystore', [`${KEY}_USER`]: ' ', [`${KEY}_PASSWORD`]: 'carrots' }, `needs ${KEY}_USER.`],
  [{ [`${KEY}_PATH`]: 'a.keystore', [`${KEY}_USER`]: 'hoppy', [`${KEY}_PASSWORD`]: 'carrots' }, 'no such file'],
])('a release with an incomplete key is refused: %j', (env, message) => {
  expect(() => read_signing_key('release', env)).toThrow(message);
});

test('a self-contained Godot is refused, since its settings cannot be kept out of it', () => {
  const { godot } = bare_computer();
  expect(() => refuse_self_contained(godot)).not.toThrow();
  write_file(path.join(path.dirname(godot.path), '._sc_'));
  expect(() => refuse_self_contained(godot)).toThrow(/self-contained[^]*Set GODOT/);
});

test.each([
  ['linux', '.local/share'],
  ['darwin', 'Library/Application Support'],
  ['win32', 'AppData/Roaming'],
] as const)("on %s the user's data is under %s", (platform, folder) => {
  const { host, home } = bare_computer();
  expect(user_data_dir({ ...host, platform })).toBe(path.join(home, folder, 'hoppys-adventure-arcade'));
});

on_unix('keys', () => {
  /** Its keytool makes a different key each time. It and apksigner note their arguments. */
  function android_computer() {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const { host, home, cache, godot } = bare_computer();
    const log = path.join(home, 'arguments.log');
    const noting = `#!/bin/sh\necho "$@" >> '${log}'\n`;
    const making = 'if [ "$1" = -genkeypair ]; then while [ "$1" != -keystore ]; do shift; done; echo $$ > "$2"; fi\n';
    host.env.JAVA_HOME = empty_jdk(path.join(home, 'jdk'), '17.0.9');
    write_file(path.join(home, 'jdk/bin/keytool'), noting + making);
    stand_in_adb(path.join(home, 'Android/Sdk'));
    write_file(path.join(home, 'Android/Sdk/build-tools/36.1.0/apksigner'), noting);
    for (const name of ['android_debug.apk', 'android_release.apk']) {
      write_file(path.join(home, '.local/share/godot/export_templates/4.7.1.stable', name));
    }
    const gather = (flavour: 'debug' | 'release') =>
      gather_toolchain({ platform: 'android', flavour, folder: '' }, godot, host);
    const debug_key = async () =>
      fs.readFileSync((await gather('debug')).env.GODOT_ANDROID_KEYSTORE_DEBUG_PATH!, 'utf8');
    const clear_cache = () => fs.rmSync(cache, { recursive: true, force: true });
    const cached_key = path.join(cache, 'android-debug-key', 'debug.keystore');
    return { host, home, log, gather, debug_key, clear_cache, cached_key };
  }

  test('the debug key outlasts the cache', async () => {
    const { debug_key, clear_cache } = android_computer();
    const first = await debug_key();
    clear_cache();
    expect(await debug_key()).toBe(first);
  });

  test('a debug key in the cache is moved out of it', async () => {
    const { debug_key, clear_cache, cached_key } = android_computer();
    write_file(cached_key, 'The key that the phone knows.');
    await debug_key();
    expect(fs.existsSync(cached_key)).toBe(false);
    clear_cache();
    expect(await debug_key()).toBe('The key that the phone knows.');
  });

  test("a first debug key is the editor's, so that it can update a one-click deploy", async () => {
    const { home, debug_key } = android_computer();
    write_file(path.join(home, '.local/share/godot/keystores/debug.keystore'), "The editor's key.");
    expect(await debug_key()).toBe("The editor's key.");
  });

  test('of two debug keys, neither is overwritten', async () => {
    const { debug_key, cached_key } = android_computer();
    const first = await debug_key();
    write_file(cached_key, 'Another key.');
    expect([await debug_key(), fs.readFileSync(cached_key, 'utf8')]).toEqual([first, 'Another key.']);
  });

  test.each(['debug', 'release'] as const)(
    "a %s key's password reaches neither Godot nor an argument",
    async (flavour) => {
      const { host, home, log, gather } = android_computer();
      const prefix = `GODOT_ANDROID_KEYSTORE_${flavour.toUpperCase()}`;
      host.env[`${prefix}_PATH`] = write_file(path.join(home, 'mine.keystore'));
      host.env[`${prefix}_USER`] = 'hoppy';
      host.env[`${prefix}_PASSWORD`] = 'carrots';
      const toolchain = await gather(flavour);
      expect(Object.values({ ...host.env, ...toolchain.env })).not.toContain('carrots');
      toolchain.sign!('game.apk');
      expect(fs.readFileSync(log, 'utf8')).toMatch(/^sign .*mine\.keystore.* game\.apk$/m);
      expect(fs.readFileSync(log, 'utf8')).not.toContain('carrots');
    },
  );
});

on_unix('phones', () => {
  test.each([
    ['', {}, 'No phone is connected'],
    ['ONE\tunauthorized', {}, 'allow USB debugging'],
    ['ONE\tdevice\nTWO\tdevice', {}, 'ANDROID_SERIAL to one of these phones: ONE, TWO'],
    ['ONE\tdevice', { ANDROID_SERIAL: 'TWO' }, 'TWO (from ANDROID_SERIAL) is not connected'],
  ])('%j is refused', (devices, env, message) => {
    expect(() => choose_phone(stand_in_adb(scratch_folder(), devices), env)).toThrow(message);
  });

  test('ANDROID_SERIAL picks one of several', () => {
    const adb = stand_in_adb(scratch_folder(), 'ONE\tdevice\r\nTWO\tdevice\r');
    expect(choose_phone(adb, { ANDROID_SERIAL: 'TWO' })).toBe('TWO');
  });

  test('a refused install fails with its remedy, though adb exits with 0', () => {
    const adb = stand_in_adb(scratch_folder(), '', 'Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE]');
    expect(() => install_on_phone(adb, 'ONE', 'game.apk')).toThrow('signed with another key');
  });
});

on_unix('the command', () => {
  test('without templates it explains, exits with 1 and writes nothing', async () => {
    const { home, cache } = bare_computer();
    const GODOT = write_file(path.join(home, 'godot'), fake_godot('4.9.9.stable.official.abc123'));
    const out = path.join(home, 'out');
    const result = await run_export(['android', '--out', out], { GODOT, HOPPY_CACHE_DIR: cache });
    expect(result.output).toContain('Missing: the export template android_debug.apk of Godot 4.9.9.stable');
    expect(result.exit_code).toBe(1);
    expect([out, cache].filter((folder) => fs.existsSync(folder))).toEqual([]);
  });

  test("Android's options are refused elsewhere", async () => {
    const refusal = { exit_code: 2, output: expect.stringContaining("Unknown option '--install'") };
    expect(await run_export(['linux', '--install'])).toMatchObject(refusal);
  });
});
