import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder, with spaces in its name, that lasts as long as the test. */
export function scratch_folder() {
  const folder = fs.realpathSync.native(fs.mkdtempSync(path.join(os.tmpdir(), 'hoppy test ')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export function write_file(file: string, content: string | Uint8Array = '') {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode: 0o755 });
  return file;
}

/** A shell script that answers `--version` as Godot does. Windows cannot start one. */
export function fake_godot(version: string) {
  return `#!/bin/sh\necho ${version}\n`;
}
