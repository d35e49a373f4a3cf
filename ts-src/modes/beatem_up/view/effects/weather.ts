import { Quality } from '../../../../shell/screen/quality';
import { ScreenMetrics } from '../../../../shell/screen/screen_metrics';
import * as BrawlCatalog from '../../content/catalog';
import { BrawlWarning } from '../../rules/foes/warning';
import { BrawlWorld } from '../../rules/world';
import * as BrawlEffectTable from '../effect_table';
import { BrawlLens } from '../lens';
import { BrawlWarningView } from '../things/warning_view';
import { BrawlEffects } from './effects';

/** A district's wind, and the threats whose `body` is `rain`. A `Vector2` constant is the range of a random number. */
export class BrawlWeather {
  private static readonly GUST_GAP_TICKS: int = 13;
  private static readonly GUST_TICKS: int = 56;
  /** A gust's height, as a share of the screen's. */
  private static readonly GUST_ROWS: Vector2 = Vector2(0.35, 0.92);
  /** A gust starts this many screen pixels off screen, and crosses this many screen widths. */
  private static readonly GUST_LEAD: float = 100.0;
  private static readonly GUST_SCREENS: float = 1.3;
  private static readonly GUST_SIZE: Vector2 = Vector2(0.7, 1.1);
  private static readonly GUST_TINT: Color = Color(1.0, 1.0, 1.0, 0.6);
  /** Streaks blow at any player who is in the air. */
  private static readonly STREAK_GAP_TICKS: int = 6;
  private static readonly STREAK_TICKS: int = 12;
  private static readonly STREAK_HEIGHT_PX: Vector2 = Vector2(10.0, 90.0);
  private static readonly STREAK_LENGTH: float = 150.0;
  private static readonly STREAK_SIZE: float = 0.6;
  /** A cloud drizzles during its warning, and pours while the threat is live. */
  private static readonly DRIZZLE_GAP_TICKS: int = 7;
  private static readonly DRIZZLE_SIZE: float = 0.45;
  private static readonly POURING_DROPS: int = 2;
  private static readonly POURING_SIZE: float = 0.9;
  private static readonly DROP_TICKS: int = 12;
  /** As a share of the threat's half width. */
  private static readonly DROP_SPREAD: Vector2 = Vector2(-0.9, 0.9);
  private static readonly DROP_START_Y: float = BrawlWarningView.CLOUD_Y + 40.0;

  static show(effects: BrawlEffects, world: BrawlWorld): void {
    const wind_speed: float = world.encounter.district(world).wind_speed;
    if (wind_speed !== 0.0) BrawlWeather.show_wind(effects, world, wind_speed < 0.0 ? -1 : 1);
    for (const warning of world.threats.warnings) {
      if (warning.spec.body === 'rain') BrawlWeather.show_rain(effects, warning);
    }
  }

  private static show_wind(effects: BrawlEffects, world: BrawlWorld, way: int): void {
    if (world.tick % BrawlWeather.GUST_GAP_TICKS === 0 && Quality.is_high(effects.get_viewport()!)) {
      const row = effects.roll(BrawlWeather.GUST_ROWS) * ScreenMetrics.PICTURE.y;
      const left = world.camera.edge(-way, 0.0) * BrawlLens.ZOOM - way * BrawlWeather.GUST_LEAD;
      const end = Vector2(left + way * BrawlWeather.GUST_SCREENS * ScreenMetrics.PICTURE.x, row);
      const gust = effects.emit('wind', Vector2(left, row), effects.roll(BrawlWeather.GUST_SIZE), way);
      gust.travel_to(end, BrawlWeather.GUST_TICKS);
      gust.tint = BrawlWeather.GUST_TINT;
    }
    if (world.tick % BrawlWeather.STREAK_GAP_TICKS !== 0) return;
    for (const player of world.players) {
      if (player.is_grounded()) continue;
      const end = BrawlLens.over(player, effects.roll(BrawlWeather.STREAK_HEIGHT_PX));
      const start = Vector2(end.x - way * BrawlWeather.STREAK_LENGTH, end.y);
      effects.emit('wind', start, BrawlWeather.STREAK_SIZE, way).travel_to(end, BrawlWeather.STREAK_TICKS);
    }
  }

  private static show_rain(effects: BrawlEffects, warning: BrawlWarning): void {
    const is_pouring = warning.is_live();
    if (!is_pouring && warning.clock % BrawlWeather.DRIZZLE_GAP_TICKS !== 0) return;
    const size: float = is_pouring ? BrawlWeather.POURING_SIZE : BrawlWeather.DRIZZLE_SIZE;
    for (const index of range(is_pouring ? BrawlWeather.POURING_DROPS : 1)) {
      const at_x = warning.x + effects.roll(BrawlWeather.DROP_SPREAD) * warning.spec.half_width_px;
      const foot = BrawlLens.point(at_x, effects.dice.randf() * BrawlCatalog.DEPTH_PX);
      const drop = effects.emit(warning.spec.projectile, Vector2(foot.x, BrawlWeather.DROP_START_Y), size);
      drop.travel_to(foot, BrawlWeather.DROP_TICKS);
      drop.rotation = 0.5 * Math.PI;
      if (is_pouring && index === 0 && warning.clock % 2 === 0) effects.play_on_road(BrawlEffectTable.SPLASH, foot);
    }
  }
}
