import { BrawlBody } from '../../rules/body';
import { BrawlBoss } from '../../rules/bosses/boss';
import { BrawlBossBase } from '../../rules/bosses/boss_base';
import { BrawlStageFlow } from '../../rules/flow/stage_flow';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlEasing } from '../easing';
import { BrawlLens } from '../lens';
import { BrawlActorView } from './actor_view';
import { BrawlCoreExposure } from './core_exposure';

/** A boss, on its phase's sheet. When that is missing from the pack, a common enemy stands in at twice its size. */
export class BrawlBossView extends BrawlActorView {
  /** A clip for each `BrawlBossBase.Pose`, in its order. */
  private static readonly CLIPS: string[] = [
    'idle',
    'move',
    'windup',
    'leap',
    'attack',
    'dash_windup',
    'dash',
    'cast',
    'exposed',
    'reel',
    'defeat',
    'resolved',
    'hover',
    'shelter',
  ];
  /** For a sheet that lacks a clip, the nearest of those that every sheet has. */
  private static readonly SUBSTITUTES: Record<string, string> = {
    leap: 'windup',
    dash_windup: 'windup',
    dash: 'attack',
    cast: 'windup',
    exposed: 'hurt',
    reel: 'hurt',
    resolved: 'defeat',
    hover: 'move',
    shelter: 'windup',
  };
  private static readonly STAND_IN_SIZE: float = 2.0;
  private static readonly FLINCH_TICKS: int = 12;
  private static readonly RAGE_TINT: Color = Color(1.25, 0.8, 0.8);
  private static readonly BACKDROP_TINT: Color = Color(0.86, 0.88, 1.0);
  private static readonly SEE_THROUGH_ALPHA: float = 0.7;
  private static readonly TINT_EASE: float = 0.15;

  is_stand_in: boolean = false;
  @onready core: BrawlCoreExposure = this.get_node('%CoreExposure') as BrawlCoreExposure;

  adopt(body: BrawlBody): void {
    super.adopt(body);
    this.sprite.modulate = Color.WHITE;
  }

  show_state(world: BrawlWorld, art: BrawlArt): void {
    const boss: BrawlBossBase = this.body as BrawlBossBase;
    const own_sheet: string = boss.phase().sheet;
    this.is_stand_in = !art.has_sheet(own_sheet);
    this.sprite.use(art.sheet(this.is_stand_in ? boss.spec.stand_in.sheet : own_sheet));
    this.sprite.stretch = BrawlEasing.evenly(this.is_stand_in ? BrawlBossView.STAND_IN_SIZE : 1.0);
    this.sprite.show_after(this.clip_of(world, boss), boss.pose_ticks, boss.facing);
    this.show_blow(world, boss.flash_tick);

    this.sprite.modulate = this.sprite.modulate.lerp(this.tint(world, boss), BrawlBossView.TINT_EASE);
    const exposure: float = boss instanceof BrawlBoss && world.flow.is_fighting() ? boss.exposure() : 0.0;
    this.core.show_opening(exposure, boss.pose_ticks);
    if (this.core.visible) this.core.position = this.sprite.anchor('core');
  }

  /** A boss is big enough to hide Hoppy, so it lets him show through, and steps back for his cheer. */
  private tint(world: BrawlWorld, boss: BrawlBossBase): Color {
    if (world.flow.phase === BrawlStageFlow.Phase.CELEBRATION) return BrawlBossView.BACKDROP_TINT;
    const hero = world.nearest_player(boss);
    const half_width_px = (0.35 * this.stature()) / BrawlLens.ZOOM;
    const hides_hero = world.flow.is_fighting() && hero.y < boss.y && Math.abs(hero.x - boss.x) < half_width_px;
    const is_enraged = boss.wind_up_share < 1.0 && boss.hp > 0;
    const rage: float = is_enraged ? 0.5 + 0.5 * BrawlEasing.wave(world.tick, 40) : 0.0;
    return Color(Color.WHITE.lerp(BrawlBossView.RAGE_TINT, rage), hides_hero ? BrawlBossView.SEE_THROUGH_ALPHA : 1.0);
  }

  /** It flinches only when that hides no telegraph. */
  private clip_of(world: BrawlWorld, boss: BrawlBossBase): string {
    const is_struck = boss.flash_tick > 0 && world.tick - boss.flash_tick < BrawlBossView.FLINCH_TICKS;
    if (is_struck && boss.is_idle_or_walking()) return 'hurt';
    if (this.is_blocking(world, boss.block_tick) && boss.is_idle_or_walking()) return 'block';
    const clip = BrawlBossView.CLIPS[boss.pose];
    return this.sprite.has_clip(clip) ? clip : BrawlBossView.SUBSTITUTES[clip];
  }
}
