import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { bundle_needs } from '../../tools/export/android/bundle.ts';
import { jdk_need } from '../../tools/export/android/jdk.ts';
import { sdk_need } from '../../tools/export/android/sdk.ts';
import { meet_needs } from '../../tools/export/needs.ts';
import { template_need } from '../../tools/export/templates.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';
import { serve } from '../support/loopback.ts';
import { stand_in_source } from './stand_in.ts';
import { bare_computer, hash } from './support.ts';

const TEMPLATES = 'Godot_v4.7.1-stable_export_templates.tpz';
const DAMAGED = strToU8('damaged');

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));

/** Each file holds its own name. */
const zip_of = (names: string[]) => zipSync(Object.fromEntries(names.map((name) => [name, strToU8(name)])));
const list = (folder: string) => (fs.existsSync(folder) ? fs.readdirSync(folder) : []);

/** A computer whose every download comes from a loopback server with `files`. */
async function online_computer(files: Record<string, Uint8Array | string>) {
  const requests: string[] = [];
  const url = await serve((request, response) => {
    requests.push(request.url!);
    const file = files[path.posix.basename(request.url!.split('?')[0])];
    response.writeHead(file ? 200 : 404).end(file);
  });
  const mirrors = { HOPPY_GODOT_MIRROR: url, HOPPY_JDK_MIRROR: url, HOPPY_ANDROID_MIRROR: `${url}/` };
  return { ...bare_computer({ ...mirrors, HOPPY_GODOT_SOURCE: 'official' }), url, requests };
}

describe('templates', () => {
  function release(names: string[]) {
    const archive = zip_of(names.map((name) => `templates/${name}`));
    return { [TEMPLATES]: archive, 'SHA512-SUMS.txt': `${hash('sha512', archive)}  ${TEMPLATES}\n` };
  }

  test('one download serves every platform, and what none of them uses is dropped', async () => {
    const { host, godot, requests } = await online_computer(release(['android_debug.apk', 'ios.zip', 'macos.zip']));
    const [android] = await meet_needs([template_need('android', 'debug', godot, host)], host);
    const [macos] = await meet_needs([template_need('macos', 'release', godot, host)], host);
    expect(fs.readFileSync(android, 'utf8')).toBe('templates/android_debug.apk');
    expect(list(path.dirname(macos))).toEqual(['android_debug.apk', 'macos.zip']);
    expect(requests).toEqual(['/SHA512-SUMS.txt', `/${TEMPLATES}`]);
  });

  test.each([
    ['does not match its checksum', { ...release(['macos.zip']), [TEMPLATES]: DAMAGED }],
    ['does not hold it', release(['ios.zip'])],
    ['HTTP 404', {}],
  ])('a bad download is refused, with the way to do without: %s', async (cause, files) => {
    const { host, godot } = await online_computer(files);
    const need = template_need('macos', 'release', godot, host);
    await expect(meet_needs([need], host)).rejects.toThrow(new RegExp(`${cause}[^]*Manage Export Templates`));
    expect(need.find()).toBeUndefined();
  });

  test('HOPPY_GODOT_SOURCE=debian asks no server', async () => {
    const { host, godot, requests } = await online_computer(release(['macos.zip']));
    host.env.HOPPY_GODOT_SOURCE = ' Debian';
    await expect(meet_needs([template_need('macos', 'release', godot, host)], host)).rejects.toThrow('Nothing is down');
    expect(requests).toEqual([]);
  });
});

