import { clampi } from '../math';

/** One of a record's figures, and how this copy of the game has changed it since it was stored. */
export class Figure {
  static readonly MAX: int = 2147483647;

  figure_name: string;
  amount: int = 0;
  kind: Figure.Kind = Figure.Kind.SUM;
  unstored_sum: int = 0;

  constructor(figure_name: string) {
    this.figure_name = figure_name;
  }

  put(amount: int): void {
    this.amount = clampi(amount, 0, Figure.MAX);
  }

  /** With the amount that is on disk, which another copy of the game may have changed. */
  merge(stored: int): void {
    if (this.kind === Figure.Kind.SUM) this.put(stored + this.unstored_sum);
    else this.put(this.kind === Figure.Kind.HIGHEST ? Math.max(stored, this.amount) : Math.min(stored, this.amount));
  }
}

export namespace Figure {
  export enum Kind {
    SUM,
    HIGHEST,
    LOWEST,
  }
}
