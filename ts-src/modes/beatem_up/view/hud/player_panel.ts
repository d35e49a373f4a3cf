import { KeyCap } from '../../../../shell/menus/key_cap';
import { Easing } from '../../../../stagecraft/easing';
import { IconRow } from '../../../../stagecraft/icon_row';
import { ScoreText } from '../../../../stagecraft/score_text';
import { Sheets } from '../../../../stagecraft/sheets';
import { BrawlCampaign } from '../../content/campaign';
import * as BrawlHero from '../../content/hero';
import * as BrawlScoring from '../../content/scoring';
import { BrawlGear } from '../../rules/hero/gear';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlWorld } from '../../rules/world';
import { BrawlLook } from '../look';
import { BrawlPalette } from '../palette';
import { BrawlGauge } from './gauge';
import { BrawlStatusRow } from './status_row';

/** Hoppy's corner of the HUD: portrait, score, hearts, weapon, special meter and statuses. */
export class BrawlPlayerPanel extends Control {
  /** The share of the way to the true score that the shown score rolls on each tick. */
  private static readonly ROLL_SHARE: float = 0.25;

  @onready portrait: TextureRect = this.get_node('%Portrait') as TextureRect;
  @onready score: Label = this.get_node('%Score') as Label;
  @onready hearts: IconRow = this.get_node('%Hearts') as IconRow;
  @onready weapon_icon: TextureRect = this.get_node('%WeaponIcon') as TextureRect;
  @onready pips: IconRow = this.get_node('%Pips') as IconRow;
  @onready meter: BrawlGauge = this.get_node('%Meter') as BrawlGauge;
  @onready special_prompt: KeyCap = this.get_node('%SpecialPrompt') as KeyCap;
  @onready statuses: BrawlStatusRow = this.get_node('%Statuses') as BrawlStatusRow;
  @onready private bare_paws: Control = this.get_node('%BarePaws') as Control;
  private look: BrawlLook = new BrawlLook();
  private shown_points: int = 0;
  /** Starts as neither a weapon nor none, so that the first tick shows one or the other. */
  private shown_weapon: int = -2;
  private was_ailing: boolean = true;

  apply_look(look: BrawlLook): void {
    this.look = look;
    this.statuses.apply_look(look);
  }

  show_state(world: BrawlWorld, player: BrawlPlayer): void {
    const is_ailing = player.hp <= 1 || player.state === BrawlPlayer.State.HURT;
    if (is_ailing || this.was_ailing) this.show_condition(world, player);
    this.was_ailing = is_ailing;
    this.hearts.show_count(player.hp, world.max_hearts);
    if (player.score.points !== this.shown_points) this.roll_score(player.score.points);
    this.show_weapon(world.campaign, player.gear);
    this.statuses.show_statuses(player.statuses);

    const is_ready = player.meter >= BrawlHero.METER_FULL;
    const colour: Color = is_ready
      ? BrawlPalette.GOLD.lightened(0.3 + 0.3 * Easing.wave(world.tick, 30))
      : BrawlPalette.CYAN;
    this.meter.show_share(player.meter / BrawlHero.METER_FULL, colour);
    this.special_prompt.visible = is_ready;
  }

  /** The portrait winces while he is hurt, and the last heart glows. */
  private show_condition(world: BrawlWorld, player: BrawlPlayer): void {
    const is_hurt = player.state === BrawlPlayer.State.HURT;
    this.portrait.texture = is_hurt || player.hp <= 0 ? this.look.hurt_portrait : this.look.portrait;
    this.portrait.rotation = is_hurt ? 0.06 * Easing.wave(world.tick, 6) : 0.0;
    const glow: float = player.hp === 1 ? 0.35 + 0.35 * Easing.wave(world.tick, 40) : 0.0;
    this.hearts.modulate = Color(1.0 + glow, 1.0 + glow, 1.0 + glow);
  }

  /** The shown score rolls up, but drops at once on a retry. */
  private roll_score(points: int): void {
    const steps = Math.ceil(((points - this.shown_points) * BrawlPlayerPanel.ROLL_SHARE) / BrawlScoring.HIT_POINTS);
    this.shown_points = Math.min(points, this.shown_points + Math.max(1, steps) * BrawlScoring.HIT_POINTS);
    this.score.text = ScoreText.score(this.shown_points);
  }

  private show_weapon(campaign: BrawlCampaign, gear: BrawlGear): void {
    const is_armed = gear.is_armed();
    this.pips.show_count(gear.charges, is_armed ? campaign.weapons[gear.weapon].durability : 0);
    if (gear.weapon === this.shown_weapon) return;
    this.shown_weapon = gear.weapon;
    this.bare_paws.visible = !is_armed;
    this.weapon_icon.visible = is_armed;
    if (is_armed) this.weapon_icon.texture = Sheets.icon_of(this.look.items, gear.weapon_name());
  }
}
