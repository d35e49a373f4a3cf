import { ModeManifest } from '../../core/launch/mode_manifest';
import { Routes } from '../../core/launch/routes';
import { Manifests } from '../files/manifests';
import { MenuList } from '../menus/menu_list';
import { Overlay } from '../menus/overlay';
import { Navigator } from '../navigator';
import { Platform } from '../platform';
import { SettingsScreen } from '../settings/settings_screen';
import { Cabinet } from './cabinet';

/** The arcade hall: a cabinet for each game that the manifests name, and a way out. */
export class Hub extends Control {
  /** Stands in for a game whose manifest names no cabinet scene. */
  @exports plain_cabinet: PackedScene | null = null;
  cabinets: Cabinet[] = [];

  @onready private row: Control = this.get_node('%Cabinets') as Control;
  @onready private quit_button: Button = this.get_node('%Quit') as Button;
  @onready private settings_button: Button = this.get_node('%Settings') as Button;
  @onready private game_title: Label = this.get_node('%GameTitle') as Label;
  @onready private tagline: Label = this.get_node('%Tagline') as Label;

  _ready(): void {
    const routes = Manifests.load_routes();
    for (const manifest of routes.manifests) {
      if (manifest === Hub.shown_game(manifest.cabinet, routes)) this.add_cabinet(manifest);
    }
    this.quit_button.visible = !Platform.current.is_browser();
    this.link_focus();
    for (const button of [this.settings_button, this.quit_button]) {
      button.gui_input.connect((event: InputEvent) => MenuList.focus_on_hover(button, event));
    }
    this.first_focus(routes).grab_focus();
  }

  _notification(what: int): void {
    if (Overlay.current === null && Navigator.is_back_press(what)) this.corner_button().grab_focus();
  }

  _unhandled_input(event: InputEvent): void {
    // An extra Escape after leaving a game must not quit.
    if (event.is_action_pressed('ui_cancel')) this.corner_button().grab_focus();
  }

  open_settings(): void {
    SettingsScreen.open(this);
  }

  quit_game(): void {
    Navigator.quit(0);
  }

  /** Of the routes that share a cabinet, the one that it shows: the first that is built, or else the first. */
  private static shown_game(cabinet_name: string, routes: Routes): ModeManifest | null {
    let face: ModeManifest | null = null;
    for (const manifest of routes.manifests) {
      if (manifest.cabinet !== cabinet_name) continue;
      if (manifest.is_playable()) return manifest;
      if (face === null) face = manifest;
    }
    return face;
  }

  private add_cabinet(manifest: ModeManifest): void {
    const scene: PackedScene | null =
      manifest.cabinet_path === '' ? this.plain_cabinet : load<PackedScene>(manifest.cabinet_path);
    if (scene === null) return;
    const cabinet: Cabinet = scene.instantiate() as Cabinet;
    cabinet.manifest = manifest;
    cabinet.gui_input.connect((event: InputEvent) => MenuList.focus_on_hover(cabinet, event));
    cabinet.focus_entered.connect(() => this.show_game(cabinet, manifest));
    cabinet.pressed.connect(() => this.enter(cabinet, manifest));
    this.row.add_child(cabinet);
    this.cabinets.push(cabinet);
  }

  private link_focus(): void {
    const count = this.cabinets.length;
    for (const index of range(count)) {
      const cabinet = this.cabinets[index];
      cabinet.focus_neighbor_left = this.cabinets[posmod(index - 1, count)].get_path();
      cabinet.focus_neighbor_right = this.cabinets[posmod(index + 1, count)].get_path();
      cabinet.focus_neighbor_top = this.settings_button.get_path();
      cabinet.focus_neighbor_bottom = this.corner_button().get_path();
    }
  }

  private first_focus(routes: Routes): Control {
    const last_played = routes.named(Navigator.last_route);
    for (const cabinet of this.cabinets) {
      if (cabinet.manifest === null) continue;
      if (last_played === null ? cabinet.is_switched_on() : cabinet.manifest.cabinet === last_played.cabinet)
        return cabinet;
    }
    return this.corner_button();
  }

  /** Where Back leads: Quit, or Settings where there is no Quit. */
  private corner_button(): Button {
    return this.quit_button.visible ? this.quit_button : this.settings_button;
  }

  private show_game(cabinet: Cabinet, manifest: ModeManifest): void {
    this.game_title.text = manifest.cabinet;
    this.tagline.text = manifest.is_playable()
      ? manifest.tagline
      : `${this.tr('Coming soon.')} ${this.tr(manifest.tagline)}`;
    // Any direction leads from Settings and Quit back to where the player was.
    for (const side of range(4)) {
      this.settings_button.set_focus_neighbor(side, cabinet.get_path());
      this.quit_button.set_focus_neighbor(side, cabinet.get_path());
    }
  }

  private enter(cabinet: Cabinet, manifest: ModeManifest): void {
    if (!manifest.is_playable()) {
      cabinet.refuse();
    } else if (manifest.menu_path === '') {
      manifest.fit(Navigator.next_options.setup);
      Navigator.play(manifest.id);
    } else {
      Navigator.open_menu(manifest.id);
    }
  }
}
