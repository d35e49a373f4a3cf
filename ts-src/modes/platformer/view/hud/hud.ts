import { Easing } from '../../../../stagecraft/easing';
import { IconRow } from '../../../../stagecraft/icon_row';
import { ScoreText } from '../../../../stagecraft/score_text';
import { PlatformerWorld } from '../../rules/world';
import { PlatformerLevelScene } from '../levels/level_scene';
import { PlatformerClearCard } from './clear_card';

/** Hearts, lives, score, coins, gems and time, and the title that opens a level. */
export class PlatformerHud extends CanvasLayer {
  private static readonly TITLE_TICKS: int = 170;
  private static readonly FADE_TICKS: int = 16;
  private static readonly POP_DECAY: float = 0.82;

  @exports calm_face: Texture2D | null = null;
  @exports hurt_face: Texture2D | null = null;

  @onready hearts: IconRow = this.get_node('%Hearts') as IconRow;
  @onready gems: IconRow = this.get_node('%Gems') as IconRow;
  @onready score: Label = this.get_node('%Score') as Label;
  @onready lives: Label = this.get_node('%Lives') as Label;
  @onready coins: Label = this.get_node('%Coins') as Label;
  @onready time: Label = this.get_node('%Time') as Label;
  @onready title: Label = this.get_node('%Title') as Label;
  @onready card: PlatformerClearCard = this.get_node('%ClearCard') as PlatformerClearCard;
  @onready private portrait: TextureRect = this.get_node('%Portrait') as TextureRect;
  @onready private banner: Control = this.get_node('%Banner') as Control;
  @onready private level_number: Label = this.get_node('%LevelNumber') as Label;
  @onready private caption: Label = this.get_node('%Caption') as Label;

  open_level(scene: PlatformerLevelScene, level: int): void {
    this.level_number.text = this.tr('LEVEL {0}').format([level]);
    this.title.text = scene.title;
    this.caption.text = scene.caption;
  }

  show_state(world: PlatformerWorld): void {
    const course = world.course;
    this.hearts.show_count(course.hearts, course.full_hearts);
    this.gems.show_count(course.gems, course.level.gems.length);
    this.show_number(this.score, str(world.total_score()).pad_zeros(5));
    this.show_number(this.lives, str(world.lives));
    this.show_number(this.coins, str(world.coins()));
    this.time.text = ScoreText.precise_time(world.level_ticks).left(-1);
    this.portrait.texture = course.hearts === 0 || course.hero.stun_ticks > 0 ? this.hurt_face : this.calm_face;
    const shown = Easing.fade_in_out(course.clock, PlatformerHud.TITLE_TICKS, PlatformerHud.FADE_TICKS);
    this.banner.visible = shown > 0.0 && world.phase === PlatformerWorld.Phase.PLAY;
    this.banner.modulate = Color(Color.WHITE, shown);
    this.card.show_state(world);
  }

  /** A number swells briefly when it changes. */
  private show_number(label: Label, digits: string): void {
    const pop = label.text === digits ? (label.scale.x - 1.0) * PlatformerHud.POP_DECAY : 0.3;
    label.text = digits;
    label.scale = gd.ops.mul(Vector2.ONE, pop < 0.01 ? 1.0 : 1.0 + pop);
  }
}
