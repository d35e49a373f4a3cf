/** The colours, icons and fonts of the editor's theme. */
export class DockStyle {
  /** `success`, `warning`, `error`, `accent`, `font` or `font_placeholder`. */
  static colour(name: string): Color {
    return EditorInterface.get_editor_theme()!.get_color(`${name}_color`, 'Editor');
  }

  static icon(name: string): Texture2D {
    return EditorInterface.get_editor_theme()!.get_icon(name, 'EditorIcons')!;
  }

  /** The screen's pixels for each pixel of a layout. */
  static scale(): float {
    // A scene asks for its size wherever it is instantiated.
    return Engine.is_editor_hint() ? EditorInterface.get_editor_scale() : 1.0;
  }

  static code_font(): Font {
    return EditorInterface.get_editor_theme()!.get_font('source', 'EditorFonts')!;
  }

  static say(label: Label, text: string, colour: string = 'font'): void {
    label.text = text;
    label.tooltip_text = text;
    label.add_theme_color_override('font_color', DockStyle.colour(colour));
  }
}
