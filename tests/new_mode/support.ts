import fs from 'node:fs';
import path from 'node:path';
import { list_files } from '../../tools/files.ts';
import { scaffold_mode, type Scaffold } from '../../tools/new_mode/scaffold.ts';
import { PROJECT_DIR } from '../../tools/paths.ts';
import { folders_of } from '../../tools/project/folders.ts';
import { read_text, write_text } from '../../tools/text_file.ts';
import { scratch_folder, write_file } from '../support/scratch.ts';

export const IDEA = { genre: 'arcade', core_loop: 'Catch snow.', mechanics: ['move', 'skate'], art_direction: 'icy' };
export const CONCEPT = { id: 'snow_day', title: 'Snow Day', status: 'concept', concept: IDEA };

/** A repository with one route, which lasts as long as the test. */
export class SmallRepository {
  readonly folders = folders_of(scratch_folder());

  constructor() {
    for (const name of ['project.godot', 'manifests/runner.json', 'scenes/shell/main.tscn']) {
      write_text(path.join(this.folders.godot, name), read_text(path.join(PROJECT_DIR, name)));
    }
    this.save('export class CandyWorld extends Simulation {}', 'ts-src/modes/candy_survival/rules/world.ts');
  }

  file(name: string): string {
    return path.join(this.folders.root, name);
  }

  save(content: object | string | Buffer, name: string = 'concept.json'): string {
    const is_raw = typeof content === 'string' || Buffer.isBuffer(content);
    return write_file(this.file(name), is_raw ? content : JSON.stringify(content));
  }

  scaffold(concept_file: string, starter_name?: string): Promise<Scaffold> {
    return scaffold_mode(concept_file, starter_name, this.folders);
  }

  snapshot(): string[][] {
    return list_files(this.folders.root, /./).map((name) => [name, fs.readFileSync(this.file(name), 'latin1')]);
  }
}
