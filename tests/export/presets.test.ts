import path from 'node:path';
import { expect, test } from 'vitest';
import { TARGETS } from '../../tools/export/targets.ts';
import { list_files } from '../../tools/files.ts';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { read_text } from '../../tools/text_file.ts';
import { PACKAGE } from './support.ts';

const read = (name: string) => read_text(path.join(PROJECT_DIR, name));
const PRESETS = read('export_presets.cfg');
const values_of = (key: string) => [...PRESETS.matchAll(new RegExp(`^${key}="?(.*?)"?$`, 'gm'))].map((line) => line[1]);

test('each platform has its preset', () => {
  expect(values_of('name')).toEqual([...new Set(Object.values(TARGETS).map((target) => target.preset))]);
});

test("the game's version and Android's version code follow package.json", () => {
  const [major, minor, patch] = PACKAGE.version.split(/[.-]/).map(Number);
  expect(read('project.godot')).toContain(`config/version="${PACKAGE.version}"`);
  expect(values_of('version/code')).toEqual([String(major * 10_000 + minor * 100 + patch)]);
});

test('every preset leaves out the same files, the suites among them', () => {
  const filters = values_of('exclude_filter');
  expect(filters).toEqual(Array(values_of('name').length).fill(filters[0]));
  expect(filters[0].split(/,\s*/)).toEqual(expect.arrayContaining(['tests/*', 'studio/*']));
});

test.each([
  ['vibrate', /\bvibrate_handheld\b/],
  ['internet', /\b(ENetMultiplayerPeer|HTTPRequest|PacketPeerUDP|StreamPeerTCP|WebSocketPeer)\b/],
])('Android is asked for %s exactly when a script uses it', (permission, use) => {
  const scripts = list_files(PROJECT_DIR, /\.gd$/).filter((name) => !/^(tests|studio|editor)\//.test(name));
  const is_used = scripts.some((name) => use.test(read(name)));
  expect(values_of(`permissions/${permission}`)).toEqual([String(is_used)]);
});

// Godot imports only its own processor's format by default, and a universal macOS app needs both.
test.each(['s3tc_bptc', 'etc2_astc'])('textures are imported as %s on every computer', (format) => {
  expect(read('project.godot')).toContain(`textures/vram_compression/import_${format}=true`);
});

// Sample playback, the web's default, ignores a track's loop offset.
test('a browser mixes sound as every other platform does', () => {
  expect(read('project.godot')).toContain('general/default_playback_type.web=0');
});

test('no preset holds a key or a password', () => {
  expect(PRESETS).not.toMatch(/^(keystore\/\w+|.*password.*)="[^"]/m);
});
