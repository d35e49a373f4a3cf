import path from 'node:path';
import { expect, test } from 'vitest';
import { private_variables } from '../../tools/godot/editor_folders.ts';
import { find_godot } from '../../tools/godot/find.ts';
import { ROOT } from '../../tools/paths.ts';
import { serve } from '../support/loopback.ts';
import { scratch_folder } from '../support/scratch.ts';
import { run, snapshot } from './support.ts';

test('doctor succeeds without the tools of any export, and neither fetches nor writes them', async () => {
  const requests: string[] = [];
  const mirror = await serve((request, response) => {
    requests.push(request.url!);
    response.writeHead(404).end();
  });
  const home = scratch_folder();
  const result = await run([process.execPath, path.join(ROOT, 'scripts', 'run.mjs'), 'doctor', '--json'], {
    ...private_variables(home, process.platform),
    GODOT: (await find_godot()).path,
    HOPPY_CACHE_DIR: path.join(home, 'cache'),
    HOPPY_GODOT_SOURCE: 'official',
    HOPPY_GODOT_MIRROR: mirror,
    HOPPY_JDK_MIRROR: mirror,
    HOPPY_ANDROID_MIRROR: mirror,
  });
  expect(result.exit_code, result.output).toBe(0);
  expect(result.stdout).toMatch(
    /Android bundle: npm run export:android -- --aab\n +Needs the export template android_source.zip/,
  );
  const report = JSON.parse(result.stdout.trim().split('\n').at(-1)!);
  expect(report.ready).toBe(true);
  expect(report.exports).toContainEqual(expect.objectContaining({ name: 'Windows', ready: false }));
  expect([requests, snapshot(home)]).toEqual([[], []]);
});
