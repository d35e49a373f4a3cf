export interface Credit {
  title: string;
  text: string;
  /** For a font's credit, whose title is set in it. */
  font: Font | null;
}

/** The notices that every build must carry. They come from the running engine and the packed files, so none goes stale. */
export class Credits {
  private static readonly FONTS_FOLDER: string = 'res://Assets/fonts';
  /** The export presets include the files that end like this. */
  private static readonly LICENCE_ENDING: string = '_license.txt';

  static of_engine(): Credit[] {
    const version = Engine.get_version_info();
    const title = TranslationServer.translate('Made with Godot Engine {0}').format([
      `${version.get('major')}.${version.get('minor')}`,
    ]);
    return [{ title, text: Engine.get_license_text(), font: null }];
  }

  /** `NAME_license.txt` belongs to the font `NAME`, in any format. */
  static of_fonts(): Credit[] {
    const credits: Credit[] = [];
    for (const file_name of DirAccess.get_files_at(Credits.FONTS_FOLDER)) {
      if (!file_name.endsWith(Credits.LICENCE_ENDING)) continue;
      const stem = file_name.trim_suffix(Credits.LICENCE_ENDING);
      const font = Credits.font_named(stem);
      const text = FileAccess.get_file_as_string(Credits.FONTS_FOLDER.path_join(file_name));
      credits.push({ title: font === null ? stem.capitalize() : font.get_font_name(), text, font });
    }
    return credits;
  }

  /** Who holds the copyright of each library in the engine, and under which licence. */
  static of_components(): Credit[] {
    const credits: Credit[] = [];
    for (const component of Engine.get_copyright_info()) {
      const lines: string[] = [];
      for (const part of component.get('parts') as Dictionary[]) {
        for (const holder of part.get('copyright') as string[]) lines.push(`© ${holder}`);
        lines.push(TranslationServer.translate('Licence: {0}').format([part.get('license')]));
      }
      credits.push({ title: component.get('name') as string, text: lines.join('\n'), font: null });
    }
    return credits;
  }

  /** The text of each licence that a component names. */
  static of_licences(): Credit[] {
    const credits: Credit[] = [];
    const texts = Engine.get_license_info();
    for (const title of texts.keys())
      credits.push({ title: title as string, text: texts.get(title) as string, font: null });
    return credits;
  }

  private static font_named(stem: string): Font | null {
    for (const file_name of ResourceLoader.list_directory(Credits.FONTS_FOLDER)) {
      if (file_name.get_basename() === stem) return load<Font>(Credits.FONTS_FOLDER.path_join(file_name));
    }
    return null;
  }
}
