// What the soak test does and reads in a page. Each function is sent there whole, so it can use no import.

/** Runners keep their actors, and so their receipts, for the whole run. */
export async function createCast() {
  const [one, two] = game.users.filter(({ isGM }) => !isGM);
  const packed = async (source) => {
    const [packName, entry] = source.split("/");
    const pack = game.packs.get(`sr-safehouse.${packName}`);
    return (await pack.getDocument(pack.index.getName(entry)._id)).toObject();
  };
  const gun = { damage: { die: "d6", multiplier: 3 }, fire: "auto", magazine: { capacity: 30, rounds: 30 } };
  const all = (...sources) => Promise.all(sources.map(packed));
  const rated = async (source, system) => foundry.utils.mergeObject(await packed(source), { system });
  const items = [
    { name: "Guns (Pistol)", type: "uniSkill", system: { key: "pistol", rating: 4 } },
    { name: "Dodge", type: "uniSkill", system: { key: "dodge", rating: 2 } },
    { name: "Machine pistol", type: "uniRangedWeapon", system: gun },
    { name: "Knife", type: "uniMeleeWeapon" },
  ];
  const casts = {
    sr2: await all("sr2-runners/Street Samurai", "sr2-runners/Troll Gunner", "sr2-npcs/Ganger"),
    sr4: await all("sr4-runners/Ork Samurai", "sr4-runners/Hacker", "sr4-npcs/Ganger"),
    uni: ["uniRunner", "uniRunner", "uniNpc"].map((type) => ({ type, items })),
  };
  // The second runner and the NPC are magicians as well.
  const talents = { sr2: { magic: { kind: "mage" } }, sr4: { attributes: { magic: 6 } }, uni: {} };
  const magic = {
    sr2: [
      await rated("sr2-skills/Sorcery", { rating: 5 }),
      await rated("sr2-spells/Mana Bolt", { force: 4 }),
      await rated("sr2-spells/Sleep", { force: 3 }),
    ],
    sr4: [
      await rated("sr4-skills/Spellcasting", { rating: 4 }),
      ...(await all("sr4-qualities/Magician", "sr4-spells/Manabolt", "sr4-spells/Stunbolt", "sr4-spells/Flamethrower")),
    ],
    uni: [
      await packed("uni-qualities/The Gift"),
      await rated("uni-skills/Sorcery", { rating: 4 }),
      await rated("uni-spells/Power Bolt", { rating: 3 }),
    ],
  };
  const grenades = {
    sr2: [await rated("sr2-skills/Throwing Weapons", { rating: 3 }), await packed("sr2-explosives/Concussion grenade")],
    sr4: await all("sr4-explosives/Flash-bang grenade"),
    uni: [],
  };
  for (const [ruleset, [first, second, npc]] of Object.entries(casts)) {
    const armed = (data) => ({ ...data, items: [...data.items, ...grenades[ruleset]] });
    const awakened = (data) =>
      foundry.utils.mergeObject(armed(data), {
        system: talents[ruleset],
        items: [...armed(data).items, ...magic[ruleset]],
      });
    await Actor.createDocuments([
      { ...armed(first), name: `${ruleset} player1`, ownership: { [one.id]: 3 } },
      { ...awakened(second), name: `${ruleset} player2`, ownership: { [two.id]: 3 } },
      { ...awakened(npc), name: `${ruleset} npc` },
    ]);
  }
}

/** Two rested runners and two fresh unlinked copies of an NPC. */
export async function setScene({ ruleset, inCombat, npcsResist, woundRule }) {
  const scene = game.scenes.current;
  const ids = (documents) => documents.map(({ id }) => id);
  await Combat.deleteDocuments(ids(game.combats));
  await scene.deleteEmbeddedDocuments("Token", ids(scene.tokens));
  await game.settings.set("sr-safehouse", "npcsResist", npcsResist);
  if (woundRule) await game.system.api.rules.set(...woundRule);
  const rested = {
    sr2: { wounds: { physical: 0, stun: 0 }, woundPlaces: { physical: [], stun: [] }, karma: { pool: 8, spent: 0 } },
    sr4: { wounds: { physical: 0, stun: 0 }, attributes: { edge: 6 }, edgeSpent: 0 },
    uni: { wounds: { life: 0, endurance: 0 }, state: "awake", karma: { points: 12, permanentSpent: 0 } },
  };
  const [first, second, npc] = ["player1", "player2", "npc"].map((role) => game.actors.getName(`${ruleset} ${role}`));
  for (const actor of [first, second, npc]) {
    await actor.update({ system: rested[ruleset] });
    await practice.idle();
    await actor.deleteEmbeddedDocuments("ActiveEffect", ids(actor.effects));
    const guns = actor.items.filter(({ system }) => system.magazine);
    const loaded = guns.map(({ id, system }) => ({ _id: id, "system.magazine.rounds": system.magazine.capacity }));
    const grenades = actor.items.filter(({ type }) => type.endsWith("Explosive"));
    const stocked = grenades.map(({ id }) => ({ _id: id, "system.quantity": 12 }));
    await actor.updateEmbeddedDocuments("Item", [...loaded, ...stocked]);
  }
  const cast = Object.entries({ player1: first, player2: second, npc1: npc, npc2: npc });
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    cast.map(([name, actor], index) => {
      const place = { x: 100 + 100 * (index % 2), y: index < 2 ? 100 : 200 };
      return { name, actorId: actor.id, actorLink: actor !== npc, ...place };
    }),
  );
  if (!inCombat) return;
  const combat = await Combat.create({ active: true });
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
}

