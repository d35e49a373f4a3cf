import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { install_atomically } from '../../godot/install/staging.ts';

const KEPT_UNUSED_MS = 30 * 24 * 60 * 60 * 1000;

/** Godot writes into the project that it runs, so it gets a copy, named for its content. Gives the copy's folder. */
export async function copy_project(project: string, copies: string): Promise<string> {
  const files = read_folder(project);
  const hash = createHash('sha256');
  for (const [name, bytes] of files) hash.update(`${name}\0${bytes.length}\0`).update(bytes);
  const copy = path.join(copies, hash.digest('hex').slice(0, 16));
  // A cleaner of caches may have taken some of the files.
  if (!files.every(([name]) => fs.existsSync(path.join(copy, name)))) {
    await install_atomically(copy, async (staging) => {
      for (const [name, bytes] of files) {
        fs.mkdirSync(path.dirname(path.join(staging, name)), { recursive: true });
        // Not copyFile, which would carry over the modes of a read-only install.
        fs.writeFileSync(path.join(staging, name), bytes);
      }
    });
  }
  fs.utimesSync(copy, new Date(), new Date());
  remove_unused(copies);
  return copy;
}

/** Each file's relative path and content, hidden ones aside. */
function read_folder(root: string, folder: string = ''): [string, Buffer][] {
  return fs
    .readdirSync(path.join(root, folder))
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => path.join(folder, name))
    .flatMap((name) => {
      const file = path.join(root, name);
      return fs.statSync(file).isDirectory() ? read_folder(root, name) : [[name, fs.readFileSync(file)]];
    });
}

function remove_unused(copies: string): void {
  for (const copy of fs.readdirSync(copies).map((name) => path.join(copies, name))) {
    const last_used = fs.statSync(copy, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    if (Date.now() - last_used > KEPT_UNUSED_MS) fs.rmSync(copy, { recursive: true, force: true });
  }
}
