import path from 'node:path';
import { ModeManifest } from '../../ts-src/core/launch/mode_manifest.ts';
import { UserError } from '../cli/index.ts';
import { read_json_file } from '../json/json_file.ts';
import type { Folders } from '../project/folders.ts';
import { manifest_files } from '../routes.ts';

/** The valid manifests, by file. An invalid one stops no build: the game reports it, and still plays the others. */
export function read_manifests({ godot }: Folders): Map<string, ModeManifest> {
  const manifests = new Map<string, ModeManifest>();
  for (const file of manifest_files(path.join(godot, 'manifests'))) {
    try {
      const manifest = new ModeManifest(read_json_file(file));
      if (manifest.problem === '') manifests.set(file, manifest);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
    }
  }
  return manifests;
}
