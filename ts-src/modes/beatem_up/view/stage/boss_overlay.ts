import { Simulation } from '../../../../core/simulation';
import { Easing } from '../../../../stagecraft/easing';
import { BrawlWorld } from '../../rules/world';

/** What a boss's phase lays over the street: a divide, a distortion or an eclipse. */
export class BrawlBossOverlay extends CanvasLayer {
  private static readonly FADE_TICKS: int = 30;

  @onready divide: ColorRect = this.get_node('%Divide') as ColorRect;
  @onready eclipse: ColorRect = this.get_node('%Eclipse') as ColorRect;
  @onready distortion: ColorRect = this.get_node('%Distortion') as ColorRect;
  private overlay: string = '';
  private ticks: int = 0;

  show_state(world: BrawlWorld): void {
    const boss = world.crowd.boss;
    if (boss === null && this.overlay === '') return;
    const wanted: string = boss === null || !world.flow.is_fighting() ? '' : boss.phase().overlay;
    this.ticks = wanted === this.overlay ? this.ticks + 1 : 0;
    this.overlay = wanted;
    this.show_overlay(this.divide, wanted === 'divide');
    this.show_overlay(this.distortion, wanted === 'distortion');
    this.show_overlay(this.eclipse, wanted === 'eclipse');
  }

  private show_overlay(cover: ColorRect, is_on: boolean): void {
    cover.visible = is_on;
    if (!is_on) return;
    const shading: ShaderMaterial = cover.material as ShaderMaterial;
    shading.set_shader_parameter('seconds', this.ticks / Simulation.TICKS_PER_SECOND);
    shading.set_shader_parameter('strength', Easing.ramp(this.ticks, 0, BrawlBossOverlay.FADE_TICKS));
  }
}
