import { HeroesVsVillains } from '../modes/beatem_up/content/heroes_vs_villains/heroes_vs_villains';
import { BrawlCampaignAssets } from './brawl_support/campaign_assets';

/** Everything that the content of Heroes vs. Villains names is there, loads, and is whole. */
export class _HeroesAssets extends BrawlCampaignAssets {
  /** The clip that shows each trait. */
  private static readonly TRAIT_CLIPS: Record<string, string> = {
    guard: 'block',
    parry: 'block',
    heal: 'heal',
    volatile: 'primed',
  };

  before_each(): void {
    this.open_campaign(new HeroesVsVillains());
  }

  test_every_enemy_has_its_clips_and_those_of_its_traits(): void {
    const clips = 'idle move windup attack hurt stunned grabbed airborne downed rising defeat';
    for (const enemy of this.campaign.enemies) {
      const sheet = this.actor(enemy.name);
      this.check_clips(sheet, clips);
      this.check_figure(sheet);
      for (const knack of enemy.traits) {
        if (knack in _HeroesAssets.TRAIT_CLIPS) this.check_clips(sheet, _HeroesAssets.TRAIT_CLIPS[knack]);
      }
    }
    this.check_clips(this.actor('door_man_bare'), clips);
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
        if (!boss.is_final) continue;
        this.check_clips(sheet, `${clips} exposed shelter`);
        const body = this.bounds_of(sheet, 'exposed');
        for (const core of this.anchors_of(sheet, 'core', 'exposed')) this.check(body.has_point(core), 'a core inside');
      }
    }
  }

  test_every_effect_that_a_style_or_a_trait_needs_is_drawn(): void {
    const shared = this.load_sheet('res://Assets/code-city-brawl/effects.tres');
    this.check_clips(this.look.effects, 'storm_cloud splash wind cure debris');
    this.check_cells(this.look.effects);
    for (const style of this.campaign.threat_styles) {
      if (style.impact === '' || shared.has_animation(style.impact)) continue;
      this.check_clips(this.look.effects, style.impact);
    }
    for (const picture of [this.look.portrait, this.look.hurt_portrait, this.look.knockout_stamp]) {
      this.check(!picture!.get_image()!.is_invisible(), `${picture!.resource_path} is painted`);
    }
  }
}
