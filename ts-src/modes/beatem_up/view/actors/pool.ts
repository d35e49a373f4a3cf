import { BrawlBody } from '../../rules/body';
import { BrawlWorld } from '../../rules/world';
import { BrawlArt } from '../art';
import { BrawlBodyView } from './body_view';

/** A pool of views, which it lends to bodies. */
export class BrawlPool extends Node2D {
  /** A culled body is still drawn this far beyond the screen's edge. */
  private static readonly OVERSCAN_PX: float = 120.0;

  @exports view_scene: PackedScene | null = null;
  /** How many views are made before play. Use the rules' cap, so that a fight never waits for a new node. */
  @exports capacity: int = 1;
  /** Whether a body off screen gets no view. */
  @exports is_culled: boolean = false;
  /** The views on show. */
  views: BrawlBodyView[] = [];
  private spare: BrawlBodyView[] = [];

  _ready(): void {
    for (const _index of range(this.capacity)) this.add_spare();
  }

  view_of(id: int): BrawlBodyView | null {
    return this.views.find((view) => view.body.id === id) ?? null;
  }

  /** Call it once a tick. It updates a view for each body, and hides the rest. */
  show_bodies(world: BrawlWorld, art: BrawlArt, bodies: readonly BrawlBody[]): void {
    let used: int = 0;
    for (const body of bodies) {
      if (this.is_culled && !world.camera.shows(body.x, -BrawlPool.OVERSCAN_PX)) continue;
      // Bodies keep their order, so a view is nearly always where it was.
      if (used < this.views.length && this.views[used].body === body) this.views[used].update(world, art);
      else this.views.insert(used, this.take_view(world, art, body));
      used += 1;
    }
    while (this.views.length > used) {
      const view: BrawlBodyView = this.views.pop_back();
      view.visible = false;
      this.spare.push(view);
    }
  }

  /** The body's own view, taken out of `views`, or else a spare one. It is updated either way. */
  private take_view(world: BrawlWorld, art: BrawlArt, body: BrawlBody): BrawlBodyView {
    // Not by id, since a new run gives its bodies the same ids.
    const known = this.views.find((view) => view.body === body) ?? null;
    // On the tick that one body replaces another at the cap, both hold a view.
    if (known === null && this.spare.length === 0) this.add_spare();
    const view: BrawlBodyView = known === null ? this.spare.pop_back() : known;
    if (known === null) view.attach(body, art);
    else this.views.erase(view);
    view.visible = true;
    view.update(world, art);
    if (known === null) view.reset_physics_interpolation();
    return view;
  }

  private add_spare(): void {
    const view: BrawlBodyView = this.view_scene!.instantiate() as BrawlBodyView;
    view.visible = false;
    this.add_child(view);
    this.spare.push(view);
  }
}
