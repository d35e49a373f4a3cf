import { DockProcess } from '../process';

/** Runs one of the project's npm scripts. It starts Node itself, as npm does, since on Windows npm needs a shell. */
@tool
export class DockNpmScript extends DockProcess {
  /** A Mac gives an app that is opened from the Finder none of these in its `PATH`. */
  private static readonly USUAL_FOLDERS: string[] = ['/opt/homebrew/bin', '/usr/local/bin'];

  /** A path from the repository's root, as the system spells it. */
  static in_repository(path: string): string {
    return ProjectSettings.globalize_path('res://').path_join('..').path_join(path).simplify_path();
  }

  /** Why no script can be run; empty when one can. */
  static obstacle(): string {
    if (!FileAccess.file_exists(DockNpmScript.in_repository('scripts/run.mjs'))) {
      return 'This page needs the whole repository: there is no scripts folder beside the Godot project.';
    }
    if (DockNpmScript.find_node() === '') {
      return 'This page needs Node.js, from nodejs.org. If you have it, open the editor with "npm run editor".';
    }
    if (!DirAccess.dir_exists_absolute(DockNpmScript.in_repository('node_modules'))) {
      return `This page needs the project's packages. Run "npm install" in ${DockNpmScript.in_repository('')}.`;
    }
    return '';
  }

  private static find_node(): string {
    const is_windows = OS.has_feature('windows');
    const folders: string[] = OS.get_environment('PATH').split(is_windows ? ';' : ':');
    if (OS.has_feature('macos')) folders.push(...DockNpmScript.USUAL_FOLDERS);
    const programs = folders.map((folder): string => folder.path_join(is_windows ? 'node.exe' : 'node'));
    const candidates = [OS.get_environment('npm_node_execpath'), ...programs];
    return candidates.find((path) => path.is_absolute_path() && FileAccess.file_exists(path)) ?? '';
  }

  /** `args` start with the script's name in `scripts/`. Call it only when there is no `obstacle`. */
  run(args: string[]): void {
    // A child inherits the editor's variables, and can be given no others.
    const variables: Record<string, string> = {
      HOPPY_STOP_WITH_STDIN: '1',
      NO_COLOR: '1',
      GODOT: OS.get_executable_path(),
    };
    const added = Object.keys(variables).filter((name) => !OS.has_environment(name));
    for (const name of added) OS.set_environment(name, variables[name]);
    this.start(DockNpmScript.find_node(), [DockNpmScript.in_repository('scripts/run.mjs'), ...args]);
    for (const name of added) OS.unset_environment(name);
  }

  /** See `tools/cli/parent.ts`. A script that was killed could not end the engines that it has started. */
  protected interrupt(): void {
    this.is_stopping = true;
    if (OS.is_process_running(this.pid)) this.pipes[0].store_line('stop');
  }
}
