import { SoundBank } from './sound_bank';

/**
 * Gives every button in the tree a sound when the focus reaches it and when it is pressed. It outlives every scene, so
 * a press that changes scene is heard to its end.
 */
export class MenuSounds extends AudioStreamPlayer {
  private static readonly FOLDER: string = 'res://Assets/Audio/menus';
  /** One input may raise several, as a click both focuses and presses. Only the latest in this list is heard. */
  private static readonly RANKING: string[] = ['focus', 'confirm', 'change', 'back', 'pause', 'refuse'];
  private static readonly FOCUS_PITCH_SPREAD: float = 0.03;

  private static current: MenuSounds | null = null;

  last_sound: string = '';
  plays: int = 0;

  private bank: SoundBank = new SoundBank(MenuSounds.FOLDER);
  private wanted: string = '';
  private focused_id: int = 0;

  /** Plays a sound other than that of a plain press. Without a `MenuSounds` in the tree, it does nothing. */
  static ask_for(sound: string): void {
    if (MenuSounds.current !== null) MenuSounds.current.want(sound);
  }

  _enter_tree(): void {
    MenuSounds.current = this;
    this.bus = 'SFX';
    this.process_mode = Node.PROCESS_MODE_ALWAYS;
    this.get_tree().node_added.connect(this.watch);
    this.get_tree().root.gui_focus_changed.connect(this.on_focus_changed);
  }

  _exit_tree(): void {
    MenuSounds.current = null;
    this.stop();
  }

  private watch(node: Node): void {
    if (node instanceof BaseButton && !node.pressed.is_connected(this.confirm)) node.pressed.connect(this.confirm);
  }

  private confirm(): void {
    this.want('confirm');
  }

  /** The first focus of a newly opened menu makes no sound. */
  private on_focus_changed(control: Control): void {
    const before = instance_from_id(this.focused_id);
    this.focused_id = control.get_instance_id();
    if (before instanceof Control && before !== control && before.is_visible_in_tree()) this.want('focus');
  }

  private want(sound: string): void {
    if (this.wanted === '') this.play_wanted.call_deferred();
    if (MenuSounds.RANKING.indexOf(sound) > MenuSounds.RANKING.indexOf(this.wanted)) this.wanted = sound;
  }

  private play_wanted(): void {
    if (this.wanted === '' || !this.is_inside_tree()) return;
    const spread: float = this.wanted === 'focus' ? MenuSounds.FOCUS_PITCH_SPREAD : 0.0;
    this.last_sound = this.wanted;
    this.wanted = '';
    this.plays += 1;
    this.stream = this.bank.named(this.last_sound);
    this.pitch_scale = 1.0 + randf_range(-spread, spread);
    this.play();
  }
}
