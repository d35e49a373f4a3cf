import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { serve } from '../../support/loopback.ts';
import { ARCHIVE, computer, release } from './release_page.ts';

const LARGE_BYTES = 400e6;

async function peak_memory(archive: Uint8Array) {
  const result = await computer({ HOPPY_GODOT_MIRROR: await serve(release({ archive }).answer) }).fetch_apart();
  expect(result.exit_code, result.output).toBe(0);
  return Number(result.stdout);
}

test('neither an archive nor a file in it is ever held in memory', async () => {
  const large = zipSync({ 'templates/macos.zip': new Uint8Array(LARGE_BYTES) }, { level: 0 });
  const growth = (await peak_memory(large)) - (await peak_memory(ARCHIVE));
  expect(growth).toBeLessThan(LARGE_BYTES / 2);
});
