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

  private written_for: string = '';

  keep_up(): void {
    const device = `${InputGlyphs.device} ${InputGlyphs.pad_name} ${InputGlyphs.seen_labels.size()}`;
    if (device === this.written_for) return;
    this.written_for = device;
    const hints: string[] = [];
    for (const hint of BrawlHints.HINTS) {
      hints.append(`[color=white]${InputGlyphs.label(hint.action)}[/color] ${this.tr(hint.words)}`);
    }
    this.text = Words.joined(hints, '      ');
  }
}
