import { gzipSync } from "node:zlib";

/** The system's scripts and styles that a page has fetched so far, with their gzipped size. */
export async function downloadOf(page) {
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const files = fetched.filter((address) => /\/systems\/.*\.(js|css)$/.test(address));
  let bytes = 0;
  for (const address of files) bytes += gzipSync(await (await page.request.get(address)).body()).length;
  return { files, bytes };
}
