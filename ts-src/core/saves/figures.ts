import { JsonValue } from '../json_value';
import { range } from '../math';
import { Words } from '../words';
import { Figure } from './figure';

/** The whole numbers that a game keeps by name beside its score: a best time, a bank of coins. */
export class Figures {
  private figures: Figure[] = [];
  private by_key: Record<string, Figure> = {};

  /** 0 for a figure that was never saved. */
  amount(figure_name: string): int {
    return this.has(figure_name) ? this.open(figure_name).amount : 0;
  }

  add(figure_name: string, amount: int): void {
    const figure = this.open(figure_name);
    figure.unstored_sum += amount;
    figure.put(figure.amount + amount);
  }

  /** Returns whether it is a new best. */
  keep_highest(figure_name: string, amount: int): boolean {
    if (amount <= this.amount(figure_name)) return false;
    this.keep(figure_name, amount, Figure.Kind.HIGHEST);
    return true;
  }

  /** Returns whether it is a new best, as the first always is. */
  keep_lowest(figure_name: string, amount: int): boolean {
    if (this.has(figure_name) && amount >= this.amount(figure_name)) return false;
    this.keep(figure_name, amount, Figure.Kind.LOWEST);
    return true;
  }

  /** Merges in the figures on disk. It is idempotent. */
  merge(stored: Figures): void {
    for (const other of stored.figures) this.open(other.figure_name).merge(other.amount);
  }

  mark_stored(): void {
    for (const figure of this.figures) figure.unstored_sum = 0;
  }

  rename(old_name: string, new_name: string): void {
    if (!this.has(old_name)) return;
    const figure = this.open(old_name);
    figure.figure_name = Words.plain(new_name);
    this.by_key = {};
    for (const kept of this.figures) this.by_key[Figures.key_of(kept.figure_name)] = kept;
  }

  /** False when the JSON is neither absent nor an object of whole numbers. */
  read(json: JsonValue): boolean {
    if (json.kind !== 'object') return !json.is_given();
    const names = json.names();
    for (const index of range(json.count)) {
      const value = json.item(index);
      if (!value.is_whole(0, Figure.MAX)) return false;
      this.open(names[index]).put(Math.trunc(value.amount));
    }
    return true;
  }

  is_empty(): boolean {
    return this.figures.length === 0;
  }

  to_text(): string {
    const fields: string[] = [];
    for (const figure of this.figures) fields.push(`${Words.json(figure.figure_name)}: ${figure.amount}`);
    return `{${fields.join(', ')}}`;
  }

  private keep(figure_name: string, amount: int, kind: Figure.Kind): void {
    const figure = this.open(figure_name);
    figure.kind = kind;
    figure.put(amount);
  }

  private has(figure_name: string): boolean {
    return Figures.key_of(figure_name) in this.by_key;
  }

  private open(figure_name: string): Figure {
    const key = Figures.key_of(figure_name);
    if (!(key in this.by_key)) {
      const figure = new Figure(Words.plain(figure_name));
      this.figures.push(figure);
      this.by_key[key] = figure;
    }
    return this.by_key[key];
  }

  /** The leading space keeps a name such as "constructor" apart from the members of a JavaScript object. */
  private static key_of(figure_name: string): string {
    return ' ' + Words.plain(figure_name);
  }
}
