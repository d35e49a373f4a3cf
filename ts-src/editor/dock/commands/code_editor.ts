import { DockNpmScript } from './npm_script';

/** The maker's own editor, as set in Editor Settings > Text Editor > External. Godot cannot edit TypeScript. */
export class DockCodeEditor {
  private static readonly SETTINGS: string = 'text_editor/external/';

  /** Empty when none is set. */
  static program(): string {
    return EditorInterface.get_editor_settings()!.get_setting(`${DockCodeEditor.SETTINGS}exec_path`) as string;
  }

  /** `file` is from the repository's root. */
  static open(file: string, line: int): void {
    const flags = EditorInterface.get_editor_settings()!.get_setting(`${DockCodeEditor.SETTINGS}exec_flags`) as string;
    const args = DockCodeEditor.arguments_for(flags, DockNpmScript.in_repository(''), file, line);
    OS.create_process(DockCodeEditor.program(), args);
  }

  /** Reads the flags as Godot does: spaces outside double quotes divide them, and the file is added if they lack it. */
  static arguments_for(flags: string, folder: string, file: string, line: int): string[] {
    const args: string[] = [''];
    let is_quoted = false;
    for (const letter of flags.includes('{file}') ? flags : `${flags} {file}`) {
      if (letter === '"') is_quoted = !is_quoted;
      else if (letter === ' ' && !is_quoted) args.push('');
      else args[args.length - 1] += letter;
    }
    const values = { project: folder, file: folder.path_join(file), line, col: 1 };
    return args.filter((arg) => arg !== '').map((arg): string => arg.format(values));
  }
}
