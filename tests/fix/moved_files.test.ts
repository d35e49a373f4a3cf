import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { list_files } from '../../tools/files.ts';
import { fix_moved_files } from '../../tools/fix/moved_files.ts';
import { to_json_value } from '../../tools/json/json_file.ts';
import { CAMPAIGN_HUB_FIELDS } from '../../tools/layout/moves.ts';
import { ModeManifest } from '../../ts-src/core/launch/mode_manifest.ts';
import { FIXTURES } from '../released/support.ts';
import { mend_imports } from '../../tools/fix/moved_imports.ts';
import { folders_of } from '../../tools/project/folders.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';

const LIBRARY = {
  'ts-src/modes/a/simulation.ts': 'export class Match {}',
  'ts-src/shell/app/router.ts': 'export class Router {}\nexport interface Options {}',
  'ts-src/shell/app/index.ts': "export { Router } from './router';",
  'ts-src/shell/ui/tuning.ts': 'export const SPEED = 1, SIZE = 2;',
  'ts-src/shell/ui/other.ts': 'export const SPEED = 3;\nconst HIDDEN = 4;',
  'tools/files.ts': 'export function list_files() {}',
  'tools/art/moth.ts': 'export default {};',
};

function mended(file: string, text: string) {
  const warnings: string[] = [];
  const texts = new Map(Object.entries({ ...LIBRARY, [file]: text }));
  const exists = (name: string) => name === 'tests/data.json';
  const changed = mend_imports({ texts, moves: new Map(), exists, warn: (message) => warnings.push(message) });
  return { changed: Object.fromEntries(changed), warnings };
}

test.each([
  ["import { Match } from '../modes/a/bot/match';", "import { Match } from '../modes/a/simulation';"],
  ["import type { Router as R } from '../shell/nav.js';", "import type { Router as R } from '../shell/app/router.js';"],
  ["export { Router } from '../shell/nav';", "export { Router } from '../shell/app/router';"],
  ["import { SPEED } from '../shell/tuning';", "import { SPEED } from '../shell/ui/tuning';"],
  ["import * as T from './old';\nT.SIZE;", "import * as T from '../shell/ui/tuning';\nT.SIZE;"],
  ["import { Tuning } from './tuning';\nTuning.SIZE;", "import { Tuning } from '../shell/ui/tuning';\nTuning.SIZE;"],
  [
    "import { Router, Match, type Options } from './old';",
    "import { Router, type Options } from '../shell/app/router';\nimport { Match } from '../modes/a/simulation';",
  ],
])('%j goes to the file that exports its names', (before, after) => {
  const file = 'ts-src/tests/mine.ts';
  expect(mended(file, `// Mine.\n${before}`)).toEqual({ changed: { [file]: `// Mine.\n${after}` }, warnings: [] });
});

test("a test's imports of tools are mended too, and those that resolve stay", () => {
  const kept =
    "import fs from 'node:fs';\nimport data from './data.json';\nimport { Router } from '../ts-src/shell/app';\n";
  const before = "import { list_files } from '../tools/transpile/project.ts';\nimport moth from '../moth.ts';";
  const after = "import { list_files } from '../tools/files.ts';\nimport moth from '../tools/art/moth.ts';";
  expect(mended('tests/mine.ts', kept + before)).toEqual({ changed: { 'tests/mine.ts': kept + after }, warnings: [] });
});

test.each([
  ['two files export', 'SPEED'],
  ['no file exports', 'HIDDEN'],
  ['only a tool exports', 'list_files'],
])('an import of a name that %s stays, with a warning', (_why, name) => {
  expect(mended('ts-src/tests/mine.ts', `import { Match, ${name} } from './old';`)).toEqual({
    changed: {},
    warnings: [expect.stringContaining(`ts-src/tests/mine.ts: './old' is gone, and no single file exports ${name}.`)],
  });
});

/** Fixes a repository with these files twice, and checks that the second time changes nothing. */
async function fix(files: Record<string, string | Buffer>) {
  const root = scratch_folder();
  for (const [name, content] of Object.entries(files)) write_file(path.join(root, name), content);
  const warnings: string[] = [];
  const fixed = await fix_moved_files(folders_of(root), (message) => warnings.push(message));
  expect(await fix_moved_files(folders_of(root), () => {})).toEqual([]);
  const read = (name: string) => fs.readFileSync(path.join(root, name));
  return { root, fixed, warnings, read };
}

