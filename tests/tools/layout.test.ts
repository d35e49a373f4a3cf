import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { route_mentions } from '../../tools/layout/game_names.ts';
import { read_manifests } from '../../tools/layout/manifests.ts';
import { read_shared_code } from '../../tools/layout/shared_code.ts';
import { folders_of } from '../../tools/project/folders.ts';
import { game_of_route } from '../../tools/routes.ts';
import { check_layout } from '../../tools/workflow/check_project.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';

const PROJECT = 'hoppys-adventure-arcade';
const BUILT_IN_ROUTES = ['code_city_brawl', 'heroes_vs_villains', 'platformer', 'runner', 'candy_survival'];

/** What the check prints about a repository with these files. */
function report_on(files: Record<string, string | object>) {
  const root = scratch_folder();
  for (const [name, content] of Object.entries(files)) {
    write_file(path.join(root, name), typeof content === 'string' ? content : JSON.stringify(content));
  }
  const notes: string[] = [];
  try {
    check_layout(folders_of(root), (message) => notes.push(message));
    return { notes, refusal: '' };
  } catch (error) {
    return { notes, refusal: error.message };
  }
}

describe("the shell's folders", () => {
  test('may import each other one way, and their own files any way', () => {
    const files = {
      'ts-src/shell/main.ts': "import { Hub } from './hub/hub';",
      'ts-src/shell/hub/hub.ts': "import { Card } from './cards/card';\nimport { Saves } from '../saves';",
      'ts-src/shell/hub/cards/card.ts': "import type { Hub } from '../hub';",
      'ts-src/shell/saves.ts': '',
    };
    expect(report_on(files).refusal).toBe('');
  });

  test.each([
    "import { Hub } from '../hub/hub';",
    "import type { Hub } from '../hub/hub.ts';",
    "export { Hub } from '../hub/hub';",
    "const HUB = preload('res://shell/hub/hub.gd');",
  ])('are refused, with each step named, when %s closes a circle', (line) => {
    const { refusal } = report_on({
      'ts-src/shell/hub/hub.ts': "import { Navigator } from '../navigator';",
      'ts-src/shell/navigator.ts': "import { Saves } from './saves/saves';",
      'ts-src/shell/saves/old.ts': `\n${line}`,
    });
    expect(refusal).toContain('in a circle: shell/hub/ -> shell/navigator.ts -> shell/saves/ -> shell/hub/');
    expect(refusal).toContain('ts-src/shell/saves/old.ts:2 imports shell/hub/hub');
    expect(refusal).toContain('found 1 problem.');
  });
});

describe("a built-in game's name", () => {
  test.each([
    ['core', 'class BrawlSetup {}', 'Brawl'],
    ['core', 'const IS_CANDY_SURVIVAL = true;', 'CANDY'],
    ['core', 'let is_runner = false;', 'runner'],
    ['shell', 'class HUDPlatformerRow {}', 'Platformer'],
    ['shell', "const ART = 'res://Assets/code-city/a.png';", 'code-city'],
    ['shell', "label.text = 'Heroes vs. Villains';", 'Heroes vs. Villains'],
    ['stagecraft', "// The Beat'em Up needs this.", "Beat'em Up"],
    ['stagecraft', "/** Only the brawler's. */", 'brawler'],
  ])('is refused in %s: %s', (folder, line, name) => {
    const { refusal } = report_on({ [`ts-src/${folder}/deep/a.ts`]: `\n${line}` });
    expect(refusal).toContain(`ts-src/${folder}/deep/a.ts:2: "${name}" names a game`);
  });

  test("is refused in a file's path", () => {
    expect(report_on({ 'ts-src/shell/beatem_up/menu.ts': '' }).refusal).toContain('"beatem_up" in this file\'s path');
  });

  test('is refused as each folder, id and title of the five games spells it', () => {
    const routes = [...read_manifests(folders_of()).values()].filter(({ id }) => BUILT_IN_ROUTES.includes(id));
    const names = routes.flatMap((route) => [game_of_route(route), route.id, route.title]);
    const { refusal } = report_on({ 'ts-src/core/a.ts': names.map((name) => `// ${name}`).join('\n') });
    expect(refusal).toContain(`found ${3 * BUILT_IN_ROUTES.length} problems`);
  });

  test('is allowed inside another word, and outside the shared folders', () => {
    const files = { 'ts-src/shell/a.ts': '// A forerunner of CANDYFLOSS.', 'ts-src/tests/a.ts': '// The Runner.' };
    expect(report_on(files).refusal).toBe('');
  });
});