describe('the Android SDK', () => {
  function repository(adb = 'platform-tools/adb') {
    const files: Record<string, Uint8Array> = {
      'platform-linux.zip': zip_of([adb]),
      'build-linux.zip': zip_of(['android-16/apksigner', 'android-16/lib/apksigner.jar']),
      'android-34.zip': zip_of(['android-14/android.jar']),
    };
    const archive = (name: string, os: string) => `<archive><complete>
      <checksum type="sha1">${hash('sha1', files[`${name}-${os}.zip`] ?? DAMAGED)}</checksum>
      <url>${name}-${os}.zip</url></complete><host-os>${os}</host-os></archive>`;
    const entry = (id: string, channel: number, name: string) => `<remotePackage path="${id}">
      <channelRef ref="channel-${channel}"/>
      <archives>${archive(name, 'macosx')}${archive(name, 'linux')}</archives></remotePackage>`;
    const index = [
      entry('platform-tools', 3, 'preview'),
      entry('platform-tools', 0, 'platform'),
      entry('build-tools;36.1.0', 0, 'build'),
      entry('build-tools;34.0.0', 0, 'build'),
      `<remotePackage path="platforms;android-34"><channelRef ref="channel-0"/><archives><archive><complete>
        <checksum type="sha1">${hash('sha1', files['android-34.zip'])}</checksum><url>android-34.zip</url>`,
    ];
    return { ...files, 'repository2-3.xml': index.join('\n') };
  }

  test("this system's stable tools are laid out as Godot expects", async () => {
    const { host, godot } = await online_computer(repository());
    const [sdk] = await meet_needs([sdk_need(godot, host, true)], host);
    expect(list(path.join(sdk, 'build-tools', '36.1.0'))).toEqual(['apksigner', 'lib']);
    expect(() => fs.accessSync(path.join(sdk, 'platform-tools', 'adb'), fs.constants.X_OK)).not.toThrow();
  });

  test('for a bundle, the packages are those that the fetched template names', async () => {
    const archive = zipSync({ 'templates/android_source.zip': stand_in_source(34, '34.0.0') });
    const release = { [TEMPLATES]: archive, 'SHA512-SUMS.txt': `${hash('sha512', archive)}  ${TEMPLATES}\n` };
    const { host, home, godot } = await online_computer({ ...repository(), ...release });
    // It has other versions, which only an APK can use.
    host.env.ANDROID_HOME = path.join(home, 'sdk');
    for (const file of ['platform-tools/adb', 'build-tools/36.1.0/apksigner']) write_file(path.join(home, 'sdk', file));
    const [, sdk] = await meet_needs(bundle_needs(godot, host, true).slice(0, 2), host);
    expect(list(path.join(sdk, 'build-tools'))).toEqual(['34.0.0']);
    expect(list(path.join(sdk, 'platforms', 'android-34'))).toEqual(['android.jar']);
  });

  test("nothing is fetched until Google's terms are accepted", async () => {
    const { host, godot, requests } = await online_computer(repository());
    await expect(meet_needs([sdk_need(godot, host, false)], host)).rejects.toThrow('--accept-sdk-terms');
    expect(requests).toEqual([]);
  });

  test.each([
    ['does not match its checksum', { ...repository(), 'build-linux.zip': DAMAGED }],
    ['lists no platform-tools for linux', { ...repository(), 'repository2-3.xml': '<html>' }],
    ['invalid relative path', repository('platform-tools/../adb')],
  ])('a bad download installs nothing: %s', async (message, files) => {
    const { host, godot, cache } = await online_computer(files);
    await expect(meet_needs([sdk_need(godot, host, true)], host)).rejects.toThrow(message);
    expect(list(cache).filter((name) => !name.includes('.zip.partial-'))).toEqual([]);
  });
});

describe.skipIf(process.platform === 'win32')('the JDK', () => {
  async function adoptium(home_in_archive: string, damage?: Uint8Array) {
    const source = scratch_folder();
    for (const file of ['bin/java', 'bin/keytool', 'release']) {
      write_file(path.join(source, home_in_archive, file), 'JAVA_VERSION="21.0.9"');
    }
    fs.symlinkSync('../release', path.join(source, home_in_archive, 'bin', 'linked'));
    const archive = execFileSync('tar', ['-czf', '-', 'jdk-21'], { cwd: source });
    const files: Record<string, Uint8Array | string> = { 'jdk.tar.gz': damage ?? archive };
    const computer = await online_computer(files);
    const build = { link: `${computer.url}/jdk.tar.gz`, checksum: hash('sha256', archive) };
    files.hotspot = JSON.stringify([{ binary: { package: build } }]);
    return computer;
  }

  test.each([
    ['linux', 'x64', 'os=linux&architecture=x64', 'jdk-21'],
    ['darwin', 'arm64', 'os=mac&architecture=aarch64', 'jdk-21/Contents/Home'],
  ] as const)('%s on %s gets its own build', async (platform, arch, query, home_in_archive) => {
    const { host, godot, cache, requests } = await adoptium(home_in_archive);
    await jdk_need(godot, { ...host, platform, arch }).fetch();
    expect(requests[0]).toContain(`/v3/assets/latest/21/hotspot?${query}`);
    expect(list(path.join(cache, `jdk-21-${arch}`, home_in_archive))).toEqual(['bin', 'release']);
  });

  test('Windows on ARM gets its own build, from a zip', async () => {
    const archive = zip_of(['jdk-21/bin/java.exe', 'jdk-21/release']);
    const files: Record<string, Uint8Array | string> = { 'jdk.zip': archive };
    const { host, godot, cache, url, requests } = await online_computer(files);
    const build = { link: `${url}/jdk.zip`, checksum: hash('sha256', archive) };
    files.hotspot = JSON.stringify([{ binary: { package: build } }]);
    await jdk_need(godot, { ...host, platform: 'win32', arch: 'arm64' }).fetch();
    expect(requests[0]).toContain('/21/hotspot?os=windows&architecture=aarch64');
    expect(list(path.join(cache, 'jdk-21-arm64', 'jdk-21', 'bin'))).toEqual(['java.exe']);
  });

  test('the download is found afterwards', async () => {
    const { host, godot, cache } = await adoptium('jdk-21');
    expect(await meet_needs([jdk_need(godot, host)], host)).toEqual([path.join(cache, 'jdk-21-x64', 'jdk-21')]);
  });

  test('a damaged download installs nothing', async () => {
    const { host, godot, cache } = await adoptium('jdk-21', DAMAGED);
    await expect(meet_needs([jdk_need(godot, host)], host)).rejects.toThrow('does not match its checksum');
    expect(list(cache)).toEqual([]);
  });
});