export function seedDice(seed) {
  let state = seed;
  CONFIG.Dice.randomUniform = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Calls the macro API, several times at once for a double click. A write that was made to fail gives null. */
export function call({ name, card, attack, args, times }) {
  const { tokens } = game.scenes.current;
  const { api } = game.system;
  const once = async () => {
    if (!attack) return api[name](card, ...args);
    const weapon = tokens.getName(attack.by).actor.items.get(attack.weapon);
    return api.attack(weapon, { targets: [tokens.getName(attack.at)], choices: attack.choices });
  };
  const survived = (error) => (error.message.includes("could not save") ? null : Promise.reject(error));
  return Promise.all(Array.from({ length: times }, () => once().then((result) => result?.id ?? null, survived)));
}

/** Clicks every button of one kind on these cards, and gives their number. */
export function press({ cards, action, times = 1 }) {
  const buttons = cards.flatMap((id) => [
    ...document.querySelectorAll(`#sidebar [data-message-id="${id}"] [data-card-action="${action}"]`),
  ]);
  for (const button of buttons) for (let click = 0; click < times; click++) button.click();
  return buttons.length;
}

/** The uses of Karma or Edge that a card offers this user. */
export function luckOnOffer(card) {
  const buttons = document.querySelectorAll(`#sidebar [data-message-id="${card}"] [data-card-action="luck"]`);
  return [...buttons].map((button) => ({
    use: button.dataset.use,
    slot: button.closest("[data-slot]").dataset.slot,
    bout: Number(button.closest("[data-bout]")?.dataset.bout ?? 0),
  }));
}

export function readFighters() {
  const ids = (actor, wanted) => actor.items.filter(wanted).map(({ id }) => id);
  return game.scenes.current.tokens.map(({ id, name, actor }) => ({
    name,
    canAct: actor.character.canAct,
    isActing: game.combat?.combatant?.tokenId === id,
    arms: {
      gun: ids(actor, ({ system }) => system.magazine?.rounds >= 6),
      blade: ids(actor, ({ type }) => type.endsWith("MeleeWeapon")),
      spell: ids(actor, ({ type }) => type.endsWith("Spell")),
      grenade: ids(actor, (item) => /^(Concussion|Flash-bang) grenade$/.test(item.name)),
    },
  }));
}

/** The tests that a card awaits, each with the name of whoever owes it. */
export async function readAwaited(card) {
  await practice.idle();
  const { bouts } = game.messages.get(card).system.card;
  return (await game.system.api.outcomes(card)).flatMap(({ awaiting }, bout) => {
    const sides = { action: bouts[bout].action.by, response: bouts[bout].opponent };
    return awaiting.map(({ slot, side }) => ({ bout, slot, fighter: sides[side]?.name }));
  });
}

/** The stored numbers of everyone on the scene, each as an amount that rises with use. */
export function readSheets(houseWounds) {
  return game.scenes.current.tokens.map(({ name, actor }) => {
    const { type, system, items } = actor.toObject();
    const { karma, attributes, edgeSpent } = system;
    const { ratings, condition } = actor.system;
    // Fourth-edition wounds are stored in the book's boxes, so they are taken as the sheet draws them.
    const isFourth = type.startsWith("sr4");
    const wounds = isFourth ? { physical: ratings.physical.boxes, stun: ratings.stun.boxes } : system.wounds;
    const luck = {
      sr2: () => ({ luck: karma.spent, burnt: -karma.pool }),
      sr4: () => ({ luck: edgeSpent, burnt: -attributes.edge }),
      uni: () => ({ luck: karma.permanentSpent - karma.points }),
    }[type.slice(0, 3)]();
    const rounds = items.reduce((left, item) => left - (item.system.magazine?.rounds ?? 0), 0);
    const explosives = items.filter((item) => item.type.endsWith("Explosive"));
    const grenades = explosives.reduce((left, item) => left - item.system.quantity, 0);
    return {
      uuid: actor.uuid,
      name,
      used: { ...wounds, ...luck, rounds, grenades },
      receipts: system.ledger.receipts,
      stunTrack: isFourth ? ratings.stun.length : 10,
      places: houseWounds ? system.woundPlaces : undefined,
      pool: { window: actor.clock.pool, spent: actor.character.spent },
      condition,
      statuses: [...actor.statuses],
    };
  });
}

/** The stored cards with their replies in the server's order, and the wounds that each shows. */
export function readCards(ids) {
  const messages = game.messages.contents.toSorted((a, b) => a._stats.createdTime - b._stats.createdTime);
  return Promise.all(
    ids.map(async (id) => {
      const outcomes = await game.system.api.outcomes(id);
      const { bouts } = game.messages.get(id).toObject().system.card;
      const replies = messages
        .filter(({ system }) => system.cardId === id)
        .flatMap(({ system, author }) => system.replies.map((reply) => ({ ...reply, byGm: author.isGM })));
      return { id, bouts: bouts.map((bout, index) => ({ bout, outcome: outcomes[index] })), replies };
    }),
  );
}

/** The purchases among the tracker's steps that have not been taken back. */
export function readPurchases() {
  const { past = {}, depth } = game.combat?.flags["sr-safehouse"] ?? {};
  const steps = Object.values(past).map((step) => JSON.parse(step));
  return steps
    .filter((step) => step.cost && step.depth < depth)
    .map(({ cost }) => ({ uuid: game.combat.combatants.get(cost.combatant)?.actor?.uuid, amounts: cost.amounts }));
}

/** Asks for a move as the tracker's buttons do for a player. */
export async function askTracker({ name, move }) {
  const { combat } = game;
  const request = { move, step: combat.flags["sr-safehouse"].step, nonce: foundry.utils.randomID() };
  await combat.combatants.getName(name).update({ flags: { "sr-safehouse": { request } } });
}
