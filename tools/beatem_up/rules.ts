// Node's twin of ts-src/modes/beatem_up/drawn_match.ts.
import type { RunSetup } from '../../ts-src/core/run_setup.ts';
import { BrawlMatch } from '../../ts-src/modes/beatem_up/simulation.ts';
import { load_campaign } from './campaigns.ts';

export class BrawlDrawnMatch extends BrawlMatch {
  constructor(setup: RunSetup) {
    super(setup, load_campaign(setup.mode));
  }
}
