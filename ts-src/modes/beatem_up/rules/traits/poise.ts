import { BrawlTrait } from './trait';

/** Only a launching hit interrupts its attack. */
export class BrawlPoise extends BrawlTrait {
  has_poise(): boolean {
    return true;
  }
}
