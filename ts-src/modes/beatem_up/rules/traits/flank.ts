import { BrawlTrait } from './trait';

/** Crosses to Hoppy's other side as soon as its own side has two enemies more. */
export class BrawlFlank extends BrawlTrait {
  flanks(): boolean {
    return true;
  }
}
