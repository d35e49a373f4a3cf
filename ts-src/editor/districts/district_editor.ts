import { BrawlDistrictNode } from '../../modes/beatem_up/view/districts/district_node';
import { DistrictGuides } from './guides';
import { DistrictLineUp } from './line_up';
import { DistrictPreviews } from './previews';
import { DistrictReview } from './review';
import { DistrictToolbar } from './toolbar';

/** Keeps an open district's layout, pictures and warnings up to date. It is a hidden child of the scene's root, and is never saved. */
@tool
export class DistrictEditor extends Node {
  private static readonly TOOLBAR_PATH: string = 'res://scenes/editor/district_toolbar.tscn';

  /** It holds the sheets on show until the next has them, so that an edit loads none of them again. */
  review: DistrictReview | null = null;
  private plugin: EditorPlugin;
  private line_up: DistrictLineUp = new DistrictLineUp();
  private guides: DistrictGuides = new DistrictGuides();
  private toolbar: DistrictToolbar | null = null;
  private is_outdated: boolean = true;

  constructor(plugin: EditorPlugin) {
    super();
    this.plugin = plugin;
    this.add_child(this.guides);
  }

  /** A scene is in the tree only while its tab is the current one. */
  _enter_tree(): void {
    this.is_outdated = true;
    for (const signal of DistrictEditor.changes()) signal.connect(this.outdate);
    this.toolbar = load<PackedScene>(DistrictEditor.TOOLBAR_PATH).instantiate() as DistrictToolbar;
    this.toolbar.district = this.get_parent() as BrawlDistrictNode;
    this.plugin.add_control_to_container(EditorPlugin.CONTAINER_CANVAS_EDITOR_MENU, this.toolbar);
  }

  _exit_tree(): void {
    for (const signal of DistrictEditor.changes()) signal.disconnect(this.outdate);
    this.plugin.remove_control_from_container(EditorPlugin.CONTAINER_CANVAS_EDITOR_MENU, this.toolbar!);
    this.toolbar!.queue_free();
  }

  _process(_delta: float): void {
    if (this.is_outdated) this.refresh();
  }

  /** Every edit is an action that can be undone. New files may be new rows, art or tracks. */
  private static changes(): Signal[] {
    const history = EditorInterface.get_editor_undo_redo()!;
    return [
      history.history_changed,
      history.version_changed,
      EditorInterface.get_resource_filesystem()!.filesystem_changed,
    ];
  }

  private outdate(): void {
    this.is_outdated = true;
  }

  private refresh(): void {
    this.is_outdated = false;
    const district: BrawlDistrictNode = this.get_parent() as BrawlDistrictNode;
    // First, since it may place a spawn that has been dragged.
    this.line_up.arrange(district);
    const review = new DistrictReview(district);
    review.offer_choices();
    review.show_warnings();
    DistrictPreviews.show(district, review);
    this.guides.show_district(district, review.campaign);
    this.review = review;
  }
}
