import { test } from 'vitest';
import { find_on_path } from '../../tools/godot/host.ts';
import { remove_folder } from '../support/scratch.ts';
import { editor_copy } from './support.ts';

const { file, run_in_editor } = editor_copy();

test.skipIf(!find_on_path('xvfb-run'))(
  'a fresh clone opens with no error, and its dock works (needs xvfb-run)',
  async () => {
    remove_folder(file('.godot'));
    await run_in_editor('dock');
  },
);
