import { refuse } from "../../engine/core/text.ts";
import type { SafehouseActor } from "../../documents/actor.ts";
import { say } from "../../platform/language.ts";
import { Arrival } from "./batch.ts";
import { differenceLine, unreadLine } from "./notes.ts";
import { leftOutOf } from "./store.ts";

interface Report {
  file: string;
  actors: SafehouseActor[];
  unread: string[];
  differences: string[];
  /** Why it was not imported. */
  problem: string | null;
}

/** Imports with no window, and reports on each file. */
export async function importFiles(
  files: readonly File[],
  options: { onto?: SafehouseActor | undefined; edition?: string },
): Promise<Report[]> {
  if (options.onto && files.length > 1) refuse("import.oneFile");
  const reports: Report[] = [];
  for (const file of files) {
    const arrival = new Arrival(file);
    await arrival.read(options);
    await arrival.store();
    const { actors = [], library } = arrival.ready ?? {};
    reports.push({
      file: file.name,
      actors: [...arrival.stored.values()],
      unread: [...actors.flatMap(leftOutOf), ...(library?.unread ?? [])].map(unreadLine),
      differences: actors.flatMap(({ differences }) => differences.map(differenceLine).map(say)),
      problem: arrival.problem ? say(arrival.problem) : null,
    });
  }
  return reports;
}
