import { serveSite } from "./site";

/** One server for all test files. */
export default async function setup({ provide }) {
  const site = await serveSite();
  provide("siteUrl", site.url);
  return site.close;
}
