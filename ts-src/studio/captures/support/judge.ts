import * as BrawlCatalog from '../../../modes/beatem_up/content/catalog';
import { Status } from '../../../modes/beatem_up/content/statuses';
import { BrawlAlly } from '../../../modes/beatem_up/rules/street/ally';
import { BrawlBody } from '../../../modes/beatem_up/rules/body';
import { BrawlBossBase } from '../../../modes/beatem_up/rules/bosses/boss_base';
import { BrawlEnemy } from '../../../modes/beatem_up/rules/foes/enemy';
import { BrawlPlayer } from '../../../modes/beatem_up/rules/hero/player';
import { BrawlWorld } from '../../../modes/beatem_up/rules/world';
import { BrawlBanner } from '../../../modes/beatem_up/view/cinema/banner';

/** Scores a tick as a picture, from the rules' state alone: a full, varied street on which nobody hides anybody. */
export class CaptureJudge {
  static readonly UNFIT: float = -1000.0;
  /** This long after a blow, its victim's white flash is over and its spark is at its largest. */
  static readonly BLOW_TICKS: int = 3;
  /** This long after the hit-stop, Hoppy is still on his contact frame, and the spark hides less. */
  static readonly FOLLOW_TICKS: int = 2;
  static readonly BOSS_WIDTH_PX: float = 170.0;
  private static readonly FIGURE_WIDTH_PX: float = 95.0;
  /** Figures this far apart in depth no longer cover one another. */
  private static readonly CLEAR_DEPTH_PX: float = 230.0;

  /** Hoppy lands a blow. */
  static blow(world: BrawlWorld): float {
    const hero = world.players[0];
    const victim = CaptureJudge.victim(world, hero.attack.move.hit_stop_ticks + CaptureJudge.FOLLOW_TICKS);
    if (hero.state !== BrawlPlayer.State.ATTACK || victim === null) return CaptureJudge.UNFIT;
    const elbow_room = Math.min(1.0, Math.abs(victim.x - hero.x) / CaptureJudge.FIGURE_WIDTH_PX);
    const is_weapon_strike = hero.attack.move.weapon >= 0 && hero.gear.is_armed();
    // The sparks of a blow that meets several hide them all.
    const extra_victims = hero.attack.touched_ids.length - 1;
    const style = 8.0 * elbow_room + (is_weapon_strike ? 4.0 : 0.0) + hero.facing - 4.0 * Math.max(0, extra_victims);
    return CaptureJudge.scene(world) + style;
  }

  /** The boss is well into a pose. */
  static boss(world: BrawlWorld, pose: BrawlBossBase.Pose, least_ticks: int): float {
    const boss = world.crowd.boss;
    if (boss === null || boss.pose !== pose || boss.pose_ticks < least_ticks) return CaptureJudge.UNFIT;
    if (world.tick - boss.flash_tick < CaptureJudge.BLOW_TICKS) return CaptureJudge.UNFIT;
    const hero = world.players[0];
    const is_face_off = hero.facing === hero.side_of(boss) && boss.facing === boss.side_of(hero);
    const crowding = Math.max(0.0, 1.0 - Math.abs(hero.x - boss.x) / CaptureJudge.BOSS_WIDTH_PX);
    return CaptureJudge.scene(world) + (is_face_off ? 4.0 : 0.0) - 50.0 * crowding;
  }

  /** How much there is to draw. */
  static bustle(world: BrawlWorld): float {
    const things = world.crowd.enemies.length + world.threats.shots.length + world.threats.warnings.length;
    return things + (CaptureJudge.victim(world, CaptureJudge.BLOW_TICKS) === null ? 0.0 : 3.0);
  }

  static scene(world: BrawlWorld): float {
    const hero = world.players[0];
    // He flickers after a hurt.
    if (hero.safe_ticks > 0 || BrawlBanner.is_title_up(world.flow)) return CaptureJudge.UNFIT;
    const faults = CaptureJudge.clutter(world) + 10.0 * CaptureJudge.off_centre(world);
    return CaptureJudge.cast(world) + CaptureJudge.danger(world) - faults;
  }

  /** 0 with Hoppy in the middle of the screen, and 1 with him at its edge. */
  static off_centre(world: BrawlWorld): float {
    return Math.abs(world.players[0].x - world.camera.centre()) / (0.5 * BrawlCatalog.SCREEN_WIDTH_PX);
  }

  /** Whoever was hit just so long ago. */
  private static victim(world: BrawlWorld, ticks_ago: int): BrawlBody | null {
    for (const foe of world.crowd.foes()) {
      if (foe.flash_tick > 0 && world.tick - foe.flash_tick === ticks_ago) return foe;
    }
    return null;
  }

  private static cast(world: BrawlWorld): float {
    let merit = 0.0;
    const boss = world.crowd.boss;
    if (boss !== null && world.camera.shows(boss.x, CaptureJudge.BOSS_WIDTH_PX)) merit += 16.0;
    const kinds: int[] = [];
    for (const enemy of world.crowd.enemies) {
      if (!world.camera.shows(enemy.x, 0.7 * CaptureJudge.FIGURE_WIDTH_PX)) continue;
      const is_off_ground = enemy.state === BrawlEnemy.State.GRABBED || enemy.state === BrawlEnemy.State.AIRBORNE;
      if (!enemy.is_standing() && !is_off_ground) continue;
      merit += kinds.includes(enemy.row) ? 4.0 : 7.0;
      if (enemy.is_attacking() || enemy.state === BrawlEnemy.State.AIRBORNE) merit += 1.5;
      kinds.push(enemy.row);
    }
    return merit;
  }

  private static danger(world: BrawlWorld): float {
    let merit = Math.min(world.threats.shots.length, 4.0) * 0.75;
    for (const warning of world.threats.warnings) {
      if (warning.is_live() || !world.camera.shows(warning.x, CaptureJudge.FIGURE_WIDTH_PX)) continue;
      merit = Math.max(merit, 2.0 + (4.0 * warning.clock) / warning.warn_ticks);
    }
    return merit;
  }

  /** Figures that overlap, above all with Hoppy; and the bubbles of an ally's speech or a shield. */
  private static clutter(world: BrawlWorld): float {
    const bodies: BrawlBody[] = [];
    for (const prop of world.terrain.props) bodies.push(prop);
    let fault: float = world.ally.state === BrawlAlly.State.AWAY ? 0.0 : 3.0;
    if (world.players[0].statuses.has(Status.SHIELD)) fault += 2.0;
    for (const enemy of world.crowd.enemies) {
      for (const other of bodies) fault += 10.0 * CaptureJudge.cover(enemy, other, CaptureJudge.FIGURE_WIDTH_PX);
      bodies.push(enemy);
    }
    for (const other of bodies)
      fault += 14.0 * CaptureJudge.cover(world.players[0], other, CaptureJudge.FIGURE_WIDTH_PX);
    const boss = world.crowd.boss;
    if (boss === null) return fault;
    for (const other of bodies) fault += 6.0 * CaptureJudge.cover(boss, other, CaptureJudge.BOSS_WIDTH_PX);
    return fault + 20.0 * CaptureJudge.cover(world.players[0], boss, CaptureJudge.BOSS_WIDTH_PX);
  }

  /** From 0, when two figures are clear of each other, to 1 when they stand on one spot. */
  private static cover(one: BrawlBody, other: BrawlBody, width_px: float): float {
    const across = Math.max(0.0, 1.0 - Math.abs(one.x - other.x) / width_px);
    return across * Math.max(0.0, 1.0 - Math.abs(one.y - other.y) / CaptureJudge.CLEAR_DEPTH_PX);
  }
}
