import { KeyCap } from '../../../shell/menus/key_cap';
import { Saves } from '../../../shell/saves/saves';
import { Banner } from '../../../stagecraft/banner';
import { IconRow } from '../../../stagecraft/icon_row';
import { RunnerBiomes } from '../content/biomes';
import * as RunnerPatterns from '../content/patterns';
import * as RunnerTuning from '../content/tuning';
import { type RunnerEvent } from '../rules/events';
import { RunnerWorld } from '../rules/world';

/** Distance, coins, hearts and power-ups, the banner, and the prompts of the first three obstacles. */
export class RunnerHud extends CanvasLayer {
  private static readonly MILESTONE_METRES: int = 100;
  private static readonly POP: float = 0.35;
  private static readonly POP_DECAY: float = 0.85;
  private static readonly FLASH: float = 0.4;
  private static readonly POWER_TITLES: Record<string, string> = {
    shield: 'Shield!',
    magnet: 'Coin magnet!',
    rocket: 'Carrot rocket!',
  };

  @onready distance: Label = this.get_node('%Distance') as Label;
  @onready best: Label = this.get_node('%Best') as Label;
  @onready coins: Label = this.get_node('%Coins') as Label;
  @onready banner: Banner = this.get_node('%Banner') as Banner;
  @onready prompt: Control = this.get_node('%Prompt') as Control;
  @onready prompt_key: KeyCap = this.get_node('%PromptKey') as KeyCap;
  @onready private prompt_words: Label = this.get_node('%PromptWords') as Label;
  @onready hearts: IconRow = this.get_node('%Hearts') as IconRow;
  @onready private magnet_bar: Range = this.get_node('%MagnetBar') as Range;
  @onready private rocket_bar: Range = this.get_node('%RocketBar') as Range;
  @onready private flash: ColorRect = this.get_node('%Flash') as ColorRect;
  private milestones: int = 0;
  private distance_pop: float = 0.0;
  private coin_pop: float = 0.0;
  private flash_share: float = 0.0;

  /** The best distance is 0 when there is none. */
  clear(best_metres: int): void {
    this.best.visible = best_metres > 0;
    this.best.text = this.tr('Best {0} m').format([best_metres]);
    this.milestones = 0;
    this.banner.clear();
    this.flash_share = 0.0;
  }

  show_event(event: RunnerEvent): void {
    if (event.type === 'coin') this.coin_pop = RunnerHud.POP;
    else if (event.type === 'hurt') this.flash_share = RunnerHud.FLASH;
    else if (event.type === 'power') this.banner.announce(RunnerHud.POWER_TITLES[event.by]);
    else if (event.type === 'biome') this.banner.announce(RunnerBiomes.ALL[RunnerBiomes.index_at(event.x)].title);
  }

  show_state(world: RunnerWorld): void {
    const milestones = Math.floor(world.metres() / RunnerHud.MILESTONE_METRES);
    if (milestones > this.milestones) this.distance_pop = RunnerHud.POP;
    this.milestones = milestones;
    this.distance.text = this.tr('{0} m').format([world.metres()]);
    this.coins.text = str(world.coins);
    this.hearts.show_count(world.hearts, world.full_hearts);
    RunnerHud.show_timer(this.magnet_bar, world.hearts > 0 ? world.magnet_ticks / RunnerTuning.MAGNET_TICKS : 0.0);
    RunnerHud.show_timer(this.rocket_bar, world.rocket_ticks / RunnerTuning.ROCKET_TICKS);
    this.show_prompt(world);
    this.animate();
    if (world.hearts === 0) this.banner.visible = false;
  }

  private static show_timer(bar: Range, share: float): void {
    (bar.get_parent() as Control).visible = share > 0.0;
    bar.value = share;
  }

  private show_prompt(world: RunnerWorld): void {
    const x = world.body.x;
    const next = world.track.pieces.find((piece) => piece.id < RunnerPatterns.TUTORIAL.length && piece.x > x);
    this.prompt.visible = world.hearts > 0 && next !== undefined && next.x < x + RunnerTuning.SIGHT_PX;
    if (!this.prompt.visible) return;
    const spec = next!.spec();
    const is_jump = spec.cleared_by === 'jump';
    if (is_jump) this.prompt_words.text = spec.role === 'pit' ? 'Hold to jump further' : 'Jump over it';
    else this.prompt_words.text = 'Slide under it';
    this.prompt_key.action = is_jump ? 'jump' : 'down';
    this.prompt_key.refresh();
  }

  private animate(): void {
    this.distance.scale = gd.ops.mul(Vector2.ONE, 1.0 + this.distance_pop);
    this.coins.scale = gd.ops.mul(Vector2.ONE, 1.0 + this.coin_pop);
    this.flash.color = Color(this.flash.color, this.flash_share * Saves.settings.share('flash'));
    this.flash.visible = this.flash.color.a > 0.01;
    this.distance_pop *= RunnerHud.POP_DECAY;
    this.coin_pop *= RunnerHud.POP_DECAY;
    this.flash_share *= RunnerHud.POP_DECAY;
    this.banner.advance();
  }
}
