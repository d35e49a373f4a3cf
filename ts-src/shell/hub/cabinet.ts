import { ModeManifest } from '../../core/launch/mode_manifest';
import { MenuSounds } from '../audio/menu_sounds';

/** One game's machine in the hub. Its scene holds the art; the manifest decides whether it is switched on. */
export class Cabinet extends Button {
  private static readonly FOCUS_SCALE: float = 1.07;
  private static readonly SMALLEST_MARQUEE_FONT: int = 15;
  private static readonly IDLE_LIGHT: float = 0.25;
  /** The share of its remaining distance that the highlight moves in a sixtieth of a second. */
  private static readonly EASING: float = 0.22;

  /** Tints the machine while it is switched off. */
  @exports off_tint: Color = Color(0.68, 0.64, 0.84);
  manifest: ModeManifest | null = null;

  @onready private machine: Node2D = this.get_node('%Machine') as Node2D;
  @onready private body: Sprite2D = this.get_node('%Body') as Sprite2D;
  @onready private reflection: Sprite2D = this.get_node('%Reflection') as Sprite2D;
  @onready private lights: CanvasItem = this.get_node('%Lights') as CanvasItem;
  @onready private halo: CanvasItem = this.get_node('%Halo') as CanvasItem;
  @onready private marquee: Label = this.get_node('%Marquee') as Label;
  @onready private dark_glass: CanvasItem = this.get_node('%DarkGlass') as CanvasItem;
  @onready private coming_soon: CanvasItem = this.get_node('%ComingSoon') as CanvasItem;
  @onready private motion: AnimationPlayer = this.get_node('%Motion') as AnimationPlayer;
  /** From 0 to 1, as the focus arrives. */
  private highlight: float = 0.0;

  _ready(): void {
    this.reflection.texture = this.body.texture;
    if (this.manifest === null) return;
    this.marquee.text = this.manifest.cabinet;
    this.fit_marquee();
    this.accessibility_name = this.manifest.cabinet;
    this.lights.visible = this.is_switched_on();
    this.dark_glass.visible = !this.is_switched_on();
    this.coming_soon.visible = !this.is_switched_on();
    this.focus_entered.connect(() => this.motion.play('hop'));
    this.show_highlight();
  }

  _process(delta: float): void {
    const share = 1.0 - pow(1.0 - Cabinet.EASING, delta * 60.0);
    this.highlight = lerpf(this.highlight, this.has_focus() ? 1.0 : 0.0, share);
    this.show_highlight();
  }

  is_switched_on(): boolean {
    return this.manifest !== null && this.manifest.is_playable();
  }

  /** Shakes a cabinet that is chosen while switched off. */
  refuse(): void {
    MenuSounds.ask_for('refuse');
    this.motion.stop();
    this.motion.play('refuse');
  }

  private fit_marquee(): void {
    const font: Font = this.marquee.get_theme_font('font')!;
    const usual = this.marquee.get_theme_font_size('font_size');
    const width = font.get_string_size(this.tr(this.marquee.text), 0, -1.0, usual).x;
    const fitting = Math.floor((0.95 * usual * this.marquee.size.x) / Math.max(1.0, width));
    this.marquee.add_theme_font_size_override('font_size', clampi(fitting, Cabinet.SMALLEST_MARQUEE_FONT, usual));
  }

  private show_highlight(): void {
    const growth = lerpf(1.0, Cabinet.FOCUS_SCALE, this.highlight);
    this.machine.scale = Vector2(growth, growth);
    this.halo.modulate = Color(
      1.0,
      1.0,
      1.0,
      lerpf(this.is_switched_on() ? Cabinet.IDLE_LIGHT : 0.0, 1.0, this.highlight),
    );
    if (!this.is_switched_on()) this.body.self_modulate = this.off_tint.lerp(Color.WHITE, this.highlight * 0.6);
  }
}
