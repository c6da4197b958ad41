import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { karmaEarned, karmaLeft } from "../../src/engine/core/advance.ts";
import { evaluate } from "../../src/import/formula.ts";
import { matcherOf, systemOf } from "../../src/import/match.ts";
import { withOpening } from "../../src/import/opening.ts";
import { pictureOf } from "../../src/import/portrait.ts";
import { readBytes } from "../../src/import/read.ts";
import { DATA_FILE, document, DRONE, PICTURE, PRINTED, printFile, read, refusalOf, save } from "./chummer-files.ts";

const SEEDED = { seed: 2070, numRuns: 400 };
const FILES = [save({ vehicles: { vehicle: DRONE } }), printFile(PRINTED), DATA_FILE];
const causeOf = (file, name?) => refusalOf(file, name)?.key.replace("refusal.import.", "");

describe("the same actor comes from", () => {
  const utf16 = () => Buffer.from(`\uFEFF${save()}`, "utf16le");
  it.each([
    ["UTF-8 with a mark", Buffer.from(`\uFEFF${save()}`)],
    ["UTF-16", utf16()],
    ["big-endian UTF-16", utf16().swap16()],
    ["Windows line ends", Buffer.from(save().replaceAll("\n", "\r\n"))],
    ["old Mac line ends", Buffer.from(save().replaceAll("\n", "\r"))],
    ["decimal commas", Buffer.from(save().replace(/>(\d)\.(\d)</g, ">$1,$2<"))],
  ])("%s", (_form, bytes) => expect(readBytes(bytes, "wren.sr3")).toEqual(read(save())));
});

describe("a refusal", () => {
  it.each([
    ["cutOff", save().slice(0, -40)],
    ["cutOff", '{"name": "Wr'],
    ["damaged", save().replace("</alias>", "</alia>")],
    ["damaged", '<!DOCTYPE a [<!ENTITY e SYSTEM "other.xml">]><character><name>&e;</name></character>'],
    ["empty", " \n"],
    ["unknown", "<html><body></body></html>"],
    ["tooDeep", "<a>".repeat(101) + "</a>".repeat(101)],
    ["tooDeep", "<a>".repeat(200_000)],
    ["tooDeep", "[".repeat(101) + "]".repeat(101)],
    ["tooLarge", " ".repeat(20 * 1024 * 1024 + 1)],
    ["noAttribute", save({ attributes: "" })],
    ["noGear", document({ chummer: { books: { book: "Core" } } })],
  ])("names its cause: %s", (cause, file) => expect(causeOf(file)).toBe(cause));

  it("lets a depth of 100 pass", () => expect(causeOf("<a>".repeat(100) + "</a>".repeat(100))).toBe("unknown"));

  it.each([
    ["SR5", save({ gameedition: "SR5" }), "a.chum"],
    ["SR5", save({ prioritymetatype: "A" }), "a.chum"],
    ["SR5", printFile({ prioritymetatype: "A" }), "a.xml"],
    ["SR5", '{"characters": {"character": {"prioritymetatype": "A"}}}', "a.json"],
    ["SR5", document({ chummer: { weapons: { weapon: { name: "Gun", accuracy: 5 } } } }), "weapons.xml"],
    ["SR5", "]\0\0\0", "a.chum5lz"],
    ["SR3", "Name|Wren", "a.sr3"],
  ])("names the edition %s", (edition, file, name) => {
    expect(refusalOf(file, name)?.args).toEqual({ edition: { key: `import.edition.${edition}` } });
  });
});