describe("the name of a maker's game", () => {
  const with_game = (text: string) =>
    report_on({
      'ts-src/modes/menu/game.ts': '',
      [`${PROJECT}/manifests/game_over.json`]: { id: 'game_over', title: 'Game Over', status: 'concept' },
      'ts-src/shell/menu.ts': text,
    }).refusal;

  test.each([
    "class Menu { menu = 'menu'; } // The menu opens at game over.",
    "if (action === 'menu') play('game_over', 'Game Over');",
    "load('res://scenes/shell/menu/game_over.tscn');",
    "switch (screen) {\n  case 'menu':\n}",
    "if (setup.mode === 'other') return;",
  ])('is an ordinary word in: %s', (text) => {
    expect(with_game(text)).toBe('');
  });

  test.each([
    "if (setup.mode === 'menu') return;",
    "if ('game_over' !== this.manifest.id) return;",
    "if (manifest.title === 'Game Over') return;",
    "const first_route: string = 'menu';",
    "switch (setup.mode) {\n  case '':\n  case 'menu':\n}",
    "routes.named('game_over');",
    "load('res://modes/menu/game.gd');",
    "load('res://scenes/menu/hud.tscn');",
    '// See --mode=game_over.',
  ])('is refused in: %s', (text) => {
    expect(with_game(text)).toMatch(/^ts-src\/shell\/menu.ts:\d: "(menu|game.over)" names a game/i);
  });

  test('can be any id at all, since the shared code uses no word in those forms', () => {
    expect([...read_shared_code(folders_of()).values()].flatMap(route_mentions)).toEqual([]);
  });
});

test('a manifest is named with each file that it lacks, unless it is a concept or invalid', () => {
  const game = { id: 'mine', title: 'Mine', status: 'playable', hub: { menu: 'res://scenes/mine/menu.tscn' } };
  const build = { scene: 'res://scenes/mine/mine.tscn', rules: 'res://modes/beatem_up/bot/match.gd' };
  const { refusal } = report_on({
    [`${PROJECT}/manifests/mine.json`]: { ...game, build },
    [`${PROJECT}/manifests/idea.json`]: { ...game, build, status: 'concept' },
    [`${PROJECT}/manifests/broken.json`]: '{',
    [`${PROJECT}/scenes/mine/mine.tscn`]: '',
  });
  expect(refusal.split('\n')).toEqual([
    expect.stringMatching(
      /manifests\/mine.json: build.rules names .*match.gd, which is missing.*drawn_match.gd.*--fix/,
    ),
    expect.stringMatching(/manifests\/mine.json: hub.menu names .*menu.tscn, which is missing. Correct the path/),
  ]);
});

test('a master in an old folder is named, unless a group imports it', () => {
  const report = report_on({
    'assets-src/weapons/mop.ts': '',
    'assets-src/enemies/moth.ts': '',
    'assets-src/groups/mine.ts': "import { MOTH } from '../enemies/moth.ts';",
    'assets-src/code_city/weapons/broom.ts': '',
  });
  const note = 'No bake finds assets-src/weapons/mop.ts, which belongs at assets-src/code_city/weapons/mop.ts.';
  expect(report).toEqual({ notes: [`${note} Run npm run build -- --fix.`], refusal: '' });
});
