import * as BrawlCatalog from '../../../modes/beatem_up/content/catalog';
import { Status } from '../../../modes/beatem_up/content/statuses';
import { BrawlAlly } from '../../../modes/beatem_up/rules/street/ally';
import { BrawlBody } from '../../../modes/beatem_up/rules/body';
import { BrawlBossBase } from '../../../modes/beatem_up/rules/bosses/boss_base';
import { BrawlEnemy } from '../../../modes/beatem_up/rules/foes/enemy';
import { BrawlPlayer } from '../../../modes/beatem_up/rules/hero/player';
import { BrawlWorld } from '../../../modes/beatem_up/rules/world';
import { BrawlBanner } from '../../../modes/beatem_up/view/cinema/banner';

/** Scores a tick as a screenshot, from the rules' state alone. Many different enemies and little overlap score best. */
export class CaptureJudge {
  static readonly UNFIT: float = -1000.0;
  /** This long after a hit, the victim's white flash is over and the spark is at its largest. */
  static readonly HIT_TICKS: int = 3;
  /** This long after the hit-stop, Hoppy is still on his contact frame, and the spark hides less. */
  static readonly FOLLOW_TICKS: int = 2;
  static readonly BOSS_WIDTH_PX: float = 170.0;
  private static readonly ACTOR_WIDTH_PX: float = 95.0;
  /** Actors this far apart in depth do not overlap on screen. */
  private static readonly CLEAR_DEPTH_PX: float = 230.0;

  /** Scores a tick on which Hoppy lands a hit. */
  static hit(world: BrawlWorld): float {
    const hero = world.players[0];
    const victim = CaptureJudge.victim(world, hero.attack.move.hit_stop_ticks + CaptureJudge.FOLLOW_TICKS);
    if (hero.state !== BrawlPlayer.State.ATTACK || victim === null) return CaptureJudge.UNFIT;
    const spacing = Math.min(1.0, Math.abs(victim.x - hero.x) / CaptureJudge.ACTOR_WIDTH_PX);
    const is_weapon_strike = hero.attack.move.weapon >= 0 && hero.gear.is_armed();
    // The sparks of a hit on several enemies hide them all.
    const extra_victims = hero.attack.touched_ids.length - 1;
    const style = 8.0 * spacing + (is_weapon_strike ? 4.0 : 0.0) + hero.facing - 4.0 * Math.max(0, extra_victims);
    return CaptureJudge.scene(world) + style;
  }

  /** Scores a tick on which the boss has held a pose for at least `least_ticks`. */
  static boss(world: BrawlWorld, pose: BrawlBossBase.Pose, least_ticks: int): float {
    const boss = world.crowd.boss;
    if (boss === null || boss.pose !== pose || boss.pose_ticks < least_ticks) return CaptureJudge.UNFIT;
    if (world.tick - boss.flash_tick < CaptureJudge.HIT_TICKS) return CaptureJudge.UNFIT;
    const hero = world.players[0];
    const is_face_off = hero.facing === hero.side_of(boss) && boss.facing === boss.side_of(hero);
    const crowding = Math.max(0.0, 1.0 - Math.abs(hero.x - boss.x) / CaptureJudge.BOSS_WIDTH_PX);
    return CaptureJudge.scene(world) + (is_face_off ? 4.0 : 0.0) - 50.0 * crowding;
  }

  /** How much there is to draw. */
  static object_count(world: BrawlWorld): float {
    const things = world.crowd.enemies.length + world.threats.shots.length + world.threats.warnings.length;
    return things + (CaptureJudge.victim(world, CaptureJudge.HIT_TICKS) === null ? 0.0 : 3.0);
  }

  static scene(world: BrawlWorld): float {
    const hero = world.players[0];
    // Hoppy flickers after being hurt.
    if (hero.safe_ticks > 0 || BrawlBanner.is_title_up(world.flow)) return CaptureJudge.UNFIT;
    const penalties = CaptureJudge.clutter(world) + 10.0 * CaptureJudge.off_centre(world);
    return CaptureJudge.variety(world) + CaptureJudge.danger(world) - penalties;
  }

