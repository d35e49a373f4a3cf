import { BrawlCampaign } from '../../modes/beatem_up/content/campaign';
import { BrawlCampaigns } from '../../modes/beatem_up/content/campaigns';
import { BrawlDrawnMatch } from '../../modes/beatem_up/drawn_match';

/** The campaigns with their districts, each read once for all the cases. */
export class BrawlTestCampaigns {
  private static loaded: Record<string, BrawlCampaign> = {};

  static of(route: string): BrawlCampaign {
    if (!(route in BrawlTestCampaigns.loaded)) BrawlTestCampaigns.loaded[route] = BrawlDrawnMatch.load_campaign(route);
    return BrawlTestCampaigns.loaded[route];
  }

  static all(): BrawlCampaign[] {
    return BrawlCampaigns.blanks().map((blank) => BrawlTestCampaigns.of(blank.route));
  }
}
