import fs from 'node:fs';
import path from 'node:path';
import { Checksums, file_checksum } from '../checksums.ts';
import { show_path } from '../paths.ts';
import { describe_saved_edit, save_aside } from '../save_aside.ts';
import type { Picture } from './develop.ts';

/** Writes a picture below `folder`. A file in its place that no capture wrote is saved aside first. */
export function store_picture(picture: Picture, folder: string, log: (message: string) => void): void {
  const file = path.join(folder, picture.path);
  const checksums = new Checksums(folder);
  const would_change = fs.existsSync(file) && !fs.readFileSync(file).equals(picture.contents);
  if (would_change && !checksums.has(picture.path, file_checksum(file))) {
    log(describe_saved_edit(show_path(file), show_path(save_aside(file))));
  }
  fs.writeFileSync(file, picture.contents);
  checksums.set(picture.path, file_checksum(file));
  checksums.save();
}
