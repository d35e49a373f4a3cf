import { choices_of, choose, PROJECT_FILES, SOURCES, type Chooser } from './cases/project.ts';
import { NO_GODOT, Sandbox } from './sandbox.ts';

export const FILES = { ...SOURCES, ...PROJECT_FILES };

/** A sandbox that holds the game of `cases/project.ts`. */
export class SmallProject extends Sandbox {
  constructor() {
    super({}, NO_GODOT);
    for (const name of Object.keys(FILES)) this.write(name);
  }

  write(name: string, pick?: Chooser) {
    if (name in SOURCES) this.write_source(name, choose(FILES[name], pick));
    else this.write_project_file(name, choose(FILES[name], pick));
  }

  /** Writes a file with its usual choices, but for `option`. Where two choices offer it, it takes the first. */
  edit(name: string, option: string) {
    const choice = choices_of(FILES[name]).findIndex((options) => options.includes(option, 1));
    if (choice < 0) throw new Error(`${name} has no option ${option}.`);
    this.write(name, ([usual], index) => (index === choice ? option : usual));
  }
}
