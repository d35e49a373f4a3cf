import { Saves } from '../../../../shell/saves/saves';
import * as BrawlFoes from '../../content/foes';
import { BrawlArc } from '../../rules/arc';
import { BrawlEnemy } from '../../rules/foes/enemy';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlEasing } from '../easing';
import { BrawlLook } from '../look';
import { BrawlSheetSprite } from '../sheet_sprite';
import { BrawlActorView } from './actor_view';
import { BrawlStars } from './stars';

/** A common enemy. */
export class BrawlEnemyView extends BrawlActorView {
  /** A clip for each `BrawlEnemy.State`, in its order. */
  private static readonly CLIPS: string[] = [
    'idle',
    'idle',
    'windup',
    'attack',
    'idle',
    'dodge',
    'hurt',
    'stunned',
    'heal',
    'grabbed',
    'airborne',
    'downed',
    'downed',
    'rising',
    'primed',
    'defeat',
  ];
  /** A stun opens with the hurt pose. */
  private static readonly FLINCH_TICKS: int = 10;
  private static readonly FOLLOW_THROUGH_TICKS: int = 40;
  private static readonly GLINT_TICKS: int = 22;
  private static readonly FADE_TICKS: int = 14;
  private static readonly FUSE_TINT: Color = Color(2.2, 0.9, 0.7);
  private static readonly FUSE_SWELL: float = 0.3;
  private static readonly DODGE_HOP: float = 26.0;
  /** One that will rise again twitches for this long first. */
  private static readonly STIRRING_TICKS: int = 50;

  @onready stars: BrawlStars = this.get_node('%Stars') as BrawlStars;
  /** What it has stolen, held over its head. */
  @onready swag: BrawlSheetSprite = this.get_node('%Swag') as BrawlSheetSprite;
  @onready glint: BrawlSheetSprite = this.get_node('%Glint') as BrawlSheetSprite;

  show_state(world: BrawlWorld, art: BrawlArt): void {
    const enemy: BrawlEnemy = this.body as BrawlEnemy;
    const kind: string = enemy.spec.sheet;
    const is_bare = !enemy.is_armored && art.has_sheet(kind + BrawlArt.BARE_SUFFIX);
    this.sprite.use(art.sheet(is_bare ? kind + BrawlArt.BARE_SUFFIX : kind));
    // The rules stand still for a knockout, but a blow must not hang in the air through it.
    const is_settled = world.result() === 'defeat' || world.flow.clock >= BrawlEnemyView.FOLLOW_THROUGH_TICKS;
    // A parry runs straight into its riposte, whose wind-up must not hide it.
    const can_block = enemy.is_on_the_move() || (enemy.is_attacking() && enemy.has_trait('parry'));
    if (!world.flow.is_fighting() && is_settled && enemy.is_standing())
      this.sprite.show_after('idle', world.tick, enemy.facing);
    else if (can_block && this.is_blocking(world, enemy.block_tick))
      this.sprite.show_after('block', world.tick - enemy.block_tick, enemy.facing);
    else this.show_pose(enemy);
    this.show_blow(world, enemy.flash_tick);
    this.show_tells(enemy);
    this.show_swag(world, enemy, art.look);
    if (enemy.state === BrawlEnemy.State.PRIMED) this.show_fuse(world);
    const ticks_left = BrawlFoes.DEFEATED_TICKS - enemy.state_ticks;
    const is_leaving = enemy.state === BrawlEnemy.State.DEFEATED;
    this.modulate = BrawlEasing.faded(is_leaving ? BrawlEasing.ramp(ticks_left, 0, BrawlEnemyView.FADE_TICKS) : 1.0);
  }

  private show_pose(enemy: BrawlEnemy): void {
    const clip = BrawlEnemyView.CLIPS[enemy.state];
    const ticks = enemy.state_ticks;
    if (enemy.is_walking) this.sprite.show_after('move', ticks, enemy.facing);
    else if (clip === 'rising') this.sprite.show_share(clip, ticks / BrawlFoes.RISING_TICKS, enemy.facing);
    else if (clip === 'stunned' && ticks < BrawlEnemyView.FLINCH_TICKS)
      this.sprite.show_after('hurt', ticks, enemy.facing);
    else this.sprite.show_after(this.sprite.has_clip(clip) ? clip : 'move', ticks, enemy.facing);

    if (enemy.state === BrawlEnemy.State.DODGING) {
      this.lift.position = Vector2(0.0, -BrawlArc.height(ticks, BrawlFoes.DODGE_TICKS, BrawlEnemyView.DODGE_HOP));
    } else if (
      enemy.state === BrawlEnemy.State.DORMANT &&
      BrawlFoes.DORMANT_TICKS - ticks < BrawlEnemyView.STIRRING_TICKS
    ) {
      this.lift.position = Vector2(2.0 * BrawlEasing.wave(ticks, 6), 0.0);
    }
  }

  private show_swag(world: BrawlWorld, enemy: BrawlEnemy, look: BrawlLook): void {
    this.swag.visible = enemy.stolen_kind >= 0;
    if (!this.swag.visible) return;
    this.swag.use(look.items);
    this.swag.position = Vector2(0.0, 4.0 * BrawlEasing.wave(world.tick, 24) - this.stature());
    this.swag.show_after(world.loot.name_of(world, enemy.stolen_kind), world.tick);
  }

  /** It swells, and throbs ever faster, until its last blast. */
  private show_fuse(world: BrawlWorld): void {
    const warning = world.threats.owned_by(this.body.id);
    if (warning === null) return;
    const burnt = BrawlEasing.ramp(warning.clock, 0, warning.warn_ticks);
    const throb = 0.5 + 0.5 * Math.sin(4.0 * TAU * burnt * burnt);
    this.lift.scale = BrawlEasing.evenly(1.0 + BrawlEnemyView.FUSE_SWELL * burnt * (0.7 + 0.3 * throb));
    this.sprite.self_modulate = Color.WHITE.lerp(BrawlEnemyView.FUSE_TINT, throb * Saves.settings.share('flash'));
  }

  private show_tells(enemy: BrawlEnemy): void {
    this.stars.visible = enemy.state === BrawlEnemy.State.STUNNED;
    if (this.stars.visible) this.stars.orbit(Vector2(0.0, -this.stature()), enemy.state_ticks);
    this.glint.visible = enemy.state === BrawlEnemy.State.WINDING_UP && enemy.state_ticks < BrawlEnemyView.GLINT_TICKS;
    if (!this.glint.visible) return;
    this.glint.position = Vector2(enemy.facing * 0.3 * this.stature(), -0.85 * this.stature());
    this.glint.show_share('glint', enemy.state_ticks / BrawlEnemyView.GLINT_TICKS);
  }
}
