/** Tells the synthesiser's tracks, which must meet the project's own standards, from a maker's recordings. */
export class MakersAudio {
  /** False for a track from `assets:add`, and for a file that no bake made. */
  static is_synthesised(track: AudioStream): boolean {
    const path = track.resource_path;
    const masters = ProjectSettings.globalize_path('res://').path_join('../assets-src/added/track');
    if (DirAccess.dir_exists_absolute(masters.path_join(path.get_file().get_basename()))) return false;
    return FileAccess.get_file_as_string('res://Assets/.checksums').includes(path.trim_prefix('res://Assets/'));
  }
}
