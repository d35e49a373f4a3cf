// A room is added in the real editor, and is then played with no build.
import { expect, test } from 'vitest';
import { find_on_path } from '../../tools/godot/host.ts';
import { write_file } from '../support/scratch.ts';
import { editor_copy } from './support.ts';

const { file, run, run_in_editor } = editor_copy();

test.skipIf(!find_on_path('xvfb-run'))(
  'a room that is added in the editor plays the same on Node and in Godot (needs xvfb-run)',
  async () => {
    await run_in_editor('districts');
    const inputs = Array.from({ length: 300 }, (_, index) => [4, index % 2 === 0 ? 'attack' : '']);
    write_file(
      file('../new_room.json'),
      JSON.stringify({ format: 1, mode: 'code_city_brawl', start: '1-4', inputs: [inputs] }),
    );
    const output = run('replay', 'new_room.json', '--runtime', 'both', '--json');
    expect(JSON.parse(/^\{.*/m.exec(output)[0])).toMatchObject({
      first_difference: null,
      score: expect.toSatisfy((score) => score > 0),
    });
  },
);
