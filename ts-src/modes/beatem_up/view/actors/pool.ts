import { BrawlBody } from '../../rules/body';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlBodyView } from './body_view';

/** A pool of views. On each tick, call `show_body` for every body, and then `release_unused`. */
export class BrawlPool extends Node2D {
  @exports view_scene: PackedScene | null = null;
  /** How many views are made before play. Use the rules' cap, so that a fight never waits for a new node. */
  @exports capacity: int = 1;
  /** The views on show. */
  views: BrawlBodyView[] = [];
  private spare: BrawlBodyView[] = [];
  /** How many at the front of `views` have been used on this tick. */
  private used: int = 0;

  _ready(): void {
    for (const _index of range(this.capacity)) this.add_spare();
  }

  view_of(id: int): BrawlBodyView | null {
    return this.views.find((view) => view.body.id === id) ?? null;
  }

  show_body(world: BrawlWorld, art: BrawlArt, body: BrawlBody): void {
    const place = this.used;
    this.used += 1;
    // Bodies keep their order, so a view is nearly always where it was.
    if (place < this.views.length && this.views[place].body.id === body.id) {
      this.views[place].update(world, art);
      return;
    }
    const known = this.view_of(body.id);
    const view: BrawlBodyView = known === null ? this.take_spare(body, art) : known;
    view.update(world, art);
    if (known === null) view.reset_physics_interpolation();
    else this.views.erase(view);
    this.views.insert(place, view);
  }

  release_unused(): void {
    while (this.views.length > this.used) {
      const view: BrawlBodyView = this.views.pop_back();
      view.visible = false;
      this.spare.push(view);
    }
    this.used = 0;
  }

  private take_spare(body: BrawlBody, art: BrawlArt): BrawlBodyView {
    // On the tick that one body replaces another at the cap, both hold a view.
    if (this.spare.length === 0) this.add_spare();
    const view: BrawlBodyView = this.spare.pop_back();
    view.attach(body, art);
    view.visible = true;
    return view;
  }

  private add_spare(): void {
    const scene: PackedScene = this.view_scene as PackedScene;
    const view: BrawlBodyView = scene.instantiate() as BrawlBodyView;
    view.visible = false;
    this.add_child(view);
    this.spare.push(view);
  }
}
