import { expect, test, vi } from 'vitest';
import { find_installed } from '../../tools/godot/find.ts';
import { build_scripts } from '../../tools/transpile/build.ts';
import { Sandbox } from './sandbox.ts';

vi.mock('../../tools/godot/find.ts', { spy: true });

const sandbox = new Sandbox({
  'core/reader.ts':
    'export class Reader extends RefCounted { static readonly ALL: int[] = [1]; n: int = Reader.ALL[3]; }',
});

test('a build with no Godot says so, and the next one that finds Godot loads its scripts', async () => {
  const notices: string[] = [];
  const options = { root: sandbox.folders.root, log: (notice: string) => notices.push(notice) };
  vi.mocked(find_installed).mockResolvedValueOnce(undefined);
  await build_scripts(options);
  expect(notices).toEqual([expect.stringContaining('No Godot is installed')]);
  await expect(build_scripts(options)).rejects.toThrow('reader.ts:1: Godot cannot load this');
});