test("a maker's masters move to the new folders, and their imports and importers follow", async () => {
  const { root, fixed, read } = await fix({
    'assets-src/kit/svg.ts': 'export const rect = 1;',
    'assets-src/code_city/enemies/rig.ts': 'export default 1;',
    'assets-src/weapons/mop.ts': "import { rect } from '../kit/svg.ts';\r\nimport rig from '../enemies/rig.ts';\r\n",
    'assets-src/heroes/things/weapons/cane.ts': "import { rect } from '../../../kit/svg.ts';\n",
    'assets-src/enemies/moth/body.ts': "import rig from '../rig.ts';\nimport './wings.ts';\n",
    'assets-src/enemies/moth/wings.ts': '// Wings.',
    'assets-src/groups/mine.ts': "await import('../enemies/moth/body.ts');\n",
  });
  const texts = Object.fromEntries(fixed.map((name) => [name.replace('assets-src/', ''), String(read(name))]));
  expect(texts).toEqual({
    'code_city/weapons/mop.ts': "import { rect } from '../../kit/svg.ts';\r\nimport rig from '../enemies/rig.ts';\r\n",
    'heroes_vs_villains/weapons/cane.ts': "import { rect } from '../../kit/svg.ts';\n",
    'code_city/enemies/moth/body.ts': "import rig from '../rig.ts';\nimport './wings.ts';\n",
    'code_city/enemies/moth/wings.ts': '// Wings.',
    'groups/mine.ts': "await import('../code_city/enemies/moth/body.ts');\n",
  });
  const folders = fs.readdirSync(path.join(root, 'assets-src')).toSorted();
  expect(folders).toEqual(['code_city', 'groups', 'heroes_vs_villains', 'kit']);
});

test('a master never moves over another file', async () => {
  const files = { 'assets-src/code_city/weapons/mop.ts': '// Ours.', 'assets-src/weapons/mop.ts': '// Mine.' };
  const { root, warnings, read } = await fix(files);
  expect(Object.fromEntries(list_files(root, /./).map((name) => [name, String(read(name))]))).toEqual(files);
  expect(warnings).toEqual([expect.stringMatching(/^assets-src\/weapons\/mop.ts belongs at .* by hand/)]);
});

test.each([
  ['UTF-8', (text: string) => Buffer.from(text)],
  ['UTF-16', (text: string) => Buffer.from(text, 'utf16le')],
  ['big-endian UTF-16', (text: string) => Buffer.from(text, 'utf16le').swap16()],
])('a manifest in %s gets the new paths and its variants, and keeps every other byte', async (_name, encode) => {
  const manifest = (rules: string, menu: string, added = '') =>
    encode(
      `\uFEFF{"Title":\t"Café 🐰", "n": 3.50,\r\n"build": {"rules": "${rules}",}, "hub": {"menu" : "${menu}"${added}}}`,
    );
  const name = 'hoppys-adventure-arcade/manifests/mine.json';
  const { fixed, read } = await fix({
    [name]: manifest('res://modes/beatem_up/bot/match.gd', 'res://scenes/shell/beatem_up_menu.tscn'),
    'ts-src/modes/beatem_up/drawn_match.ts': '',
    'hoppys-adventure-arcade/scenes/beatem_up/menu.tscn': '',
  });
  expect(fixed).toEqual([name]);
  const added = `, ${JSON.stringify(CAMPAIGN_HUB_FIELDS).slice(1, -1)}`;
  expect(read(name)).toEqual(
    manifest('res://modes/beatem_up/drawn_match.gd', 'res://scenes/beatem_up/menu.tscn', added),
  );
});

test("the release's campaign manifest opens as it did, with Training unrecorded", async () => {
  const name = 'hoppys-adventure-arcade/manifests/mine.json';
  const { read } = await fix({
    [name]: fs.readFileSync(path.join(FIXTURES, 'heroes_vs_villains.json')),
    'ts-src/modes/beatem_up/drawn_match.ts': '',
    'hoppys-adventure-arcade/scenes/beatem_up/menu.tscn': '',
  });
  const manifest = new ModeManifest(to_json_value(JSON.parse(String(read(name)))));
  expect(manifest).toMatchObject({ problem: '', stage_caption: 'District {0}', stages: { length: 3 } });
  expect(manifest.variants.filter((id) => !manifest.variant(id).is_recorded)).toEqual(['training']);
  expect(manifest.variant('survival')).toMatchObject({ has_arena: true, figure: 'wave' });
});

test('a call that the manual showed gets its new name', async () => {
  const name = 'ts-src/modes/golf/game.ts';
  const { read } = await fix({ [name]: "this.session.clear_district(1, 'A');\n" });
  expect(String(read(name))).toBe("this.session.clear_stage(1, 'A');\n");
});
