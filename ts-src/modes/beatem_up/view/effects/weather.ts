import * as BrawlCatalog from '../../content/catalog';
import { type ThreatSpec } from '../../content/specs';
import { BrawlWarning } from '../../rules/foes/warning';
import { BrawlWorld } from '../../rules/world';
import { BrawlEasing } from '../easing';
import { BrawlLens } from '../lens';
import { BrawlStage } from '../stage/stage';
import { BrawlEffects } from './effects';

/** What comes out of the sky: a district's wind, and the threats whose style is `rain` or `bolts`. */
export class BrawlWeather {
  /** The screen row on which a threat's cloud hangs, just under the HUD. */
  static readonly CLOUD_Y: float = 176.0;
  private static readonly GUST_GAP_TICKS: int = 13;
  private static readonly GUST_TICKS: int = 56;
  private static readonly DROP_TICKS: int = 12;
  /** It spits for as long as it warns, and then pours. */
  private static readonly SPIT_GAP_TICKS: int = 7;
  private static readonly POURING_DROPS: int = 2;
  private static readonly BOLTS: int = 3;
  /** A bolt's length as drawn, in screen pixels. */
  private static readonly BOLT_LENGTH: float = 192.0;

  static add(stage: BrawlStage, world: BrawlWorld): void {
    const wind_speed: float = world.encounter.district(world).wind_speed;
    if (wind_speed !== 0.0) BrawlWeather.blow(stage, world, wind_speed < 0.0 ? -1 : 1);
    for (const warning of world.threats.warnings) {
      if (warning.spec.body === 'rain') BrawlWeather.rain(stage.effects, warning);
    }
  }

  /** Bolts from the cloud to the far, middle and near ground, since the whole depth is struck. */
  static strike(stage: BrawlStage, threat: ThreatSpec, at_x: float): void {
    for (const index of range(BrawlWeather.BOLTS)) {
      const share = (index + 0.5) / BrawlWeather.BOLTS;
      const aside_px: float = (index % 2 === 0 ? share - 0.5 : 0.0) * 2.0 * threat.half_width_px;
      const foot = BrawlLens.point(at_x + aside_px, share * BrawlCatalog.DEPTH_PX);
      const length = foot.y - BrawlWeather.CLOUD_Y;
      const bolt = stage.effects.burst(threat.projectile, Vector2(foot.x, foot.y - 0.5 * length));
      bolt.sprite.stretch = Vector2(0.9, length / BrawlWeather.BOLT_LENGTH);
      bolt.life_ticks = threat.live_ticks;
      stage.effects.burst('spark_big', foot, 0.6);
    }
    stage.camera.jolt(0.5);
  }

  /** Streaks cross the street, and crowd round anyone whom the wind has hold of. */
  private static blow(stage: BrawlStage, world: BrawlWorld, way: int): void {
    const dice = stage.effects.dice;
    if (world.tick % BrawlWeather.GUST_GAP_TICKS === 0) {
      const row = dice.randf_range(0.35, 0.92) * BrawlLens.SCREEN_HEIGHT;
      const from = Vector2(world.camera.edge(-way, 0.0) * BrawlLens.ZOOM - way * 100.0, row);
      const to = Vector2(from.x + way * 1.3 * BrawlLens.SCREEN_WIDTH, row);
      const gust = stage.effects.send('wind', from, to, BrawlWeather.GUST_TICKS, dice.randf_range(0.7, 1.1), way);
      gust.modulate = BrawlEasing.faded(0.6);
    }
    if (world.tick % 6 !== 0) return;
    for (const player of world.players) {
      if (player.is_grounded()) continue;
      const middle = BrawlLens.over(player, dice.randf_range(10.0, 90.0));
      stage.effects.send('wind', Vector2(middle.x - way * 150.0, middle.y), middle, 12, 0.6, way);
    }
  }

  private static rain(effects: BrawlEffects, warning: BrawlWarning): void {
    const is_pouring = warning.is_live();
    if (!is_pouring && warning.clock % BrawlWeather.SPIT_GAP_TICKS !== 0) return;
    for (const index of range(is_pouring ? BrawlWeather.POURING_DROPS : 1)) {
      const at_x = warning.x + effects.dice.randf_range(-0.9, 0.9) * warning.spec.half_width_px;
      const foot = BrawlLens.point(at_x, effects.dice.randf() * BrawlCatalog.DEPTH_PX);
      const cloud = Vector2(foot.x, BrawlWeather.CLOUD_Y + 40.0);
      const drop = effects.send(warning.spec.projectile, cloud, foot, BrawlWeather.DROP_TICKS, is_pouring ? 0.9 : 0.45);
      drop.rotation = 0.5 * Math.PI;
      drop.reset_physics_interpolation();
      if (is_pouring && index === 0 && warning.clock % 2 === 0) effects.burst('splash', foot, 0.55);
    }
  }
}
