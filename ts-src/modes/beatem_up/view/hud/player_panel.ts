import { KeyCap } from '../../../../shell/menus/key_cap';
import { BrawlCampaign } from '../../content/campaign';
import * as BrawlHero from '../../content/hero';
import * as BrawlScoring from '../../content/scoring';
import { BrawlGear } from '../../rules/hero/gear';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlEasing } from '../easing';
import { BrawlFigures } from '../figures';
import { BrawlLook } from '../look';
import { BrawlPalette } from '../palette';
import { BrawlGauge } from './gauge';
import { BrawlIconRow } from './icon_row';
import { BrawlStatusRow } from './status_row';

/** Hoppy's corner of the HUD: portrait, score, hearts, weapon, special meter and statuses. */
export class BrawlPlayerPanel extends Control {
  /** The share of the way to the true score that the figure rolls on each tick. */
  private static readonly ROLL_SHARE: float = 0.25;

  @onready portrait: TextureRect = this.get_node('%Portrait') as TextureRect;
  @onready score: Label = this.get_node('%Score') as Label;
  @onready hearts: BrawlIconRow = this.get_node('%Hearts') as BrawlIconRow;
  @onready weapon_icon: TextureRect = this.get_node('%WeaponIcon') as TextureRect;
  @onready pips: BrawlIconRow = this.get_node('%Pips') as BrawlIconRow;
  @onready meter: BrawlGauge = this.get_node('%Meter') as BrawlGauge;
  @onready special_prompt: KeyCap = this.get_node('%SpecialPrompt') as KeyCap;
  @onready statuses: BrawlStatusRow = this.get_node('%Statuses') as BrawlStatusRow;
  @onready private bare_paws: Control = this.get_node('%BarePaws') as Control;
  private look: BrawlLook = new BrawlLook();
  private shown_points: int = 0;
  private shown_weapon: int = -1;

  dress(look: BrawlLook): void {
    this.look = look;
    this.statuses.dress(look);
  }

  show_state(world: BrawlWorld, player: BrawlPlayer): void {
    const is_hurt = player.state === BrawlPlayer.State.HURT;
    this.portrait.texture = is_hurt || player.hp <= 0 ? this.look.hurt_portrait : this.look.portrait;
    this.portrait.rotation = is_hurt ? 0.06 * BrawlEasing.wave(world.tick, 6) : 0.0;
    this.hearts.show_count(player.hp, world.max_hearts);
    const glow: float = player.hp === 1 ? 0.35 + 0.35 * BrawlEasing.wave(world.tick, 40) : 0.0;
    this.hearts.modulate = Color(1.0 + glow, 1.0 + glow, 1.0 + glow);
    this.roll_score(player.score.points);
    this.show_weapon(world.campaign, player.gear);
    this.statuses.show_statuses(player.statuses);

    const is_ready = player.meter >= BrawlHero.METER_FULL;
    const ready_colour = BrawlPalette.GOLD.lightened(0.3 + 0.3 * BrawlEasing.wave(world.tick, 30));
    this.meter.show_share(player.meter / BrawlHero.METER_FULL, is_ready ? ready_colour : BrawlPalette.CYAN);
    this.special_prompt.visible = is_ready;
  }

  /** It rolls up, and jumps straight down on a retry. */
  private roll_score(points: int): void {
    if (points === this.shown_points) return;
    const steps = Math.ceil(((points - this.shown_points) * BrawlPlayerPanel.ROLL_SHARE) / BrawlScoring.HIT_POINTS);
    this.shown_points = Math.min(points, this.shown_points + Math.max(1, steps) * BrawlScoring.HIT_POINTS);
    this.score.text = BrawlFigures.score(this.shown_points);
  }

  private show_weapon(campaign: BrawlCampaign, gear: BrawlGear): void {
    this.bare_paws.visible = !gear.is_armed();
    this.weapon_icon.visible = gear.is_armed();
    this.pips.show_count(gear.charges, gear.is_armed() ? campaign.weapons[gear.weapon].durability : 0);
    if (!gear.is_armed() || gear.weapon === this.shown_weapon) return;
    this.shown_weapon = gear.weapon;
    this.weapon_icon.texture = BrawlArt.icon(this.look.items, gear.weapon_name());
  }
}
