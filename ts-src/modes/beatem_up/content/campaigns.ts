import { ModeManifest } from '../../../core/launch/mode_manifest';
import { range } from '../../../core/math';
import { BrawlCampaign } from './campaign';
import { CodeCity } from './code_city/code_city';
import { BrawlDistrictReader } from './districts/reader';
import { HeroesVsVillains } from './heroes_vs_villains/heroes_vs_villains';

export class BrawlCampaigns {
  /** Each with its rows, but with no districts yet. */
  static blanks(): BrawlCampaign[] {
    return [new CodeCity(), new HeroesVsVillains()];
  }

  static blank(route: string): BrawlCampaign | null {
    return BrawlCampaigns.blanks().find((campaign) => campaign.route === route) ?? null;
  }

  /** A route's campaign, with the districts whose scenes its manifest lists. It can be played if it has no `problems`. */
  static read(manifest: ModeManifest): BrawlCampaign {
    const campaign = BrawlCampaigns.blank(manifest.id) ?? new CodeCity();
    if (campaign.route !== manifest.id) {
      campaign.problems.push(`No campaign in content/campaigns.ts has the route ${manifest.id}.`);
      return campaign;
    }
    for (const index of range(manifest.stages.length)) BrawlCampaigns.read_district(manifest, index, campaign);
    if (campaign.problems.length === 0 && campaign.waves().length === 0) {
      campaign.problems.push(`${manifest.title} needs at least one district with a wave.`);
    }
    return campaign;
  }

  // NO_TRANSLATE
  private static read_district(manifest: ModeManifest, index: int, campaign: BrawlCampaign): void {
    const [title, path] = [manifest.stages[index], manifest.stage_scenes[index]];
    const root = manifest.read_stage(index);
    if (root === null) {
      const remedy = 'A table becomes one with "npm run convert:district".';
      const cause = path === '' ? `names no scene. ${remedy}` : `needs the scene ${path}, which cannot be read.`;
      campaign.problems.push(`In the manifest of ${manifest.id}, the district "${title}" ${cause}`);
      return;
    }
    const reader = new BrawlDistrictReader(campaign.roster);
    const district = reader.read(root, path, title);
    if (district !== null) campaign.add_district(district);
    const file = path.split('/').at(-1)!;
    for (const { node, cause } of reader.problems) {
      campaign.problems.push(node === '.' ? `${file}: ${cause}` : `${file}, ${node}: ${cause}`);
    }
  }
}
