import { Easing } from '../../../../stagecraft/easing';
import { SheetSprite } from '../../../../stagecraft/sheet_sprite';
import { Status } from '../../content/statuses';
import { BrawlBody } from '../../rules/body';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlLens } from '../lens';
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
  /** Where stars circle, in his heights. */
  private static readonly STANDING_HEAD: Vector2 = Vector2(0.0, -0.85);
  private static readonly FALLEN_HEAD: Vector2 = Vector2(-0.2, -0.56);

  pose: BrawlHeroPose = new BrawlHeroPose();
  /** The weapon that can be seen, on either kind of sheet; empty for none. */
  weapon: string = '';
  /** The world tick on which he was last hurt. */
  hurt_tick: int = 0;

  @onready rig: BrawlWeaponRig = this.get_node('%WeaponRig') as BrawlWeaponRig;
  @onready marker: BrawlPlayerMarker = this.get_node('%Marker') as BrawlPlayerMarker;
  @onready bubble: SheetSprite = this.get_node('%Bubble') as SheetSprite;
  @onready stars: BrawlStars = this.get_node('%Stars') as BrawlStars;
  /** The pose for which `choose_sheet` last ran, and that pose's name on the sheet that it chose. */
  private pose_clip: string = '';
  private sheet_clip: string = '';
  private is_recoiling: boolean = false;
  private is_armed_sheet: boolean = false;
  /** On the last tick he was fighting, with no condition to show. */
  private was_plain: boolean = false;

  attach(body: BrawlBody, art: BrawlArt): void {
    super.attach(body, art);
    this.hurt_tick = 0;
  }

  protected show_state(world: BrawlWorld, art: BrawlArt): void {
    const player: BrawlPlayer = this.body as BrawlPlayer;
    this.pose.read(world, player);
    const weapon = this.weapon_on_show(player);
    const is_recoiling = player.block_ticks > 0 && player.state === BrawlPlayer.State.FREE && player.is_grounded();
    if (this.pose.clip !== this.pose_clip || weapon !== this.weapon || is_recoiling !== this.is_recoiling) {
      this.pose_clip = this.pose.clip;
      this.weapon = weapon;
      this.is_recoiling = is_recoiling;
      this.choose_sheet(art);
    }
    this.show_pose(player);
    if (weapon !== '' || this.rig.carry.visible || this.rig.trail.visible) {
      this.rig.show_carry(player, this.sprite, art, this.is_armed_sheet ? '' : weapon);
      this.rig.show_trail(player, this.sprite, this.pose.frame === BrawlHeroPose.CONTACT_FRAME);
    }
    this.show_blow(world, this.hurt_tick);
    const is_plain = world.flow.is_fighting() && player.hp > 0 && player.safe_ticks === 0 && !player.statuses.has_any();
    if (!is_plain || !this.was_plain) this.show_condition(world, player);
    this.was_plain = is_plain;
    if (world.players.length > 1 || this.marker.visible) this.marker.show_state(world, player);
  }

  /** Where his fist, foot or weapon ends, on the stage. */
  tip(): Vector2 {
    return gd.ops.add(BrawlLens.over(this.body, 0.0), this.sprite.anchor('tip'));
  }

  /** Cinematics hide the weapon. A weapon that breaks on a blow is still shown for that blow's contact frame. */
  private weapon_on_show(player: BrawlPlayer): string {
    if (!player.is_controlled()) return '';
    const move = player.attack.move;
    const is_landing = player.state === BrawlPlayer.State.ATTACK && this.pose.frame === BrawlHeroPose.CONTACT_FRAME;
    return is_landing && move.weapon >= 0 ? move.name : player.gear.weapon_name();
  }

  private choose_sheet(art: BrawlArt): void {
    const armed_sheet = art.armed_sheet(this.weapon);
    const is_blocking = this.is_recoiling && armed_sheet !== null && armed_sheet.has_animation('block');
    const armed_clip: string = is_blocking ? 'block' : (BrawlHeroView.ARMED_NAMES[this.pose_clip] ?? this.pose_clip);
    this.is_armed_sheet = armed_sheet !== null && armed_sheet.has_animation(armed_clip);
    this.sheet_clip = this.is_armed_sheet ? armed_clip : this.pose_clip;
    if (this.is_armed_sheet) this.sprite.use(armed_sheet!);
    else this.sprite.use(art.look.hero.has_animation(this.pose_clip) ? art.look.hero : art.look.hero_moves);
  }

  private show_pose(player: BrawlPlayer): void {
    const clip = this.sheet_clip;
    // An armed idle is a single frame, so the sprite is stretched to breathe.
    const breath: float = clip === 'hold_idle' ? Easing.wave(this.pose.ticks, BrawlHeroView.BREATH_TICKS) : 0.0;
    this.sprite.set_stretch(Vector2(1.0, 1.0 + breath * BrawlHeroView.BREATH));
    if (this.pose.frame === BrawlHeroPose.PLAYING) this.sprite.show_after(clip, this.pose.ticks, player.facing);
    else this.sprite.show_frame(clip, this.pose.frame, player.facing);
  }

  private show_condition(world: BrawlWorld, player: BrawlPlayer): void {
    const is_safe = player.safe_ticks > 0 && player.state !== BrawlPlayer.State.HURT && player.block_ticks === 0;
    const is_dim = is_safe && Easing.blink(player.safe_ticks, 4);
    this.lift.modulate = Color(Color.WHITE, is_dim ? BrawlHeroView.FLICKER_ALPHA : 1.0);
    // He is drawn on top during a knockout and a boss's defeat, so that no enemy or explosion hides him.
    const is_on_top = player.is_knocked_out() || world.flow.phase === BrawlStageFlow.Phase.BOSS_DOWN;
    const layer: int = is_on_top ? BrawlHeroView.ABOVE_EFFECTS_Z : 0;
    if (layer !== this.lift.z_index) this.lift.z_index = layer;
    this.bubble.visible = player.statuses.has(Status.SHIELD);
    if (this.bubble.visible) this.bubble.show_after('shield_bubble', world.tick);

    const is_down = this.pose.clip === 'defeat';
    this.stars.visible = is_down || player.statuses.has(Status.CONFUSED);
    if (!this.stars.visible) return;
    const head: Vector2 = is_down ? BrawlHeroView.FALLEN_HEAD : BrawlHeroView.STANDING_HEAD;
    this.stars.orbit(gd.ops.mul(Vector2(player.facing * head.x, head.y), this.sprite.height()), world.tick);
  }
}
