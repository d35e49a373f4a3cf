import { BrawlBody } from '../../rules/body';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlBodyView } from './body_view';

/** Lends views to bodies. On each tick, `keep` every body that is there, and then `sweep` the rest away. */
export class BrawlPool extends Node2D {
  @exports view_scene: PackedScene | null = null;
  /** Made before play starts. It is the rules' cap, so a fight never waits for a new node. */
  @exports capacity: int = 1;
  /** The views on show. */
  views: BrawlBodyView[] = [];
  private spare: BrawlBodyView[] = [];
  private kept: BrawlBodyView[] = [];

  _ready(): void {
    for (const _index of range(this.capacity)) this.add_spare();
  }

  view_of(id: int): BrawlBodyView | null {
    for (const view of this.views) {
      if (view.body.id === id) return view;
    }
    return null;
  }

  keep(world: BrawlWorld, art: BrawlArt, body: BrawlBody): void {
    const known = this.view_of(body.id);
    const view: BrawlBodyView = known === null ? this.lend(body) : known;
    view.follow(world, art);
    if (known === null) view.reset_physics_interpolation();
    else this.views.erase(view);
    this.kept.append(view);
  }

  sweep(): void {
    for (const view of this.views) {
      view.visible = false;
      this.spare.append(view);
    }
    this.views = this.kept;
    this.kept = [];
  }

  private lend(body: BrawlBody): BrawlBodyView {
    // On the tick that one body replaces another at the cap, both hold a view.
    if (this.spare.is_empty()) this.add_spare();
    const view: BrawlBodyView = this.spare.pop_back();
    view.adopt(body);
    view.visible = true;
    return view;
  }

  private add_spare(): void {
    const scene: PackedScene = this.view_scene as PackedScene;
    const view: BrawlBodyView = scene.instantiate() as BrawlBodyView;
    view.visible = false;
    this.add_child(view);
    this.spare.append(view);
  }
}
