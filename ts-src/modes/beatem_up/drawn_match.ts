import { RunSetup } from '../../core/run_setup';
import { Manifests } from '../../shell/files/manifests';
import { BrawlCampaign } from './content/campaign';
import { BrawlCampaigns } from './content/campaigns';
import { BrawlMatch } from './simulation';

/** The rules with the districts loaded from disk, for a run with no scene. Node uses `tools/beatem_up/rules.ts`. */
export class BrawlDrawnMatch extends BrawlMatch {
  constructor(setup: RunSetup) {
    super(setup, BrawlDrawnMatch.load_campaign(setup.mode));
  }

  static load_campaign(route: string): BrawlCampaign {
    const campaign = BrawlCampaigns.read(Manifests.load_routes().named(route)!);
    for (const problem of campaign.problems) push_error(problem);
    return campaign;
  }
}
