import { Status } from '../../content/statuses';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlEasing } from '../easing';
import { BrawlLens } from '../lens';
import { BrawlLook } from '../look';
import { BrawlSheetSprite } from '../sheet_sprite';
import { BrawlActorView } from './actor_view';
import { BrawlHeroPose } from './hero_pose';
import { BrawlPlayerMarker } from './player_marker';
import { BrawlStars } from './stars';
import { BrawlWeaponRig } from './weapon_rig';

/** Hoppy: the armed sheet where it has his pose, and otherwise an unarmed one with the weapon in his paw. */
export class BrawlHeroView extends BrawlActorView {
  /** What the armed sheets call the clips that they name differently. */
  private static readonly ARMED_NAMES: Record<string, string> = { idle: 'hold_idle', pickup: 'equip' };
  private static readonly BREATH: float = 0.014;
  private static readonly BREATH_TICKS: int = 64;
  private static readonly FLICKER_ALPHA: float = 0.45;
  private static readonly ABOVE_EFFECTS_Z: int = 11;

  pose: BrawlHeroPose = new BrawlHeroPose();
  /** The weapon that can be seen, on either kind of sheet; empty for none. */
  weapon: string = '';
  /** The world tick on which he was last hurt. */
  hurt_tick: int = 0;

  @onready rig: BrawlWeaponRig = this.get_node('%WeaponRig') as BrawlWeaponRig;
  @onready marker: BrawlPlayerMarker = this.get_node('%Marker') as BrawlPlayerMarker;
  @onready bubble: BrawlSheetSprite = this.get_node('%Bubble') as BrawlSheetSprite;
  @onready stars: BrawlStars = this.get_node('%Stars') as BrawlStars;

  show_state(world: BrawlWorld, art: BrawlArt): void {
    const player: BrawlPlayer = this.body as BrawlPlayer;
    this.pose.read(world, player);
    this.weapon = this.weapon_on_show(player);
    const armed_clip = this.armed_clip(player, art);
    if (armed_clip === '') this.show_pose(player, this.unarmed_sheet(art.look), this.pose.clip);
    else this.show_pose(player, art.armed_sheets[this.weapon], armed_clip);
    this.rig.show_carry(player, this.sprite, art, armed_clip === '' ? this.weapon : '');
    this.rig.show_trail(player, this.sprite, this.pose.frame === BrawlHeroPose.CONTACT_FRAME);
    this.show_blow(world, this.hurt_tick);
    this.show_condition(world, player);
    this.marker.show_state(world, player);
  }

  /** Where his fist, foot or weapon ends, on the stage. */
  tip(): Vector2 {
    return gd.ops.add(BrawlLens.over(this.body, 0.0), this.sprite.anchor('tip'));
  }

  /** Cinematics hide it. One that breaks on a blow is seen to land that blow. */
  private weapon_on_show(player: BrawlPlayer): string {
    if (!player.is_controlled()) return '';
    const move = player.attack.move;
    const is_landing = player.state === BrawlPlayer.State.ATTACK && this.pose.frame === BrawlHeroPose.CONTACT_FRAME;
    return is_landing && move.weapon >= 0 ? move.name : player.gear.weapon_name();
  }

  /** Empty when there is no armed frame for this pose. */
  private armed_clip(player: BrawlPlayer, art: BrawlArt): string {
    if (!art.armed_sheets.has(this.weapon)) return '';
    const sheet: SpriteFrames = art.armed_sheets[this.weapon];
    const is_recoiling = player.block_ticks > 0 && player.state === BrawlPlayer.State.FREE && player.is_grounded();
    if (is_recoiling && sheet.has_animation('block')) return 'block';
    const plain = this.pose.clip;
    const clip: string = plain in BrawlHeroView.ARMED_NAMES ? BrawlHeroView.ARMED_NAMES[plain] : plain;
    return sheet.has_animation(clip) ? clip : '';
  }

  private unarmed_sheet(look: BrawlLook): SpriteFrames {
    return look.hero.has_animation(this.pose.clip) ? look.hero : look.hero_moves;
  }

  private show_pose(player: BrawlPlayer, sheet: SpriteFrames, clip: string): void {
    // An armed idle is a single frame.
    const breath: float = clip === 'hold_idle' ? BrawlEasing.wave(this.pose.ticks, BrawlHeroView.BREATH_TICKS) : 0.0;
    this.sprite.stretch = Vector2(1.0, 1.0 + breath * BrawlHeroView.BREATH);
    this.sprite.use(sheet);
    if (this.pose.frame === BrawlHeroPose.PLAYING) this.sprite.show_after(clip, this.pose.ticks, player.facing);
    else this.sprite.show_frame(clip, this.pose.frame, player.facing);
  }

  private show_condition(world: BrawlWorld, player: BrawlPlayer): void {
    const is_safe = player.safe_ticks > 0 && player.state !== BrawlPlayer.State.HURT && player.block_ticks === 0;
    const is_dim = is_safe && BrawlEasing.blink(player.safe_ticks, 4);
    this.lift.modulate = BrawlEasing.faded(is_dim ? BrawlHeroView.FLICKER_ALPHA : 1.0);
    // Neither a crowd may hide his fall, nor a boss's explosions his hop.
    const is_star = player.is_knocked_out() || world.flow.phase === BrawlStageFlow.Phase.BOSS_DOWN;
    this.lift.z_index = is_star ? BrawlHeroView.ABOVE_EFFECTS_Z : 0;
    this.bubble.visible = player.statuses.has(Status.SHIELD);
    if (this.bubble.visible) this.bubble.show_after('shield_bubble', world.tick);

    const is_down = this.pose.clip === 'defeat';
    this.stars.visible = is_down || player.statuses.has(Status.CONFUSED);
    if (is_down) this.stars.orbit(Vector2(-player.facing * 0.2 * this.stature(), -0.56 * this.stature()), world.tick);
    else if (this.stars.visible) this.stars.orbit(Vector2(0.0, -0.85 * this.stature()), world.tick);
  }
}
