import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { export_site } from '../../../tools/export/web/export_site.ts';
import { find_users } from '../../../tools/export/web/file_users.ts';
import { split } from '../../../tools/export/web/packs.ts';
import { serve } from '../../../tools/export/web/serve.ts';
import { site_files } from '../../../tools/export/web/site_files.ts';
import { read_entries } from '../../../tools/export/web/zip_entries.ts';
import { PROJECT_DIR } from '../../../tools/paths.ts';
import { listen } from '../../support/loopback.ts';
import { scratch_folder, write_file } from '../../support/scratch.ts';

function project_of(files: Record<string, string>) {
  const folder = scratch_folder();
  for (const [name, text] of Object.entries({ 'project.godot': '', ...files }))
    write_file(path.join(folder, name), text);
  return folder;
}

function manifest(id: string, mode: string, assets: string[] = []) {
  const build = { scene: `res://scenes/${id}.tscn`, rules: `res://modes/${mode}/rules/world.gd` };
  return JSON.stringify({ id, title: id, status: 'playable', build, assets: assets.map((source) => ({ source })) });
}

function zip_file(texts: Record<string, string>) {
  const entries = Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]);
  return write_file(path.join(scratch_folder(), 'file.zip'), zipSync(Object.fromEntries(entries)));
}

describe('which games use a file', () => {
  test('a game with no list gets what its scenes and scripts name, and the hub keeps the rest', () => {
    const project = project_of({
      'project.godot': 'config/icon="res://art/icon.png"',
      'manifests/golf.json': manifest('golf', 'golf'),
      'scenes/golf.tscn': 'path="res://art/ball.tres" path="res://art/icon.png" flag = "uid://abc"',
      'modes/golf/game.gd': 'load("res://holes/%d.png" % hole); Sounds.of("res://sounds"); load("res://art/club_" + n)',
      'shell/manifests.gd': '"res://manifests"',
      'art/ball.tres': 'path="res://art/ball.png"',
      'art/flag.png.import': '[remap]\nuid="uid://abc"',
      ...Object.fromEntries(['ball', 'flag', 'icon', 'club_iron', 'unnamed'].map((name) => [`art/${name}.png`, ''])),
      'holes/1.png': '',
      'sounds/putt.ogg': '',
      'sounds_of_others/cheer.ogg': '',
    });
    expect([...find_users(project).keys()].filter((name) => /\.(png|ogg)$/.test(name)).toSorted()).toEqual([
      'art/ball.png',
      'art/club_iron.png',
      'art/flag.png',
      'holes/1.png',
      'sounds/putt.ogg',
    ]);
  });

  test("a match is left out only if just a sibling lists it, and nothing of the game's own names it", () => {
    const project = project_of({
      'manifests/day.json': manifest('day', 'fight', ['res://art/day']),
      'manifests/night.json': manifest('night', 'fight'),
      'manifests/other.json': manifest('other', 'other'),
      'scenes/night.tscn': 'path="res://art/day/tree.png"',
      'modes/fight/art.gd': 'load("res://art/" + name)',
      'modes/other/art.gd': 'load("res://art/day/" + name)',
      'art/day/sun.png': '',
      'art/day/tree.png': '',
      'art/new.png': '',
    });
    expect(Object.fromEntries(find_users(project))).toMatchObject({
      'art/day/sun.png': ['day', 'other'],
      'art/day/tree.png': ['day', 'night', 'other'],
      'art/new.png': ['day', 'night'],
    });
  });

  test("neither of the brawler's campaigns downloads the other's cast, weapons or story", () => {
    const users = [...find_users(PROJECT_DIR)];
    const users_of = (pattern: RegExp) =>
      new Set(users.flatMap(([name, routes]) => (pattern.test(name) ? routes : [])));
    expect(users_of(/^Assets\/(code-city-brawl\/actors|.*\/code_city)\//)).toEqual(new Set(['code_city_brawl']));
    expect(users_of(/^Assets\/(heroes-vs-villains\/actors|.*\/heroes_vs_villains)\//)).toEqual(
      new Set(['heroes_vs_villains']),
    );
  });
});

describe("the site's files", () => {
  async function site_with(ball: string) {
    const whole = zip_file({
      'ball.png.import':
        'path.s3tc="res://.godot/imported/ball.s3tc.ctex"\npath.etc2="res://.godot/imported/ball.etc2.ctex"',
      '.godot/imported/ball.s3tc.ctex': ball,
      '.godot/imported/ball.etc2.ctex': 'for phones',
    });
    const { hub, packs } = split(await read_entries(whole), new Map([['ball.png', ['golf']]]));
    return site_files(zip_file({ 'godot.js': 'script', 'godot.wasm': 'engine' }), hub, packs);
  }

  test("a new release renames the packs that changed and the hub's, and no other file", async () => {
    const [before, after] = [await site_with('old'), await site_with('new')];
    const renamed = [...after.keys()].filter((name) => !before.has(name));
    expect(renamed).toEqual([expect.stringMatching(/^packs\/golf-s3tc-/), expect.stringMatching(/^hub-/)]);
    expect(Buffer.from(unzipSync(after.get(renamed[0])!)['.godot/imported/ball.s3tc.ctex']).toString()).toBe('new');
  });

  test('a picture that an export plugin replaced leaves the hub, and a scene stays', async () => {
    const whole = zip_file({
      'ball.png.remap': 'path="res://.godot/imported/ball.res"',
      'hole.tscn.remap': 'path="res://.godot/exported/hole.scn"',
      '.godot/imported/ball.res': '',
      '.godot/exported/hole.scn': '',
    });
    const { packs } = split(
      await read_entries(whole),
      new Map(['ball.png', 'hole.tscn'].map((name) => [name, ['golf']])),
    );
    expect(packs).toMatchObject([{ routes: ['golf'], entries: [{ filename: '.godot/imported/ball.res' }] }]);
  });

  test('a damaged template is refused by name', async () => {
    const template = write_file(path.join(scratch_folder(), 'web.zip'), 'This is not a zip.');
    await expect(site_files(template, [], [])).rejects.toThrow(`${template} is not a web export template`);
  });

  test.each([[['index.html']], [['hub-0123456789.zip', 'CNAME']]])(
    'a folder with %j is not replaced',
    async (names) => {
      const out = scratch_folder();
      for (const name of names) write_file(path.join(out, 'web', name));
      await expect(export_site('release', out)).rejects.toThrow(`would delete ${path.join(out, 'web', names.at(-1)!)}`);
      expect(fs.readdirSync(path.join(out, 'web')).toSorted()).toEqual(names.toSorted());
    },
  );
});

describe('--serve', () => {
  test('it serves the site on loopback alone', async () => {
    const folder = project_of({ 'index.html': 'The page.' });
    const server = await serve(folder, 0);
    onTestFinished(() => void server.close().closeAllConnections());
    const { address, port } = server.address() as AddressInfo;
    expect([address, await (await fetch(`http://${address}:${port}/`)).text()]).toEqual(['127.0.0.1', 'The page.']);
  });

  test('it says when its port is taken', async () => {
    const port = Number((await listen(http.createServer())).split(':')[1]);
    await expect(serve(scratch_folder(), port)).rejects.toThrow('Choose another --port');
  });
});
