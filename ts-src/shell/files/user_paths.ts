/** Files that a person names on the command line. */
export class UserPaths {
  /** Ends a loop of links. */
  private static readonly MAX_LINKS: int = 40;

  /** A relative path starts in the folder that the command was typed in. */
  static resolve(path: string): string {
    if (path === '') return '';
    const full = path.is_absolute_path() ? path : UserPaths.starting_folder().path_join(path);
    return full.simplify_path();
  }

  /** The file that a link leads to, or else the path itself. Replacing a link would leave that file as it was. */
  static behind_links(path: string): string {
    let target = path;
    for (const _hop of range(UserPaths.MAX_LINKS)) {
      const folder = DirAccess.open(target.get_base_dir());
      if (folder === null || !folder.is_link(target)) break;
      const next = folder.read_link(target);
      target = next.is_absolute_path() ? next : target.get_base_dir().path_join(next);
    }
    return target;
  }

  /** Why a file cannot be written, or empty. It changes nothing that exists. */
  static write_problem(path: string): string {
    if (DirAccess.dir_exists_absolute(path)) return 'it is a folder';
    if (!DirAccess.dir_exists_absolute(path.get_base_dir())) return 'its folder does not exist';
    const existed = FileAccess.file_exists(path);
    const file = FileAccess.open(path, existed ? FileAccess.READ_WRITE : FileAccess.WRITE);
    if (file === null) return 'the system does not allow it';
    file.close();
    if (!existed) DirAccess.remove_absolute(path);
    return '';
  }

  /** Godot's `--path` and npm both change the working directory; the shell's PWD and npm's INIT_CWD remember it. */
  private static starting_folder(): string {
    const is_npm_start = OS.get_environment('npm_lifecycle_event') === 'start';
    const folder = OS.get_environment(is_npm_start ? 'INIT_CWD' : 'PWD');
    if (folder.is_absolute_path() && DirAccess.dir_exists_absolute(folder)) return folder;
    const here = DirAccess.open('.');
    return here === null ? '.' : here.get_current_dir();
  }
}
