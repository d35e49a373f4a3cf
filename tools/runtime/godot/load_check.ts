/** Loads the scripts that a file lists, one on each line, so that Godot prints what it finds wrong with them. */
export class _LoadCheck extends SceneTree {
  _initialize(): void {
    const stand_ins = new _LoadCheck.StandIns();
    ResourceLoader.add_resource_format_loader(stand_ins, true);
    // With two arguments this is Godot's own split. The run-time library may not be in the project.
    for (const path of FileAccess.get_file_as_string(OS.get_cmdline_user_args().get(0)).split('\n', false)) load(path);
    ResourceLoader.remove_resource_format_loader(stand_ins);
    this.quit();
  }
}

export namespace _LoadCheck {
  /** A build comes before the import, so a preloaded asset is read as an empty resource of its class. */
  export class StandIns extends ResourceFormatLoader {
    static readonly CLASSES: Record<string, string> = {
      bmp: 'CompressedTexture2D',
      jpeg: 'CompressedTexture2D',
      jpg: 'CompressedTexture2D',
      png: 'CompressedTexture2D',
      svg: 'CompressedTexture2D',
      tga: 'CompressedTexture2D',
      webp: 'CompressedTexture2D',
      mp3: 'AudioStreamMP3',
      ogg: 'AudioStreamOggVorbis',
      wav: 'AudioStreamWAV',
      otf: 'FontFile',
      ttf: 'FontFile',
      woff: 'FontFile',
      woff2: 'FontFile',
    };

    _recognize_path(path: string, _type: string): boolean {
      return this._get_resource_type(path) !== '' && FileAccess.file_exists(path);
    }

    _get_resource_type(path: string): string {
      return StandIns.CLASSES[path.get_extension().to_lower()] || '';
    }

    _load(path: string, _original_path: string, _use_sub_threads: boolean, _cache_mode: int): unknown {
      return ClassDB.instantiate(this._get_resource_type(path));
    }
  }
}
