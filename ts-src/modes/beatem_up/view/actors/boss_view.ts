import { Easing } from '../../../../stagecraft/easing';
import { BrawlBody } from '../../rules/body';
import { BrawlBoss } from '../../rules/bosses/boss';
import { BrawlBossBase } from '../../rules/bosses/boss_base';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlLens } from '../lens';
import { BrawlActorView } from './actor_view';
import * as BrawlBossClips from './boss_clips';
import { BrawlCoreExposure } from './core_exposure';

/** A boss, on its phase's sheet. When that is missing from the pack, a common enemy stands in at twice its size. */
export class BrawlBossView extends BrawlActorView {
  private static readonly STAND_IN_SIZE: float = 2.0;
  private static readonly FLINCH_TICKS: int = 12;
  private static readonly RAGE_TINT: Color = Color(1.25, 0.8, 0.8);
  private static readonly BACKDROP_TINT: Color = Color(0.86, 0.88, 1.0);
  private static readonly SEE_THROUGH_ALPHA: float = 0.7;
  /** As a share of the boss's height. */
  private static readonly HALF_WIDTH: float = 0.35;
  private static readonly RAGE_TICKS: int = 40;
  private static readonly TINT_EASE: float = 0.15;

  is_stand_in: boolean = false;
  @onready core: BrawlCoreExposure = this.get_node('%CoreExposure') as BrawlCoreExposure;
  private shown_sheet: string = '';
  private shown_pose: int = -1;
  private pose_clip: string = '';

  attach(body: BrawlBody, art: BrawlArt): void {
    super.attach(body, art);
    this.sprite.modulate = Color.WHITE;
    this.shown_sheet = '';
  }

  protected show_state(world: BrawlWorld, art: BrawlArt): void {
    const boss: BrawlBossBase = this.body as BrawlBossBase;
    const sheet: string = boss.phase().sheet;
    if (sheet !== this.shown_sheet || boss.pose !== this.shown_pose) this.enter_pose(boss, sheet, art);
    this.sprite.show_after(this.clip_of(world, boss), boss.pose_ticks, boss.facing);
    this.show_blow(world, boss.flash_tick);

    this.sprite.modulate = this.sprite.modulate.lerp(this.tint(world, boss), BrawlBossView.TINT_EASE);
    const exposure: float = boss instanceof BrawlBoss && world.flow.is_fighting() ? boss.exposure() : 0.0;
    this.core.show_opening(exposure, boss.pose_ticks);
    if (this.core.visible) this.core.position = this.sprite.anchor('core');
  }

  /** A boss turns translucent while it hides a hero, and is dimmed during the celebration. */
  private tint(world: BrawlWorld, boss: BrawlBossBase): Color {
    if (world.flow.phase === BrawlStageFlow.Phase.CELEBRATION) return BrawlBossView.BACKDROP_TINT;
    const hero = world.nearest_player(boss);
    const half_width_px = (BrawlBossView.HALF_WIDTH * this.sprite.height()) / BrawlLens.ZOOM;
    const hides_hero = world.flow.is_fighting() && hero.y < boss.y && Math.abs(hero.x - boss.x) < half_width_px;
    const is_enraged = boss.wind_up_share < 1.0 && boss.hp > 0;
    const rage: float = is_enraged ? 0.5 + 0.5 * Easing.wave(world.tick, BrawlBossView.RAGE_TICKS) : 0.0;
    return Color(Color.WHITE.lerp(BrawlBossView.RAGE_TINT, rage), hides_hero ? BrawlBossView.SEE_THROUGH_ALPHA : 1.0);
  }

  private enter_pose(boss: BrawlBossBase, sheet: string, art: BrawlArt): void {
    this.shown_sheet = sheet;
    this.shown_pose = boss.pose;
    this.is_stand_in = !art.has_sheet(sheet);
    this.sprite.use(art.sheet(this.is_stand_in ? boss.spec.stand_in.sheet : sheet));
    this.sprite.set_stretch(gd.ops.mul(Vector2.ONE, this.is_stand_in ? BrawlBossView.STAND_IN_SIZE : 1.0));
    const clips = BrawlBossClips.OF_POSE[boss.pose];
    this.pose_clip = this.sprite.has_clip(clips[0]) ? clips[0] : clips.back();
  }

  /** A boss flinches or blocks only when that hides no wind-up. */
  private clip_of(world: BrawlWorld, boss: BrawlBossBase): string {
    if (boss.pose !== BrawlBossBase.Pose.IDLE && boss.pose !== BrawlBossBase.Pose.MOVE) return this.pose_clip;
    if (boss.flash_tick > 0 && world.tick - boss.flash_tick < BrawlBossView.FLINCH_TICKS) return 'hurt';
    return this.is_blocking(world, boss.block_tick) ? 'block' : this.pose_clip;
  }
}
