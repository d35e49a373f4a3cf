import { BrawlCampaign } from './campaign';
import { CodeCity } from './code_city/code_city';
import { HeroesVsVillains } from './heroes_vs_villains/heroes_vs_villains';

export class BrawlCampaigns {
  static all(): BrawlCampaign[] {
    return [new CodeCity(), new HeroesVsVillains()];
  }

  /** A scene run straight from the editor has no route, and gets the first campaign. */
  static for_route(route: string): BrawlCampaign {
    const campaigns = BrawlCampaigns.all();
    return campaigns.find((campaign) => campaign.route === route) ?? campaigns[0];
  }
}
