import { Settings } from '../../../core/saves/settings';
import { BrawlGame } from '../../../modes/beatem_up/game';
import { BrawlStageFlow } from '../../../modes/beatem_up/rules/flow/stage_flow';
import { CreditsScreen } from '../../../shell/credits/credits_screen';
import { Hub } from '../../../shell/hub/hub';
import { ChoiceButton } from '../../../shell/menus/choice_button';
import { Overlay } from '../../../shell/menus/overlay';
import { Navigator } from '../../../shell/navigator';
import { InputBindings } from '../../../shell/saves/input_bindings';
import { Saves } from '../../../shell/saves/saves';
import { BindingButton } from '../../../shell/settings/binding_button';
import { SettingsScreen } from '../../../shell/settings/settings_screen';
import { UiQuestions } from './questions';

/** Finds the controls that are on the screen, and puts the state of the whole arcade into words. */
export class UiObserver {
  /** Whatever can take the focus on the layer that has it, by name. */
  static controls(tree: SceneTree): Dictionary<string, Control> {
    const found: Dictionary<string, Control> = {};
    const layer = tree.root.gui_get_focus_owner()!.get_canvas_layer_node();
    for (const node of tree.current_scene!.find_children('*', 'Control', true, false)) {
      const control = node as Control;
      if (!control.is_visible_in_tree() || control.get_canvas_layer_node() !== layer) continue;
      if (control instanceof TabBar) found.set('Tabs', control);
      else if (control instanceof BaseButton || control.focus_mode === Control.FOCUS_ALL) {
        found.set(String(control.name), control);
      }
    }
    return found;
  }

  /** Where the player is. */
  static place(tree: SceneTree): string {
    const scene = tree.current_scene;
    if (scene === null) return 'quit';
    const overlay = Overlay.current;
    if (overlay instanceof SettingsScreen) return `settings ${overlay.tabs.get_current_tab_control()!.name}`;
    if (overlay instanceof CreditsScreen) return 'credits';
    if (UiQuestions.asked() !== '') return UiQuestions.asked();
    if (overlay !== null) return UiObserver.place_in_records(overlay);
    if (scene instanceof BrawlGame) return UiObserver.place_in_run(scene);
    if (!(scene instanceof Hub)) return UiObserver.place_in_menu(scene);
    for (const cabinet of (scene as Hub).cabinets) {
      const motion = cabinet.get_node('%Motion') as AnimationPlayer;
      if (motion.assigned_animation === 'refuse') return `${cabinet.name} refuses`;
    }
    return 'hub';
  }

  /** Every setting and binding, one entry each. */
  static choices(): string[] {
    const entries: string[] = [];
    for (const spec of Settings.SPECS) entries.push(`${spec.name} ${Saves.settings.value(spec.name)}`);
    for (const is_pad of [false, true]) {
      const bindings = InputBindings.in_force(Saves.settings, is_pad);
      for (const slot of range(bindings.codes.length)) {
        const column = (slot % bindings.slots_per_action()) + 1;
        const label = BindingButton.name_of(bindings.codes[slot], is_pad);
        entries.push(`${bindings.action_of(slot)} ${is_pad ? 'button' : `key ${column}`} ${label}`);
      }
    }
    return entries;
  }

  static changes_since(before: string[]): string {
    return UiObserver.choices()
      .filter((entry: string): boolean => !before.includes(entry))
      .join(', ');
  }

  private static place_in_records(screen: Overlay): string {
    const kind: ChoiceButton = screen.get_node('%Kind') as ChoiceButton;
    return kind.index === 0 ? 'records' : `records, ${kind.text}, ${(screen.get_node('%Score') as Label).text}`;
  }

  /** The difficulty, and whichever other choices are not the first. */
  private static place_in_menu(menu: Node): string {
    let place: string = `menu ${Navigator.next_options.setup.difficulty}`;
    for (const row of ['Game', 'Mode', 'Players']) {
      const choice = menu.get_node_or_null(`%${row}`);
      if (choice instanceof ChoiceButton && choice.index > 0) place += `, ${choice.text}`;
    }
    return place;
  }

  private static place_in_run(game: BrawlGame): string {
    const replay = game.session.options.replay;
    const flow = game.world.flow;
    if (replay !== null) return `replay of seed ${replay.setup.run_seed}`;
    if (game.get_tree().paused) return 'paused';
    const number = game.story.visible ? flow.page : game.world.encounter.district_index;
    return `${BrawlStageFlow.PHASE_NAMES[flow.phase]} ${number + 1}`;
  }
}
