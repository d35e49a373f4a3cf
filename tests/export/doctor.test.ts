import path from 'node:path';
import { expect, test } from 'vitest';
import { examine_exports } from '../../tools/checks/doctor_exports.ts';
import { TARGETS } from '../../tools/export/targets.ts';
import { write_file } from '../support/scratch.ts';
import { empty_jdk, stand_in_source } from './stand_in.ts';
import { bare_computer, snapshot } from './support.ts';

const TEMPLATES = '.local/share/godot/export_templates/4.7.1.stable';

function examined(env: NodeJS.ProcessEnv = {}) {
  const computer = bare_computer(env);
  const findings = () => examine_exports(computer.godot, computer.host);
  const lacks = (name: string) => findings().find((finding) => finding.name === name)!.missing;
  const put = (file: string, content?: Uint8Array | string) => write_file(path.join(computer.home, file), content);
  return { ...computer, findings, lacks, put };
}

test('on a bare computer each export names its template and where it goes, and nothing is written', () => {
  const { home, findings } = examined({ HOPPY_GODOT_SOURCE: 'official' });
  const before = snapshot(home);
  expect(findings().map(({ platform }) => platform)).toEqual(Object.keys(TARGETS));
  for (const { ready, missing } of findings()) {
    expect(ready).toBe(false);
    const remedy = expect.stringContaining(path.join(home, TEMPLATES));
    expect(missing).toContainEqual({ name: expect.stringContaining('export template'), remedy, is_fetched: true });
  }
  expect(snapshot(home)).toEqual(before);
});

test('an export is ready once its own template is there', () => {
  const { findings, put } = examined();
  put(`${TEMPLATES}/macos.zip`);
  expect(findings().flatMap(({ ready, command }) => (ready ? [command] : []))).toEqual(['npm run export:macos']);
});

test("beyond an APK's tools, a bundle needs the packages that its template names, and a key", () => {
  const { host, home, lacks, put } = examined();
  host.env.JAVA_HOME = empty_jdk(path.join(home, 'jdk'), '17.0.9');
  for (const file of ['platform-tools/adb', 'build-tools/35.0.1/apksigner']) put(`Android/Sdk/${file}`);
  put(`${TEMPLATES}/android_debug.apk`);
  put(`${TEMPLATES}/android_source.zip`, stand_in_source(35, '35.0.1'));
  expect(lacks('Android APK')).toEqual([]);
  expect(lacks('Android bundle')).toMatchObject([
    { name: expect.stringContaining('build-tools;35.0.1 and platforms;android-35'), is_fetched: false },
    { name: 'a release key', remedy: expect.stringContaining('GODOT_ANDROID_KEYSTORE_RELEASE_PATH') },
  ]);
  put('Android/Sdk/platforms/android-35/android.jar');
  host.env.GODOT_ANDROID_KEYSTORE_RELEASE_PATH = put('hoppy.keystore');
  host.env.GODOT_ANDROID_KEYSTORE_RELEASE_USER = 'hoppy';
  host.env.GODOT_ANDROID_KEYSTORE_RELEASE_PASSWORD = 'carrots';
  expect(lacks('Android bundle')).toEqual([]);
});

test('a damaged build template, and a self-contained Godot, are named', () => {
  const { lacks, put } = examined();
  put(`${TEMPLATES}/android_source.zip`, 'Not a zip.');
  put('engine/._sc_');
  expect(
    lacks('Android bundle')
      .map(({ remedy }) => remedy)
      .join(),
  ).toMatch(/self-contained[^]*is not Godot's build template/);
});

test('with no Godot, each export still lists the rest', () => {
  for (const { missing } of examine_exports(undefined, bare_computer().host)) {
    expect(missing.map(({ name }) => name).join()).toMatch(/^Godot,.*export template/);
  }
});
