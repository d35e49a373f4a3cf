// One file, so that its exports take turns with the project's import folder.
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { jdk_need } from '../../tools/export/android/jdk.ts';
import { verify_signature } from '../../tools/export/android/signing.ts';
import { boot, open_export, type ExportedGame } from '../../tools/export/boot.ts';
import { template_need, template_version } from '../../tools/export/templates.ts';
import { list_files } from '../../tools/files.ts';
import { editor_folders, private_variables } from '../../tools/godot/editor_folders.ts';
import { find_godot } from '../../tools/godot/find.ts';
import { THIS_HOST, user_data_dir } from '../../tools/godot/host.ts';
import { read_trace_end } from '../../tools/godot/play.ts';
import { run_suite } from '../../tools/godot/suite_run.ts';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { folders_of } from '../../tools/project/folders.ts';
import { shared_folder, write_file } from '../support/scratch.ts';
import { ICONS, missing_packages, noting_jdk, stand_in_adb, stand_in_sdk, stand_in_template } from './stand_in.ts';
import { hash, MANIFESTS, PACKAGE, run, run_export, snapshot } from './support.ts';

const SETUP_LIMIT_MS = 1_200_000;
const MOST_DATA_BYTES = 65e6;
const godot = await find_godot();
const scratch = shared_folder();
const out = path.join(scratch, 'out');

// A user with editor settings of their own, and a cache into which the tests put templates.
const home = path.join(scratch, 'home');
const user = { ...private_variables(home, process.platform), HOPPY_CACHE_DIR: path.join(scratch, 'cache') };
const { config } = editor_folders({ ...THIS_HOST, home, env: user });
write_file(path.join(config, `editor_settings-${godot.version.split('.', 2).join('.')}.tres`), '; Mine.\n');
const settings_before = snapshot(config);

const desktop_adb = stand_in_adb(path.join(scratch, 'installed sdk'));

function put_template(name: string, content: Uint8Array | string) {
  return write_file(path.join(user.HOPPY_CACHE_DIR, `templates-${template_version(godot)}`, name), content);
}

let last_export: Promise<unknown> = Promise.resolve();

/** Tests run side by side, and their exports one after another. */
function export_as_user(args: string[], env: NodeJS.ProcessEnv = {}) {
  const all_env = { ...user, GODOT: godot.path, ANDROID_HOME: path.resolve(desktop_adb, '../..'), ...env };
  const result = last_export.then(() => run_export([...args, '--out', out], all_env));
  last_export = result;
  return result;
}

const new_folder = () => fs.mkdtempSync(path.join(scratch, 'test-'));

/** Matches the binary file that an export turns a scene into. */
function exported_scene(scene: string) {
  return expect.stringContaining(`/export-${hash('md5', Buffer.from(scene))}-`);
}

/** What every build must do, far from the checkout. */
function test_the_game(game: () => ExportedGame) {
  const files_loaded_by = async (args: string[]) =>
    (await game().play(['--verbose', ...args])).flatMap((line) => /^Loading resource: (res:.+)/.exec(line)?.[1] ?? []);

  test('the bot plays Code City Brawl to victory, with the music of each district', async () => {
    const trace = path.join(new_folder(), 'trace.jsonl');
    const bot_run = ['--mode=code_city_brawl', '--seed=1', '--autoplay', '--quit-at-end', `--trace=${trace}`];
    const loaded = await files_loaded_by(['--', ...bot_run]);
    expect(read_trace_end(trace)).toMatchObject({ result: 'victory' });
    for (const district of ['cli_ide_district', 'security_sector', 'git_hq']) {
      expect(loaded).toContain(`res://Assets/Audio/Beat'em Up/code_city_${district}.ogg`);
    }
  });

  test("the hub loads every mode's cabinet", async () => {
    const cabinets = MANIFESTS.flatMap((manifest) => manifest.hub?.scene ?? []);
    expect(await files_loaded_by(['--quit-after', '10'])).toEqual(expect.arrayContaining(cabinets.map(exported_scene)));
  });

  test.each(MANIFESTS.filter(({ status }) => status === 'playable'))(
    '$id starts with its art and sound',
    async (mode) => {
      const loaded = await files_loaded_by(['--quit-after', '300', '--', `--mode=${mode.id}`, '--autoplay']);
      expect(loaded).toContainEqual(exported_scene(mode.build.scene));
      expect(loaded).toContainEqual(expect.stringMatching(/^res:\/\/Assets\/(?!shell).*\.(png|webp)$/));
      expect(loaded).toContainEqual(expect.stringMatching(/^res:\/\/Assets\/.*\.ogg$/));
    },
  );
}