describe("a mangled file", () => {
  const file = fc.constantFrom(...FILES);
  const odd = fc.oneof(
    fc.string(),
    fc.constantFrom(
      "",
      "-3",
      "1e999",
      "9".repeat(400),
      "0,5",
      "__proto__",
      "constructor",
      "Rating/0",
      "(".repeat(5000),
    ),
  );

  /** It is refused with a reason, or else every figure in it can be stored. */
  function expectSound(bytes: Uint8Array) {
    if (refusalOf(bytes)) return;
    JSON.stringify(readBytes(bytes, "file"), (key, value) => {
      if (typeof value === "number") expect(Number.isFinite(value), key).toBe(true);
      return value;
    });
  }

  it("is refused wherever it is cut", () => {
    const isRefused = (text, at) => refusalOf(text.slice(0, at % (text.length - 2))) !== undefined;
    fc.assert(fc.property(file, fc.nat(), isRefused), SEEDED);
  });

  it("is read or refused when bytes change", () => {
    const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 3 });
    const check = (text, changed) => {
      const bytes = Buffer.from(text);
      for (const [at, byte] of changed) bytes[at % bytes.length] = byte;
      expectSound(bytes);
    };
    fc.assert(fc.property(file, changes, check), SEEDED);
  });

  it("is read or refused when values are swapped for nonsense", () => {
    const check = (text, swaps) => {
      const parts = text.split(/(?<=>)([^<>\n]+)(?=<)/);
      for (const [at, value] of swaps) parts[(at % (parts.length >> 1)) * 2 + 1] = value.replace(/[<&]/g, "");
      expectSound(Buffer.from(parts.join("")));
    };
    fc.assert(fc.property(file, fc.array(fc.tuple(fc.nat(), odd), { minLength: 5, maxLength: 40 }), check), SEEDED);
  });

  it("never gets more than a finite number from a formula", () => {
    const tokens = fc.array(fc.constantFrom(..."()+-*/,.019", "Rating", "min", "FixedValues"), { maxLength: 30 });
    fc.assert(
      fc.property(tokens, (list) => Number.isFinite(evaluate(list.join(""), { rating: 2 }) ?? 0)),
      SEEDED,
    );
  });
});

it("lays what a file states over a compendium entry, and that over a guess", () => {
  const system = { essence: 3, traits: ["reflexes"], bonuses: [{ value: 2 }], price: 9 };
  const entry = { id: "2", name: "Wired reflexes 2", type: "sr4Ware", system };
  const stated = { rating: 2, essence: 2.4, bonuses: [{ value: 1 }], traits: undefined };
  const item = { name: "Wired Reflexes", type: "sr4Ware", system: stated, guessed: { price: 1 } };
  const match = matcherOf([{ ...entry, id: "1", name: "Wired reflexes 1" }, entry]);
  expect(systemOf(item, match(item))).toEqual({ ...stated, traits: ["reflexes"], price: 9 });
  expect(match({ ...item, type: "sr4Gear" })).toBeUndefined();
});

it("brings a ledger to what a file states, and adds nothing when it is there", () => {
  const stamp = { id: "a", at: 1 };
  const first = withOpening([], { karma: { left: 7, earned: 12 }, nuyen: 50 }, stamp);
  expect(withOpening(first, { karma: { left: 7, earned: 12 }, nuyen: 0 }, stamp)).toEqual(first);
  const later = withOpening(first, { karma: { left: 2, earned: 20 }, nuyen: 0 }, stamp);
  expect([first, later].map((entries) => [karmaLeft(entries), karmaEarned(entries)])).toEqual([
    [7, 12],
    [2, 20],
  ]);
});

it("takes only an embedded picture for a portrait", () => {
  expect(pictureOf(PICTURE)).toBe(`data:image/gif;base64,${PICTURE}`);
  const others = ["https://example.invalid/a.png", btoa("<svg></svg>"), `${PICTURE}" onerror="`];
  expect(others.map(pictureOf)).toEqual([undefined, undefined, undefined]);
});

it("leaves a runner's Karma alone when a file states none", () => {
  const stamp = { id: "opening", at: 0 };
  const ledger = withOpening([], { karma: { left: 7, earned: 12 }, nuyen: 0 }, stamp);
  expect(withOpening(ledger, { karma: undefined, nuyen: 0 }, stamp)).toEqual(ledger);
  const paid = withOpening(ledger, { karma: undefined, nuyen: 50 }, stamp);
  expect([karmaLeft(paid), karmaEarned(paid)]).toEqual([7, 12]);
});
