import { JsonValue } from '../json_value';
import { Words } from '../words';

/** The whole numbers that a game keeps by name beside its score: a best time, a bank of coins. */
export class Figures extends RefCounted {
  static readonly MAX: int = 2147483647;
  private static readonly NAME_LETTERS: string = 'abcdefghijklmnopqrstuvwxyz0123456789_';

  private names: string[] = [];
  private amounts: Record<string, int> = {};

  /** 0 for one that was never kept. */
  amount(figure: string): int {
    return this.names.has(figure) ? this.amounts[figure] : 0;
  }

  add(figure: string, amount: int): void {
    this.put(figure, this.amount(figure) + amount);
  }

  /** Returns whether it is a new best. */
  keep_highest(figure: string, amount: int): boolean {
    if (amount <= this.amount(figure)) return false;
    this.put(figure, amount);
    return true;
  }

  /** Returns whether it is a new best, as the first always is. */
  keep_lowest(figure: string, amount: int): boolean {
    if (this.names.has(figure) && amount >= this.amount(figure)) return false;
    this.put(figure, amount);
    return true;
  }

  /** False when the JSON is neither absent nor an object of plain names and whole numbers. */
  read(json: JsonValue): boolean {
    if (json.kind !== 'object') return !json.is_given();
    for (const index of range(json.names.size())) {
      if (!Figures.is_name(json.names[index]) || !json.items[index].is_whole(0, Figures.MAX)) return false;
      this.put(json.names[index], int(json.items[index].amount));
    }
    return true;
  }

  is_empty(): boolean {
    return this.names.is_empty();
  }

  to_text(): string {
    const fields: string[] = [];
    for (const figure of this.names) fields.append(`"${figure}": ${this.amounts[figure]}`);
    return `{${Words.joined(fields, ', ')}}`;
  }

  private put(figure: string, amount: int): void {
    if (!this.names.has(figure)) this.names.append(figure);
    this.amounts[figure] = clampi(amount, 0, Figures.MAX);
  }

  private static is_name(word: string): boolean {
    return word !== '' && !word.begins_with('_') && Words.is_spelt_from(word, Figures.NAME_LETTERS);
  }
}