test("an export that fails gives Godot's reason, and leaves the last build as it was", async () => {
  put_template('windows_release_x86_64.exe', 'This is not a program.');
  write_file(path.join(out, 'hoppys-arcade.exe'), 'The last build.');
  const before = snapshot(out);
  const result = await export_as_user(['windows']);
  expect(result.output).toMatch(/Godot's export failed[^]*(corrupted|Resources Modification|PCK Embedding)/);
  expect(result.exit_code).toBe(1);
  expect(snapshot(out)).toEqual(before);
});

const is_linux = process.platform === 'linux' && process.arch === 'x64';
const linux_template = is_linux ? template_need('linux', 'release', godot, THIS_HOST).find() : undefined;

describe
  .skipIf(!linux_template)
  .concurrent('Linux (needs x86-64 Linux, and templates: npm run export:linux fetches them)', () => {
    const build = path.join(out, 'hoppys-arcade.x86_64');
    let game: ExportedGame;

    beforeAll(async () => {
      put_template('linux_release.x86_64', fs.readFileSync(linux_template!));
      const result = await export_as_user(['linux', '--json']);
      expect(result.exit_code, result.output).toBe(0);
      expect(JSON.parse(result.stdout.trim().split('\n').at(-1)!)).toMatchObject({ file: build, flavour: 'release' });
      game = await open_export(build, 'linux', godot, path.join(scratch, 'linux'));
    }, SETUP_LIMIT_MS);

    test_the_game(() => game);

    test('its textures are compressed', () => {
      expect(fs.statSync(build).size - fs.statSync(linux_template!).size).toBeLessThan(MOST_DATA_BYTES);
    });
  });

const lacking = missing_packages();
const requirement = lacking.length > 0 ? ` (needs apt-get install ${lacking.join(' ')})` : '';

describe.skipIf(lacking.length > 0).concurrent(`Android, from a stand-in template with no engine${requirement}`, () => {
  const apk = path.join(out, 'hoppys-arcade-debug.apk');
  const sdk = path.join(scratch, 'sdk');
  const jdk = path.join(scratch, 'jdk');
  const export_android = (args: string[], env = {}) =>
    export_as_user(['android', ...args], { ANDROID_HOME: sdk, JAVA_HOME: jdk, ANDROID_SERIAL: '', ...env });
  const output_of = async (...command: string[]) => {
    const result = await run(command);
    expect(result.exit_code, result.output).toBe(0);
    return result.stdout;
  };
  let template: string;
  let entries: Record<string, Uint8Array>;
  let game: ExportedGame;

  beforeAll(async () => {
    stand_in_sdk(sdk);
    noting_jdk(jdk);
    template = put_template('android_debug.apk', await stand_in_template(path.join(scratch, 'template')));
    put_template('android_release.apk', fs.readFileSync(template));
    const result = await export_android(['--install']);
    expect(result.exit_code, result.output).toBe(0);
    entries = unzipSync(fs.readFileSync(apk));
    game = await open_export(apk, 'android', godot, path.join(scratch, 'unpacked'));
  }, SETUP_LIMIT_MS);

  test_the_game(() => game);

  test('its textures are compressed, and its scenery is ETC2', () => {
    expect(fs.statSync(apk).size).toBeLessThan(MOST_DATA_BYTES);
    expect(new Set(Object.keys(entries).flatMap((name) => /\.(s3tc|etc2)\./.exec(name)?.[1] ?? []))).toEqual(
      new Set(['etc2']),
    );
  });

  test('it is aligned, and signed with the debug key that was made for it', async () => {
    await output_of('zipalign', '-c', '4', apk);
    expect(await output_of('apksigner', 'verify', '--print-certs', apk)).toContain('CN=Android Debug');
    const data = user_data_dir({ ...THIS_HOST, home, env: user });
    expect(fs.readdirSync(path.join(data, 'android-debug-key'))).toEqual(['debug.keystore']);
  });

  test("the manifest has the game's id, name, version, architectures and permissions", async () => {
    const badging = await output_of('aapt', 'dump', 'badging', apk);
    const [major, minor, patch] = PACKAGE.version.split(/[.-]/).map(Number);
    const code = major * 10_000 + minor * 100 + patch;
    expect(badging).toContain(`name='com.hoppysarcade.game' versionCode='${code}' versionName='${PACKAGE.version}'`);
    expect(badging).toContain("application-label:'Hoppy's Arcade'\n");
    expect(badging).toContain('application-isGame');
    expect(badging).toContain("native-code: 'arm64-v8a' 'armeabi-v7a'\n");
    expect(badging.match(/(?<=^uses-permission: name=').+(?=')/gm)).toEqual([
      'android.permission.INTERNET',
      'android.permission.VIBRATE',
    ]);
  });

  test('it is immersive, in either landscape', async () => {
    const sensor_landscape = /screenOrientation.*\)0xb$/m;
    expect(await output_of('aapt', 'dump', 'xmltree', apk, 'AndroidManifest.xml')).toMatch(sensor_landscape);
    expect(Buffer.from(entries['assets/_cl_']).toString()).toContain('--fullscreen');
  });

  test.each(ICONS)("%s is the game's own picture", async (icon) => {
    const packed = sharp(entries[`res/mipmap-xxxhdpi-v4/${icon}.webp`]);
    expect((await packed.metadata()).width).toBe(icon === 'icon' ? 192 : 432);
    const thumbnail = (picture: typeof packed) =>
      picture.flatten().resize(8, 8, { fastShrinkOnLoad: false }).toColourspace('srgb').raw().toBuffer();
    const actual = await thumbnail(packed);
    const expected = await thumbnail(sharp(path.join(PROJECT_DIR, 'Assets/shell/icons', `${icon}.png`)));
    expect(Math.max(...actual.map((value, index) => Math.abs(value - expected[index])))).toBeLessThan(12);
  });

  test('it holds every file of the project but the suites, the tools and the unused pictures', () => {
    const is_packed = (name: string) => ['', '.import', '.remap'].some((end) => `assets/${name}${end}` in entries);
    const sources = list_files(PROJECT_DIR, /(?<!\.import|\.uid|\.godot|\.cfg)$/);
    const left_out = [
      ...ICONS.slice(1).map((icon) => `Assets/shell/icons/${icon}.png`),
      ...sources.filter((name) => /^(tests|studio|(scenes\/)?editor)\//.test(name)),
      ...sources.filter((name) => sources.includes(name.replace(/\.png$/, '@2x.png')) && name.endsWith('.png')),
      'shell/app/headless_replay.gd',
      'Assets/translation/arcade.pot',
    ];
    expect(sources.filter((name) => !is_packed(name))).toEqual(left_out.toSorted());
  });

  test.each([
    ['shell', 'a cabinet for each game'],
    ['credits_screen', 'it carries'],
  ])('the suite %s passes in the packed game: %s', async (suite, only_case) => {
    const root = new_folder();
    fs.cpSync(game.folder, folders_of(root).godot, { recursive: true });
    for (const part of ['tests', '.godot/global_script_class_cache.cfg']) {
      fs.cpSync(path.join(PROJECT_DIR, part), path.join(folders_of(root).godot, part), { recursive: true });
    }
    const result = await run_suite(suite, { root, only_case });
    expect(result.reasons, result.lines.join('\n')).toEqual([]);
  });

  test('--install sends it to the phone, and nothing else is asked of adb', () => {
    const calls = fs.readFileSync(path.join(sdk, 'platform-tools', 'adb.log'), 'utf8');
    expect(calls).toBe(`devices\n-s PHONE1 install -r ${apk}\n`);
  });

  test('an APK with no signature, or with a script missing, does not pass its checks', async () => {
    expect(() => verify_signature(template, jdk_need(godot, THIS_HOST).find()!, sdk)).toThrow('does not verify');
    const kept = Object.entries(entries).filter(([name]) => !name.startsWith('assets/modes/beatem_up/rules/world.'));
    const broken = write_file(path.join(scratch, 'broken.apk'), zipSync(Object.fromEntries(kept), { level: 0 }));
    const broken_game = await open_export(broken, 'android', godot, new_folder());
    await expect(boot(broken_game)).rejects.toThrow('does not run cleanly');
  });

  test("a release is signed with the environment's key, and its password is in no output or argument", async () => {
    const keystore = path.join(scratch, 'my key.keystore');
    const password = 'seven crunchy carrots';
    const making = ['-genkeypair', '-keyalg', 'RSA', '-alias', 'hoppy', '-dname', 'CN=Release Test'];
    await output_of('keytool', ...making, '-keystore', keystore, '-storepass', password);
    const release = (alias: string, secret: string) =>
      export_android(['--release'], {
        GODOT_ANDROID_KEYSTORE_RELEASE_PATH: keystore,
        GODOT_ANDROID_KEYSTORE_RELEASE_USER: alias,
        GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD: secret,
      });
    const refusals = [await release('hoppy', `${password}!`), await release('floppy', password)];
    for (const refusal of refusals) {
      expect(refusal).toMatchObject({ exit_code: 1, output: expect.stringContaining('cannot be used') });
      expect(refusal.output).not.toContain('Exporting');
    }
    const result = await release('hoppy', password);
    expect(result.exit_code, result.output).toBe(0);
    const signers = await output_of('apksigner', 'verify', '--print-certs', path.join(out, 'hoppys-arcade.apk'));
    expect(signers.match(/(?<=certificate DN: ).+/g)).toEqual(['CN=Release Test']);
    await output_of('zipalign', '-c', '4', path.join(out, 'hoppys-arcade.apk'));
    for (const log of [path.join(jdk, 'bin/keytool.log'), path.join(sdk, 'build-tools/35.0.0/apksigner.log')]) {
      expect(fs.readFileSync(log, 'utf8')).toContain(keystore);
      expect(fs.readFileSync(log, 'utf8')).not.toContain(password);
    }
    for (const { output } of [...refusals, result]) expect(output).not.toContain(password);
  });
});

test("no export has touched the user's editor settings or adb, or left a stray file", () => {
  expect(fs.existsSync(`${desktop_adb}.log`)).toBe(false);
  expect(snapshot(config)).toEqual(settings_before);
  expect(fs.readdirSync(out).filter((name) => !/^hoppys-arcade(-debug)?\.(apk|x86_64|exe)$/.test(name))).toEqual([]);
});
