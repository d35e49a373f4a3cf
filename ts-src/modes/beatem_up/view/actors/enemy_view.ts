import { Saves } from '../../../../shell/saves/saves';
import { Easing } from '../../../../stagecraft/easing';
import { SheetSprite } from '../../../../stagecraft/sheet_sprite';
import * as BrawlFoes from '../../content/foes';
import { BrawlArc } from '../../rules/arc';
import { BrawlBody } from '../../rules/body';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlEnemy } from '../../rules/foes/enemy';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlArtPlan } from '../art_plan';
import { BrawlActorView } from './actor_view';
import { BrawlStars } from './stars';

/** A common enemy. */
export class BrawlEnemyView extends BrawlActorView {
  /** A sheet that lacks a state's clip shows `move`. */
  private static readonly CLIPS: Record<BrawlEnemy.State, string> = {
    [BrawlEnemy.State.WAITING]: 'idle',
    [BrawlEnemy.State.CLOSING_IN]: 'idle',
    [BrawlEnemy.State.WINDING_UP]: 'windup',
    [BrawlEnemy.State.STRIKING]: 'attack',
    [BrawlEnemy.State.RECOVERING]: 'idle',
    [BrawlEnemy.State.DODGING]: 'dodge',
    [BrawlEnemy.State.STAGGERED]: 'hurt',
    [BrawlEnemy.State.STUNNED]: 'stunned',
    [BrawlEnemy.State.HEALING]: 'heal',
    [BrawlEnemy.State.GRABBED]: 'grabbed',
    [BrawlEnemy.State.AIRBORNE]: 'airborne',
    [BrawlEnemy.State.DOWNED]: 'downed',
    [BrawlEnemy.State.DORMANT]: 'downed',
    [BrawlEnemy.State.RISING]: 'rising',
    [BrawlEnemy.State.PRIMED]: 'primed',
    [BrawlEnemy.State.DEFEATED]: 'defeat',
  };
  /** The states that have nothing to show but their clip. */
  private static readonly CALM_STATES: BrawlEnemy.State[] = [
    BrawlEnemy.State.WAITING,
    BrawlEnemy.State.CLOSING_IN,
    BrawlEnemy.State.STRIKING,
    BrawlEnemy.State.RECOVERING,
    BrawlEnemy.State.DOWNED,
  ];
  /** A stun opens with the hurt pose. */
  private static readonly FLINCH_TICKS: int = 10;
  private static readonly FOLLOW_THROUGH_TICKS: int = 40;
  private static readonly GLINT_TICKS: int = 22;
  private static readonly FADE_TICKS: int = 14;
  private static readonly FUSE_TINT: Color = Color(2.2, 0.9, 0.7);
  private static readonly FUSE_SWELL: float = 0.3;
  private static readonly DODGE_HOP: float = 26.0;
  /** A dormant enemy twitches for this long before it rises. */
  private static readonly STIRRING_TICKS: int = 50;
  /** Where the wind-up's glint is, in the enemy's heights. */
  private static readonly GLINT_PLACE: Vector2 = Vector2(0.3, -0.85);

  @onready stars: BrawlStars = this.get_node('%Stars') as BrawlStars;
  @onready stolen_item: SheetSprite = this.get_node('%StolenItem') as SheetSprite;
  @onready glint: SheetSprite = this.get_node('%Glint') as SheetSprite;
  private shown_state: int = -1;
  private shown_z: float = 0.0;
  /** The world tick of the last whole update. */
  private shown_tick: int = 0;
  private shows_armor: boolean = false;
  private state_clip: string = '';
  private enemy: BrawlEnemy | null = null;
  private is_calm: boolean = false;

  attach(body: BrawlBody, art: BrawlArt): void {
    super.attach(body, art);
    this.enemy = body as BrawlEnemy;
    this.is_calm = false;
    this.stolen_item.use(art.look.items);
    this.choose_sheet(body as BrawlEnemy, art);
  }

  /** Most of a crowd is calm, and skips all but its place and its frame. */
  update(world: BrawlWorld, art: BrawlArt): void {
    const enemy = this.enemy!;
    const is_unchanged =
      enemy.state === this.shown_state &&
      Math.max(enemy.flash_tick, enemy.block_tick) < this.shown_tick &&
      enemy.stolen_kind < 0 &&
      enemy.z === this.shown_z &&
      world.flow.phase === BrawlStageFlow.Phase.COMBAT;
    if (this.is_calm && is_unchanged && this.squash === 0.0) {
      this.move_to_body();
      this.sprite.show_after(enemy.is_walking ? 'move' : this.state_clip, enemy.state_ticks, enemy.facing);
      return;
    }
    super.update(world, art);
    this.shown_z = enemy.z;
    this.shown_tick = world.tick;
    this.is_calm =
      enemy.stolen_kind < 0 &&
      BrawlEnemyView.CALM_STATES.includes(enemy.state) &&
      this.lift_scale === Vector2.ONE &&
      !this.is_struck &&
      !this.is_blocking(world, enemy.block_tick);
  }

