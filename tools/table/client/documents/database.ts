/** The asking side of a write: validate, let callbacks and hooks veto, then send. */
import { expandObject, randomID } from "../../common/objects.ts";
import type { Data, DocumentName, Operation, Source } from "../../protocol.ts";
import { send, writing } from "../connection.ts";
import { DataModel } from "../data/model.ts";
import { Hooks } from "../hooks.ts";
import { game, ui } from "../state.ts";
import { fault, refuse } from "../strict.ts";
import type { Combat } from "./combat.ts";
import type { Document } from "./document.ts";
import { findDocument, getDocumentClass } from "./lookup.ts";
import { sanitise } from "./sanitise.ts";

export interface WriteOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
}

type Action = Operation["action"];

/** Invalid data is reported and dropped, and the write's promise still resolves. */
function unlessInvalid<T>(name: DocumentName, build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    fault(`Invalid ${name} data`, error);
    ui.notifications.error((error as Error).message);
    return undefined;
  }
}

function mustFind(name: DocumentName, id: unknown, parent: Document | null, pack?: string | null): Document {
  const found = pack ? game.packs.get(pack)?.$find(id as string) : findDocument(name, id as string, parent);
  return found ?? refuse(`${name} "${String(id)}" does not exist`);
}

function combatState(action: Action, documents: Document[], entries: Source[]): Operation["combat"] {
  const [first] = documents;
  if (first?.documentName === "Combat") return { actingId: (first as Combat).combatant?.id };
  if (first?.documentName === "Combatant") return { turn: (first.parent as Combat).$turnAfter(action, entries) };
  return undefined;
}

/** Runs one write. `prepare` gives the document and entry to send for each input, or nothing to skip it. */
function write<Input>(
  action: Action,
  documentName: DocumentName,
  inputs: Input[],
  { parent = null, pack, ...options }: WriteOptions,
  prepare: (input: Input, parent: Document | null, options: Data) => Promise<[Document, Source] | undefined>,
): Promise<Document[]> {
  const compendium = pack ? game.packs.get(pack) : undefined;
  if (parent?.pack || (pack && compendium?.locked !== false))
    refuse(`The compendium ${pack ?? parent?.pack} is locked`);
  return writing(async () => {
    const documents: Document[] = [];
    const entries: Source[] = [];
    for (const input of inputs) {
      const prepared = await prepare(input, parent, options);
      if (!prepared) continue;
      documents.push(prepared[0]);
      entries.push(prepared[1]);
    }
    if (entries.length === 0) return [];
    if (compendium) return compendium.$write(action, entries);
    const combat = combatState(action, documents, entries);
    await send({ action, documentName, parentUuid: parent?.uuid ?? null, entries, options, combat });
    return action === "create"
      ? entries.flatMap(({ _id }) => findDocument(documentName, _id, parent) ?? [])
      : documents;
  });
}

export function createDocuments(name: DocumentName, list: Data[], given: WriteOptions): Promise<Document[]> {
  return write("create", name, list, given, async (input, parent, options) => {
    const data = expandObject(input instanceof DataModel ? input.toObject() : input);
    if (!options.keepId) delete data._id;
    const document = unlessInvalid(name, () => new (getDocumentClass(name))(data, { parent, $borrowed: true }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) return undefined;
    if (!Hooks.call(`preCreate${name}`, document, data, options, game.userId)) return undefined;
    return [document, { ...sanitise(name, document.type, document.toObject()), _id: document.id ?? randomID() }];
  });
}

export function updateDocuments(name: DocumentName, updates: Data[], given: WriteOptions): Promise<Document[]> {
  return write("update", name, updates, given, async (update, parent, options) => {
    const document = mustFind(name, update._id, parent, given.pack);
    const changes = expandObject(update);
    if ((await document._preUpdate(changes, options, game.user)) === false) return undefined;
    if (!Hooks.call(`preUpdate${name}`, document, changes, options, game.userId)) return undefined;
    const { difference } =
      unlessInvalid(name, () => document.$planUpdate({ ...changes, _id: undefined }, options)) ?? {};
    if (!difference || Object.keys(difference).length === 0) return undefined;
    return [document, { ...sanitise(name, document.type, difference), _id: document.id }];
  });
}

export function deleteDocuments(name: DocumentName, ids: string[], given: WriteOptions): Promise<Document[]> {
  return write("delete", name, ids, given, async (id, parent, options) => {
    const document = mustFind(name, id, parent, given.pack);
    if ((await document._preDelete(options, game.user)) === false) return undefined;
    return Hooks.call(`preDelete${name}`, document, options, game.userId) ? [document, { _id: id }] : undefined;
  });
}

interface BatchStep extends WriteOptions {
  action: Action;
  documentName: DocumentName;
  data?: Data[];
  updates?: Data[];
  ids?: string[];
}

/** v14 only. Earlier steps survive a later failure, as they can in Foundry. */
export async function modifyBatch(steps: BatchStep[]): Promise<Document[][]> {
  const results: Document[][] = [];
  for (const { action, documentName, data = [], updates = [], ids = [], ...options } of steps) {
    if (action === "create") results.push(await createDocuments(documentName, data, options));
    else if (action === "update") results.push(await updateDocuments(documentName, updates, options));
    else results.push(await deleteDocuments(documentName, ids, options));
  }
  return results;
}
