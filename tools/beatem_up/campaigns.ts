// The brawler's campaigns on Node, with their districts read from the scenes.
import type { BrawlCampaign } from '../../ts-src/modes/beatem_up/content/campaign.ts';
import { BrawlCampaigns } from '../../ts-src/modes/beatem_up/content/campaigns.ts';
import { UserError } from '../cli/index.ts';
import { load_routes } from '../routes.ts';

export const CAMPAIGN_ROUTES: string[] = BrawlCampaigns.blanks().map(({ route }) => route);

const loaded = new Map<string, BrawlCampaign>();

/** Read afresh, and with its `problems` if it has any. */
export function read_campaign(route: string): BrawlCampaign {
  const manifest = load_routes().named(route);
  if (manifest === null) throw new UserError(`The campaign ${route} has no manifest.`);
  return BrawlCampaigns.read(manifest);
}

/** Read once, and shared by every run. One that cannot be played is refused. */
export function load_campaign(route: string): BrawlCampaign {
  const campaign = loaded.get(route) ?? read_campaign(route);
  if (campaign.problems.length > 0) throw new UserError(campaign.problems.join('\n'));
  loaded.set(route, campaign);
  return campaign;
}

export const load_campaigns = (): BrawlCampaign[] => CAMPAIGN_ROUTES.map(load_campaign);
