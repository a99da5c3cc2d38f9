/** Plays an RPG by goals. Every command that it sends is one that `world.actions` offered. */
import { fail } from "node:assert/strict";

/** Ticks between looks at the world. */
const GLANCE = 5;
/** No single goal takes a whole day of the game. */
const PATIENCE = 9600;

const fits = (params, wanted) => Object.entries(wanted).every(([key, it]) => params[key] === it);

export class Adventurer {
  #offers;
  #templates = new Map();

  constructor(readonly world) {}

  ask = (expression) => this.world.call("rule.eval", { expression });
  count = (item) => this.world.call("item.count", { item });
  where = (entity) => this.world.call("motion.where", { entity });
  placed = (component) => this.world.find([component, "position"]);

  all(template) {
    return this.placed("template").filter((id) => {
      if (!this.#templates.has(id)) this.#templates.set(id, this.world.entity(id).template.id);
      return this.#templates.get(id) === template;
    });
  }

  /** Listing the actions costs more than playing, so it is done once for each state. */
  get actions() {
    const { root } = this.world;
    if (this.#offers?.root !== root) this.#offers = { root, actions: this.world.actions() };
    return this.#offers.actions;
  }

  offer(method, wanted = {}) {
    return this.actions.find((it) =>
      it.method === method &&
      (wanted instanceof RegExp ? wanted.test(it.label) : fits(it.params, wanted))
    );
  }

  try(method, wanted) {
    const action = this.offer(method, wanted);
    if (action) this.world.call(action.method, action.params);
    return action !== undefined;
  }

  do(method, wanted) {
    if (!this.try(method, wanted)) this.giveUp(`${method} ${Deno.inspect(wanted)}`);
  }

  giveUp(goal) {
    const offered = this.actions.map(({ label }) => label).join("; ");
    const place = JSON.stringify(this.ask("player.where"));
    fail(`Stuck on ${goal} at tick ${this.world.tick}, ${place}. On offer: ${offered}`);
  }

  until(isDone, act = () => {}) {
    const limit = this.world.tick + PATIENCE;
    while (!isDone()) {
      if (this.world.tick > limit) this.giveUp(isDone);
      act();
      if (!isDone()) this.world.step(GLANCE);
    }
  }

  close() {
    if (this.ask("popup.current")) this.do("popup.close");
  }

  /** Eats when hurt, and fights whatever has come for it. */
  survive() {
    const { health, maxHealth } = this.ask("combat.vitals");
    if (health < maxHealth * 0.4) this.try("trigger.press", /^Eat$/);
    const me = this.ask("player.where").entity;
    const foe = this.placed("fight").find((id) => this.world.entity(id).fight.target === me);
    if (!foe) return false;
    if (!this.isFighting()) this.try("combat.engage", { target: foe });
    return true;
  }

  isFighting() {
    return this.placed("fight").includes(this.ask("player.where.entity"));
  }

  /** Sets out for an entity, or for the door that leads toward it. */
  headFor(entity) {
    if (this.survive() || this.ask("player.walking")) return;
    this.close();
    const [here, there] = [this.ask("player.where").map, this.where(entity).map];
    const target = here === there ? entity : this.doorToward(here, there);
    if (this.try("player.goto", { entity: target })) return;
    if (this.try("transport.use", { entity: target })) return;
    // Only so many destinations are offered, so it takes the one that is nearest to its own.
    const { x, y } = this.where(target);
    const far = ({ params }) => Math.hypot(params.x - x, params.y - y);
    const [walk] = this.actions.filter(({ method }) => method === "player.goto")
      .sort((a, b) => far(a) - far(b));
    this.world.call(walk.method, walk.params);
  }

  doorToward(here, there) {
    const doors = this.placed("transport").map((id) => ({ id, ...this.world.entity(id) }));
    const firstDoor = new Map([[here, undefined]]);
    for (const [map, first] of firstDoor) {
      for (const { id, position, transport: { to } } of doors) {
        if (position.map === map && !firstDoor.has(to.map)) firstDoor.set(to.map, first ?? id);
      }
    }
    return firstDoor.get(there);
  }

  /** The nearest made from a template, counting one on another map as far off. */
  nearest(template, test = () => true) {
    const me = this.ask("player.where");
    const far = (id) => {
      const { map, x, y } = this.where(id);
      return map === me.map ? Math.hypot(x - me.x, y - me.y) : 1000 + id;
    };
    return this.all(template).filter(test).sort((a, b) => far(a) - far(b))[0];
  }

  /** Opens the popup of an entity, or of the nearest made from a template. */
  visit(whom, tab) {
    const entity = typeof whom === "number" ? whom : this.nearest(whom);
    this.until(() => this.ask("popup.current.entity") === entity, () => {
      const isNear = this.world.call("player.reaches", { entity });
      if (!isNear || !this.try("popup.open", { entity })) this.headFor(entity);
    });
    if (tab && this.ask("popup.current.tab") !== tab) this.do("popup.tab", { tab });
  }

  /** Walks up to something that has no popup, and uses it until that has had its effect. */
  use(entity, isDone) {
    const { x, y } = this.where(entity);
    this.until(isDone, () => {
      // A walk ends by using the thing, and twice is not the same as once.
      const isNear = this.ask(`player.reaches(${entity}) and not player.walking`);
      if (!isNear || !this.try("trigger.click", { x, y })) this.headFor(entity);
    });
  }

  /** Gives the first reply that it has not yet given, as a curious player would. */
  converse() {
    const given = new Set();
    for (let talk; (talk = this.ask("dialogue.now"));) {
      const key = ({ text }) => `${talk.node} ${text}`;
      const replies = talk.choices.filter((it) =>
        this.offer("dialogue.choose", { choice: it.number })
      );
      const reply = replies.find((it) => !given.has(key(it))) ?? replies.at(-1);
      if (!reply) return;
      given.add(key(reply));
      this.do("dialogue.choose", { choice: reply.number });
    }
  }

  talkTo(template) {
    this.close();
    this.visit(template);
    this.converse();
  }

  handIn(template, quest) {
    this.visit(template);
    this.try("popup.tab", { tab: "missions" });
    this.do("quest.deliver", { quest });
    if (template !== "notice-board") this.converse();
  }

  /** Defeats this many, and picks up what they drop. */
  hunt(template, count = 1) {
    const beaten = () => this.world.call("combat.defeats", { template });
    const goal = beaten() + count;
    this.until(() => beaten() >= goal, () => {
      this.converse();
      if (this.survive() || this.isFighting()) return;
      const target = this.nearest(template, (id) => this.ask(`combat.vitals(${id}).health > 0`));
      const [me, it] = [this.ask("player.where"), this.where(target)];
      const isNear = me.map === it.map && Math.hypot(me.x - it.x, me.y - it.y) < 4;
      if (!isNear || !this.try("combat.engage", { target })) this.headFor(target);
    });
    this.converse();
    this.tidy();
  }

  tidy() {
    const piles = () =>
      this.placed("pile")
        .filter((id) => this.where(id).map === this.ask("player.where").map);
    this.until(() => piles().length === 0, () => {
      const [entity] = piles();
      const isNear = this.world.call("player.reaches", { entity });
      if (!isNear || !this.try("loot.take")) this.headFor(entity);
    });
  }

  loot(whom) {
    this.visit(whom);
    this.try("loot.take", /^Take all/);
  }

  /** Goes round those on one map until it has enough. */
  gather(template, map, item, count) {
    const round = this.all(template).filter((id) => this.where(id).map === map);
    let turn = 0;
    this.until(() => this.count(item) >= count, () => this.loot(round[turn++ % round.length]));
  }

  refine(refiner, recipe, count) {
    const goal = this.count(recipe) + count;
    this.until(() => this.count(recipe) >= goal, () => {
      this.visit(refiner, "refine");
      const left = goal - this.count(recipe) - this.ask("craft.batches.length");
      if (left > 0 && this.try("craft.refine", { recipe })) return;
      this.until(() => this.ask("craft.batches[0].ticksLeft") === 0);
      this.do("craft.collect");
    });
  }

  craft(crafter, recipe) {
    this.visit(crafter, "craft");
    this.do("craft.make", { recipe });
  }

  buy(seller, item) {
    this.visit(seller, "buy");
    this.do("shop.buy", { item, count: 1 });
  }

  sell(buyer, ...items) {
    this.visit(buyer, "sell");
    for (const item of items) while (this.try("shop.sell", { item }));
  }

  fish(spot, isDone) {
    this.visit(spot);
    this.until(isDone, () => {
      const phase = this.ask("fishing.phase");
      if (phase === "biting") this.do("fishing.reel");
      else if (phase === "in" && !this.try("fishing.cast", { bait: "worm" })) {
        this.do("fishing.cast");
      }
    });
  }

  wear(item) {
    if (Object.values(this.ask("growth.now.worn")).includes(item)) return;
    this.close();
    this.do("popup.open", { tab: "bag" });
    this.try("item.look", { item });
    this.do("growth.equip", { item });
  }
}