  /** 0 with Hoppy in the middle of the screen, and 1 with him at its edge. */
  static off_centre(world: BrawlWorld): float {
    return Math.abs(world.players[0].x - world.camera.centre()) / (0.5 * BrawlCatalog.SCREEN_WIDTH_PX);
  }

  /** The foe that was hit exactly `ticks_ago`, if any. */
  private static victim(world: BrawlWorld, ticks_ago: int): BrawlBody | null {
    for (const foe of world.crowd.foes()) {
      if (foe.flash_tick > 0 && world.tick - foe.flash_tick === ticks_ago) return foe;
    }
    return null;
  }

  private static variety(world: BrawlWorld): float {
    let score = 0.0;
    const boss = world.crowd.boss;
    if (boss !== null && world.camera.shows(boss.x, CaptureJudge.BOSS_WIDTH_PX)) score += 16.0;
    const kinds: int[] = [];
    for (const enemy of world.crowd.enemies) {
      if (!world.camera.shows(enemy.x, 0.7 * CaptureJudge.ACTOR_WIDTH_PX)) continue;
      const is_off_ground = enemy.state === BrawlEnemy.State.GRABBED || enemy.state === BrawlEnemy.State.AIRBORNE;
      if (!enemy.is_standing() && !is_off_ground) continue;
      score += kinds.includes(enemy.row) ? 4.0 : 7.0;
      if (enemy.is_attacking() || enemy.state === BrawlEnemy.State.AIRBORNE) score += 1.5;
      kinds.push(enemy.row);
    }
    return score;
  }

  private static danger(world: BrawlWorld): float {
    let score = Math.min(world.threats.shots.length, 4.0) * 0.75;
    for (const warning of world.threats.warnings) {
      if (warning.is_live() || !world.camera.shows(warning.x, CaptureJudge.ACTOR_WIDTH_PX)) continue;
      score = Math.max(score, 2.0 + (4.0 * warning.clock) / warning.warn_ticks);
    }
    return score;
  }

  /** The penalty for actors that overlap, most of all with Hoppy, and for a speech bubble or a shield's bubble. */
  private static clutter(world: BrawlWorld): float {
    const bodies: BrawlBody[] = [];
    for (const prop of world.terrain.props) bodies.push(prop);
    let penalty: float = world.ally.state === BrawlAlly.State.AWAY ? 0.0 : 3.0;
    if (world.players[0].statuses.has(Status.SHIELD)) penalty += 2.0;
    for (const enemy of world.crowd.enemies) {
      for (const other of bodies) penalty += 10.0 * CaptureJudge.overlap(enemy, other, CaptureJudge.ACTOR_WIDTH_PX);
      bodies.push(enemy);
    }
    for (const other of bodies)
      penalty += 14.0 * CaptureJudge.overlap(world.players[0], other, CaptureJudge.ACTOR_WIDTH_PX);
    const boss = world.crowd.boss;
    if (boss === null) return penalty;
    for (const other of bodies) penalty += 6.0 * CaptureJudge.overlap(boss, other, CaptureJudge.BOSS_WIDTH_PX);
    return penalty + 20.0 * CaptureJudge.overlap(world.players[0], boss, CaptureJudge.BOSS_WIDTH_PX);
  }

  /** From 0, when two actors do not overlap, to 1, when they are on the same spot. */
  private static overlap(one: BrawlBody, other: BrawlBody, width_px: float): float {
    const across = Math.max(0.0, 1.0 - Math.abs(one.x - other.x) / width_px);
    return across * Math.max(0.0, 1.0 - Math.abs(one.y - other.y) / CaptureJudge.CLEAR_DEPTH_PX);
  }
}
