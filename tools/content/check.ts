import '../runtime/godot_globals.ts';
import { BrawlCampaigns } from '../../ts-src/modes/beatem_up/content/campaigns.ts';
import { UserError } from '../cli/index.ts';
import { check_campaign } from './brawl.ts';

/** Fails on content that would type-check and then break a run. */
export function check_content(): void {
  const problems = BrawlCampaigns.all().flatMap(check_campaign);
  if (problems.length > 0) throw new UserError(`The content has faults:\n${problems.join('\n')}`);
}
