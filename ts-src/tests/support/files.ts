export class TestFiles {
  /** The files with these extensions under a folder, at any depth, skipping hidden folders. */
  static find(folder: string, extensions: string[]): string[] {
    const paths: string[] = [];
    for (const name of DirAccess.get_files_at(folder)) {
      if (extensions.includes(name.get_extension())) paths.push(folder.path_join(name));
    }
    for (const name of DirAccess.get_directories_at(folder)) {
      if (!name.startsWith('.')) paths.push(...TestFiles.find(folder.path_join(name), extensions));
    }
    return paths;
  }
}
