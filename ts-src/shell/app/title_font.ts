/**
 * The title face is a distance field, and drawing one letter of that takes several milliseconds. An import draws them
 * ahead of time, but the theme cannot name an imported font: the editor loads the theme before its first import.
 */
export class TitleFont {
  static readonly PATH: string = 'res://Assets/fonts/lilita_one_prerendered.woff2';
  private static readonly THEME_COPY_PATH: string = 'res://Assets/fonts/lilita_one.tres';
  // NO_TRANSLATE
  private static readonly THEME_TYPE: string = 'Button';

  /** Puts the imported font in place of the theme's copy. A theme with another face keeps it. */
  static use_prerendered(): void {
    const font = ThemeDB.get_project_theme()!.get_font('font', TitleFont.THEME_TYPE);
    if (!(font instanceof FontVariation) || font.base_font === null) return;
    if (font.base_font.resource_path === TitleFont.THEME_COPY_PATH) font.base_font = load<FontFile>(TitleFont.PATH);
  }
}
