import { Words } from '../../../../core/words';
import { InputGlyphs } from '../../../../shell/input/input_glyphs';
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

  private written_for: string = '';

  keep_up(): void {
    const device = `${InputGlyphs.device} ${InputGlyphs.pad_name} ${InputGlyphs.seen_labels.size()}`;
    if (device === this.written_for) return;
    this.written_for = device;
    const hints: string[] = [];
    const shown: Lesson[] = InputGlyphs.device === InputGlyphs.TOUCH ? BrawlHints.TOUCH_HINTS : BrawlHints.HINTS;
    for (const hint of shown) {
      hints.append(`[color=white]${InputGlyphs.label(hint.action)}[/color] ${this.tr(hint.words)}`);
    }
    this.text = Words.joined(hints, '      ');
  }
}
