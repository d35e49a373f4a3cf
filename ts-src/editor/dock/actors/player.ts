import { Simulation } from '../../../core/simulation';
import { DockIconButton } from '../icon_button';
import { DockPreview } from './preview';
import { DockStage } from './stage';
import { DockTimeline } from './timeline';

/** Plays a preview over and over at the game's speed, and pauses, steps and scrubs it. */
@tool
export class DockPlayer extends VBoxContainer {
  preview: DockPreview | null = null;
  tick: int = 0;
  is_playing: boolean = true;

  @onready timeline: DockTimeline = this.get_node('%Timeline') as DockTimeline;
  @onready facts: Label = this.get_node('%Facts') as Label;
  @onready private stage: DockStage = this.get_node('%Stage') as DockStage;
  @onready private play_button: DockIconButton = this.get_node('%Play') as DockIconButton;
  @onready private position_label: Label = this.get_node('%Position') as Label;
  private played_ticks: float = 0.0;

  _ready(): void {
    this.play_button.pressed.connect(() => this.set_playing(!this.is_playing));
    (this.get_node('%Back') as Button).pressed.connect(() => this.step_frame(-1));
    (this.get_node('%Forward') as Button).pressed.connect(() => this.step_frame(1));
    this.timeline.scrubbed.connect(this.pause_at);
    this.timeline.gui_input.connect((event: InputEvent) => {
      if (event.is_action_pressed('ui_accept')) this.set_playing(!this.is_playing);
    });
  }

  _process(delta: float): void {
    if (this.preview === null || !this.is_playing || !this.is_visible_in_tree()) return;
    this.played_ticks = fposmod(this.played_ticks + delta * Simulation.TICKS_PER_SECOND, this.preview.moments.length);
    if (Math.floor(this.played_ticks) !== this.tick) this.show_tick(Math.floor(this.played_ticks));
  }

  open(preview: DockPreview | null, facts: string[], tick: int): void {
    this.preview = preview;
    this.facts.text = facts.join('\n');
    this.show_tick(preview !== null && tick < preview.moments.length ? tick : 0);
    this.played_ticks = this.tick;
  }

  private set_playing(is_playing: boolean): void {
    this.is_playing = is_playing;
    this.played_ticks = this.tick;
    this.play_button.show_icon(is_playing ? 'Pause' : 'Play');
  }

  private step_frame(way: int): void {
    if (this.preview !== null) this.pause_at(this.preview.frame_start_from(this.tick, way));
  }

  private pause_at(tick: int): void {
    this.show_tick(tick);
    this.set_playing(false);
  }

  private show_tick(tick: int): void {
    this.tick = tick;
    this.stage.show_tick(this.preview, tick);
    this.timeline.show_tick(this.preview, tick);
    this.position_label.text = '';
    if (this.preview === null) return;
    const { clip, frame } = this.preview.moments[tick];
    this.position_label.text = `Tick ${tick}:  ${clip.name}, frame ${frame + 1} of ${clip.frame_count}`;
  }
}
