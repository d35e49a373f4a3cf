import { BrawlCampaignAssets } from './brawl_support/campaign_assets';
import { BrawlTestCampaigns } from './brawl_support/campaigns';

/** Everything that the content of Heroes vs. Villains names is there, loads, and is whole. */
export class _HeroesAssets extends BrawlCampaignAssets {
  before_each(): void {
    this.open_campaign(BrawlTestCampaigns.of('heroes_vs_villains'));
  }

  test_the_door_man_has_a_sheet_without_his_door(): void {
    this.check_figure(this.actor('door_man_bare'));
  }

  test_each_villain_has_its_poses_and_the_baron_a_core(): void {
    const clips = 'idle move windup leap attack cast hurt defeat';
    this.check_clips(this.actor('piggy_banks'), `${clips} dash_windup dash reel block`);
    this.check_clips(this.actor('boiler_belle'), `${clips} dash_windup dash reel hover`);
    this.check_clips(this.actor('baron_brolly_3'), 'resolved');
    for (const boss of this.campaign.bosses) {
      for (const phase of boss.phases) {
        const sheet = this.actor(phase.sheet);
        this.check_figure(sheet);
        if (!boss.is_final || !this.is_drawn(phase.sheet)) continue;
        this.check_clips(sheet, `${clips} exposed shelter`);
        const body = this.bounds_of(sheet, 'exposed');
        for (const core of this.anchors_of(sheet, 'core', 'exposed')) this.check(body.has_point(core), 'a core inside');
      }
    }
  }

  test_every_effect_that_a_threat_or_a_trait_needs_is_drawn(): void {
    const shared = this.load_sheet('res://Assets/code-city-brawl/effects.tres');
    this.check_clips(this.look.effects, 'storm_cloud splash wind cure debris');
    this.check_cells(this.look.effects);
    for (const threat of this.campaign.threats) {
      if (threat.impact === '' || shared.has_animation(threat.impact)) continue;
      this.check_clips(this.look.effects, threat.impact);
    }
    for (const picture of [this.look.portrait, this.look.hurt_portrait, this.look.knockout_stamp]) {
      this.check(!picture!.get_image()!.is_invisible(), `${picture!.resource_path} is painted`);
    }
  }
}
