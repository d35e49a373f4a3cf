import { InputGlyphs } from '../../../../shell/input/input_glyphs';
import { Saves } from '../../../../shell/saves/saves';
import { type Lesson } from './coach';

/** The line of controls along the bottom of the screen, for the device in use. */
export class BrawlHints extends RichTextLabel {
  private static readonly HINTS: Lesson[] = [
    { action: 'move', words: 'Move' },
    { action: 'attack', words: 'Attack' },
    { action: 'jump', words: 'Jump' },
    { action: 'pickup', words: 'Pick up' },
    { action: 'dodge', words: 'Dodge' },
    { action: 'special', words: 'Special' },
    { action: 'pause', words: 'Moves' },
  ];
  /** The touch buttons carry their own names. */
  private static readonly TOUCH_HINTS: Lesson[] = [
    { action: 'move', words: 'Move, or flick to dash' },
    { action: 'pause', words: 'Moves' },
  ];

  /** A hash of what the text depends on. */
  private written_for: int = 0;
  @onready private plain_size: int = this.get_theme_font_size('normal_font_size');

  refresh(): void {
    const situation = hash([
      InputGlyphs.device,
      InputGlyphs.pad_name,
      InputGlyphs.seen_labels.size(),
      Saves.settings.revision,
    ]);
    if (situation === this.written_for) return;
    this.written_for = situation;
    const hints: string[] = [];
    const shown: Lesson[] = InputGlyphs.device === InputGlyphs.TOUCH ? BrawlHints.TOUCH_HINTS : BrawlHints.HINTS;
    for (const hint of shown) {
      hints.push(`[color=white]${InputGlyphs.label(hint.action)}[/color] ${this.tr(hint.words)}`);
    }
    this.add_theme_font_size_override('normal_font_size', roundi(this.plain_size * Saves.settings.share('text_size')));
    this.text = hints.join('      ');
  }
}
