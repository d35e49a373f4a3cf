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
  /** How many at the front of `views` have been kept on this tick. */
  private kept: int = 0;

  _ready(): void {
    for (const _index of range(this.capacity)) this.add_spare();
  }

  view_of(id: int): BrawlBodyView | null {
    return this.views.find((view) => view.body.id === id) ?? null;
  }

  keep(world: BrawlWorld, art: BrawlArt, body: BrawlBody): void {
    const place = this.kept;
    this.kept += 1;
    // Bodies keep their order, so a view is nearly always where it was.
    if (place < this.views.length && this.views[place].body.id === body.id) {
      this.views[place].follow(world, art);
      return;
    }
    const known = this.view_of(body.id);
    const view: BrawlBodyView = known === null ? this.lend(body) : known;
    view.follow(world, art);
    if (known === null) view.reset_physics_interpolation();
    else this.views.erase(view);
    this.views.insert(place, view);
  }

  sweep(): void {
    while (this.views.length > this.kept) {
      const view: BrawlBodyView = this.views.pop_back();
      view.visible = false;
      this.spare.push(view);
    }
    this.kept = 0;
  }

  private lend(body: BrawlBody): BrawlBodyView {
    // On the tick that one body replaces another at the cap, both hold a view.
    if (this.spare.length === 0) this.add_spare();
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
    this.spare.push(view);
  }
}
