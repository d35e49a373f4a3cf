// Godot's real exporter, as far as its calls to Gradle. A stand-in takes those, so no real bundle is made.
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { template_version } from '../../tools/export/templates.ts';
import { private_variables } from '../../tools/godot/editor_folders.ts';
import { find_godot } from '../../tools/godot/find.ts';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { shared_folder, write_file } from '../support/scratch.ts';
import { missing_packages, noting_jdk, stand_in_sdk, stand_in_source } from './stand_in.ts';
import { PACKAGE, run, run_export, snapshot } from './support.ts';

const SETUP_LIMIT_MS = 1_200_000;
const PASSWORD = 'seven crunchy carrots';
const lacking = missing_packages();
const requirement = lacking.length > 0 ? ` (needs apt-get install ${lacking.join(' ')})` : '';

describe.skipIf(lacking.length > 0)(`a Play bundle, with a stand-in for Gradle${requirement}`, () => {
  const scratch = shared_folder();
  const [out, sdk, jdk, notes, cache] = ['out', 'sdk', 'jdk', 'notes', 'cache'].map((name) => path.join(scratch, name));
  const keystore = path.join(scratch, 'my key.keystore');
  const bundle = path.join(out, 'hoppys-arcade.aab');
  const noted = (name: string) => fs.readFileSync(path.join(notes, name), 'utf8');
  const checkout = () => [
    fs.readdirSync(PROJECT_DIR),
    fs.readFileSync(path.join(PROJECT_DIR, 'export_presets.cfg'), 'utf8'),
  ];
  const checkout_before = checkout();
  let result: Awaited<ReturnType<typeof run>>;

  const export_bundle = async (env: NodeJS.ProcessEnv = {}) =>
    run_export(['android', '--aab', '--out', out, '--json'], {
      ...private_variables(path.join(scratch, 'home'), process.platform),
      HOPPY_CACHE_DIR: cache,
      GODOT: (await find_godot()).path,
      ANDROID_HOME: sdk,
      JAVA_HOME: jdk,
      GRADLE_NOTES: notes,
      GODOT_ANDROID_KEYSTORE_RELEASE_PATH: keystore,
      GODOT_ANDROID_KEYSTORE_RELEASE_USER: 'hoppy',
      GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD: PASSWORD,
      ...env,
    });

  beforeAll(async () => {
    stand_in_sdk(sdk);
    noting_jdk(jdk);
    fs.mkdirSync(notes);
    const templates = path.join(cache, `templates-${template_version(await find_godot())}`);
    write_file(path.join(templates, 'android_source.zip'), stand_in_source());
    for (const [alias, name] of Object.entries({
      hoppy: 'CN=Release Test',
      debug: 'CN=Android Debug,O=Android,C=US',
    })) {
      const making = ['-genkeypair', '-keyalg', 'RSA', '-alias', alias, '-dname', name];
      await run(['keytool', ...making, '-keystore', keystore, '-storepass', PASSWORD]);
    }
    result = await export_bundle();
    expect(result.exit_code, result.output).toBe(0);
  }, SETUP_LIMIT_MS);

  test("Gradle is asked for an unsigned release bundle, with the Android preset's id, version and architectures", () => {
    const [major, minor, patch] = PACKAGE.version.split(/[.-]/).map(Number);
    expect(noted('validateJavaVersion.arguments').split('\n')).toEqual(
      expect.arrayContaining([
        'bundleStandardRelease',
        '-Pexport_package_name=com.hoppysarcade.game',
        `-Pexport_version_code=${major * 10_000 + minor * 100 + patch}`,
        `-Pexport_version_name=${PACKAGE.version}`,
        '-Pexport_enabled_abis=armeabi-v7a|arm64-v8a',
        '-Pperform_signing=false',
      ]),
    );
    expect(noted('copyAndRenameBinary.arguments')).toContain('-Pexport_build_type=release\n-Pexport_format=aab\n');
  });

  test('Gradle runs on the JDK and the SDK that were found, and leaves no daemon', () => {
    expect(noted('environment').split('\n')).toEqual(
      expect.arrayContaining([`JAVA_HOME=${jdk}`, `ANDROID_HOME=${sdk}`]),
    );
    expect(noted('environment')).toMatch(/^GRADLE_OPTS=.*-Dorg\.gradle\.daemon=false$/m);
  });

  test("Gradle's project has the game's name, icon and permissions", async () => {
    expect(noted('project/res/values/godot_project_name_string.xml')).toMatch(/>Hoppy.+s Arcade</);
    expect((await sharp(path.join(notes, 'project/res/mipmap-xxxhdpi-v4/icon.webp')).metadata()).width).toBe(192);
    expect(noted('project/src/release/AndroidManifest.xml').match(/android\.permission\.\w+/g)).toEqual([
      'android.permission.INTERNET',
      'android.permission.VIBRATE',
    ]);
  });

  test("the bundle holds the game's data, which has started, and is signed with the release key", async () => {
    expect(JSON.parse(result.stdout.trim().split('\n').at(-1)!)).toMatchObject({ file: bundle, flavour: 'release' });
    expect(result.output).toContain("Starting the build's data");
    expect(Object.keys(unzipSync(fs.readFileSync(bundle)))).toContain('assetPackInstallTime/assets/project.binary');
    const { stdout } = await run(['jarsigner', '-J-Duser.language=en', '-verify', '-verbose:summary', bundle]);
    expect(stdout).toContain('jar verified');
    expect(stdout.match(/(?<=Signed by ).+/g)).toEqual(['"CN=Release Test"']);
  });

  test("the password is in no output or argument, nor in Gradle's environment or files", async () => {
    expect(fs.readFileSync(path.join(jdk, 'bin/jarsigner.log'), 'utf8')).toContain(keystore);
    expect(result.output).not.toContain(PASSWORD);
    expect(await run(['grep', '-rlF', PASSWORD, scratch])).toMatchObject({ exit_code: 1, stdout: '' });
  });

  test.each([
    [{ GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD: 'turnips' }, 'cannot be used'],
    [{ GODOT_ANDROID_KEYSTORE_RELEASE_USER: 'debug' }, 'is a debug key, which Google Play refuses'],
  ])('%j is refused before the export starts', async (env, message) => {
    const refusal = await export_bundle(env);
    expect(refusal).toMatchObject({ exit_code: 1, output: expect.stringContaining(message) });
    expect(refusal.output).not.toContain('Exporting');
  });

  test('--install is refused with it', async () => {
    const refusal = { exit_code: 2, output: expect.stringContaining('A phone cannot install a bundle') };
    expect(await run_export(['android', '--aab', '--install'])).toMatchObject(refusal);
  });

  test("a build that fails gives Gradle's reason, and leaves the last bundle as it was", async () => {
    const before = snapshot(out);
    const failure = await export_bundle({ GRADLE_FAILURE: 'Could not resolve all files.' });
    expect(failure).toMatchObject({ exit_code: 1, output: expect.stringContaining('Could not resolve all files.') });
    expect(snapshot(out)).toEqual(before);
  });

  test('the checkout is as it was, and only the bundle is made', () => {
    expect(checkout()).toEqual(checkout_before);
    expect(fs.readdirSync(out)).toEqual(['hoppys-arcade.aab']);
  });
});
