/** The RPG's three quests, as a player who reads the tracker would go about them. */

export function oil(wren) {
  wren.talkTo("odda");
  wren.talkTo("tansy");
  const beds = wren.all("plot").slice(0, 4);
  for (const entity of beds) {
    wren.visit(entity);
    wren.do("crop.plant", { crop: "sunwort", entity });
    wren.do("crop.water", { entity });
  }
  wren.talkTo("marl");
  wren.fish("harbour-spot", () => wren.ask('quest.phase("oil") > 4 and item.count("herring") > 0'));
  wren.talkTo("pim");
  wren.sell("pim", "bream", "old-boot");
  if (wren.ask("shop.earned") === 0) wren.do("shop.sell", { item: "berry-bun" });
  wren.buy("pim", "leek");
  wren.talkTo("dorrit");
  wren.craft("dorrit", "chowder");
  for (const entity of beds) {
    wren.visit(entity);
    wren.until(() => wren.ask("crop.list[0].ripe"));
    wren.do("crop.harvest", { entity });
  }
  wren.refine("press", "lamp-oil", 4);
  wren.handIn("odda", "oil");
}

export function lens(wren) {
  wren.talkTo("hesper");
  wren.visit("notice-board");
  wren.do("quest.accept", { quest: "slimes" });
  wren.do("quest.accept", { quest: "shells" });
  wren.talkTo("midge");
  wren.loot("town-chest");
  wren.buy("hesper", "iron-cutlass");
  wren.wear("iron-cutlass");
  wren.talkTo("oake");
  wren.hunt("bog-slime", 5);
  wren.gather("ore-vein", "wood", "iron-ore", 6);
  wren.talkTo("quill");
  wren.hunt("old-bristle");
  wren.handIn("quill", "lens");
  wren.loot("wood-chest");
  wren.tidy();
  wren.buy("quill", "moon-polish");
  wren.gather("sand-drift", "isle", "star-sand", 8);
  wren.loot("wreck-chest");
  wren.tidy();
  while (wren.count("crab-shell") < 3) wren.hunt("crab");
  wren.refine("hesper", "iron", 3);
  wren.refine("hesper", "glass", 4);
  wren.craft("hesper", "great-lens");
  wren.handIn("odda", "lens");
}

export function glassworks(wren) {
  wren.talkTo("midge");
  wren.talkTo("midge");
  wren.wear("lucky-button");
  wren.handIn("notice-board", "slimes");
  wren.handIn("notice-board", "shells");
  wren.handIn("oake", "flame");
  wren.visit("pim", "exchange");
  wren.do("shop.exchange", { from: "pearl", to: "crown" });
  wren.buy("pim", "tonic");
  wren.craft("hesper", "lantern");
  wren.buy("hesper", "shell-mail");
  wren.wear("shell-mail");
  for (const brazier of wren.all("brazier")) {
    wren.use(brazier, () => wren.world.entity(brazier).light);
  }
  wren.loot("mine-chest");
  wren.talkTo("first-verse");
  wren.talkTo("second-verse");
  wren.loot("deep-chest");
  wren.wear("glass-sabre");
  ["gold", "red", "blue", "green"].forEach((color, i) =>
    wren.use(wren.nearest(`${color}-chime`), () => wren.ask('flag.get("notes")') === i + 1)
  );
  wren.hunt("moth-queen");
  wren.use(wren.nearest("nest"), () => wren.offer("popup.answer"));
}

/** From the question at the nest to the end. */
export function homecoming(wren, choice) {
  wren.do("popup.answer", choice);
  wren.converse();
  wren.use(wren.nearest("great-lamp"), () => wren.ask('flag.get("lamp-lit")'));
  wren.talkTo("odda");
}