  protected show_state(world: BrawlWorld, art: BrawlArt): void {
    const enemy = this.enemy!;
    if (enemy.is_armored !== this.shows_armor) this.choose_sheet(enemy, art);
    if (enemy.state !== this.shown_state) this.enter_state(enemy.state);
    if (!world.flow.is_fighting() && this.is_at_ease(world, enemy))
      this.sprite.show_after('idle', world.tick, enemy.facing);
    else if (this.is_blocking(world, enemy.block_tick) && this.can_show_block(enemy))
      this.sprite.show_after('block', world.tick - enemy.block_tick, enemy.facing);
    else this.show_pose(enemy);
    this.show_blow(world, enemy.flash_tick);
    if (enemy.stolen_kind >= 0 || this.stolen_item.visible) this.show_stolen_item(world, enemy);

    const ticks = enemy.state_ticks;
    if (enemy.state === BrawlEnemy.State.WINDING_UP) this.show_glint(ticks, enemy.facing);
    else if (enemy.state === BrawlEnemy.State.STUNNED) this.stars.orbit(Vector2(0.0, -this.sprite.height()), ticks);
    else if (enemy.state === BrawlEnemy.State.PRIMED) this.show_fuse(world);
    else if (enemy.state === BrawlEnemy.State.DEFEATED)
      this.modulate = Color(Color.WHITE, Easing.ramp(BrawlFoes.DEFEATED_TICKS - ticks, 0, BrawlEnemyView.FADE_TICKS));
  }

  private choose_sheet(enemy: BrawlEnemy, art: BrawlArt): void {
    const bare_name = enemy.spec.sheet + BrawlArtPlan.BARE_SUFFIX;
    this.sprite.use(art.sheet(!enemy.is_armored && art.has_sheet(bare_name) ? bare_name : enemy.spec.sheet));
    this.shows_armor = enemy.is_armored;
    this.shown_state = -1;
  }

  private enter_state(state: BrawlEnemy.State): void {
    const clip = BrawlEnemyView.CLIPS[state];
    this.shown_state = state;
    this.state_clip = this.sprite.has_clip(clip) ? clip : 'move';
    this.stars.visible = state === BrawlEnemy.State.STUNNED;
    this.glint.visible = false;
    this.modulate = Color.WHITE;
    this.sprite.self_modulate = Color.WHITE;
  }

  /** The rules stop stepping enemies when a fight ends, so the view takes them out of their attack poses. */
  private is_at_ease(world: BrawlWorld, enemy: BrawlEnemy): boolean {
    const has_waited = world.result() === 'defeat' || world.flow.clock >= BrawlEnemyView.FOLLOW_THROUGH_TICKS;
    return has_waited && enemy.is_standing();
  }

  /** A parry starts its counter-attack at once, and the block is shown over that wind-up. */
  private can_show_block(enemy: BrawlEnemy): boolean {
    return enemy.is_on_the_move() || (enemy.is_attacking() && enemy.has_trait('parry'));
  }

  private show_pose(enemy: BrawlEnemy): void {
    const ticks = enemy.state_ticks;
    if (enemy.is_walking) this.sprite.show_after('move', ticks, enemy.facing);
    else if (enemy.state === BrawlEnemy.State.RISING)
      this.sprite.show_share(this.state_clip, ticks / BrawlFoes.RISING_TICKS, enemy.facing);
    else if (enemy.state === BrawlEnemy.State.STUNNED && ticks < BrawlEnemyView.FLINCH_TICKS)
      this.sprite.show_after('hurt', ticks, enemy.facing);
    else this.sprite.show_after(this.state_clip, ticks, enemy.facing);

    if (enemy.state === BrawlEnemy.State.DODGING) {
      this.lift_position = Vector2(0.0, -BrawlArc.height(ticks, BrawlFoes.DODGE_TICKS, BrawlEnemyView.DODGE_HOP));
    } else if (
      enemy.state === BrawlEnemy.State.DORMANT &&
      BrawlFoes.DORMANT_TICKS - ticks < BrawlEnemyView.STIRRING_TICKS
    ) {
      this.lift_position = Vector2(2.0 * Easing.wave(ticks, 6), 0.0);
    }
  }

  private show_stolen_item(world: BrawlWorld, enemy: BrawlEnemy): void {
    this.stolen_item.visible = enemy.stolen_kind >= 0;
    if (!this.stolen_item.visible) return;
    this.stolen_item.position = Vector2(0.0, 4.0 * Easing.wave(world.tick, 24) - this.sprite.height());
    this.stolen_item.show_after(world.loot.name_of(world, enemy.stolen_kind), world.tick);
  }

  /** A primed enemy swells, and throbs ever faster, until it explodes. */
  private show_fuse(world: BrawlWorld): void {
    const warning = world.threats.owned_by(this.body.id);
    const burnt: float = warning === null ? 0.0 : Easing.ramp(warning.clock, 0, warning.warn_ticks);
    const throb: float = warning === null ? 0.0 : 0.5 + 0.5 * Math.sin(4.0 * TAU * burnt * burnt);
    this.lift_scale = gd.ops.mul(Vector2.ONE, 1.0 + BrawlEnemyView.FUSE_SWELL * burnt * (0.7 + 0.3 * throb));
    this.sprite.self_modulate = Color.WHITE.lerp(BrawlEnemyView.FUSE_TINT, throb * Saves.settings.share('flash'));
  }

  private show_glint(ticks: int, facing: int): void {
    this.glint.visible = ticks < BrawlEnemyView.GLINT_TICKS;
    if (!this.glint.visible) return;
    const place = gd.ops.mul(BrawlEnemyView.GLINT_PLACE, this.sprite.height());
    this.glint.position = Vector2(facing * place.x, place.y);
    this.glint.show_share('glint', ticks / BrawlEnemyView.GLINT_TICKS);
  }
}
