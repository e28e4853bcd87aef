import { chromium } from "playwright-core";
import { chromiumOptions, serveSite } from "./site";

/** One server and one Chromium for all test files. */
export default async function setup({ provide }) {
  const site = await serveSite();
  const browser = await chromium.launchServer({ ...chromiumOptions(), host: "127.0.0.1" });
  provide("siteUrl", site.url);
  provide("browserUrl", browser.wsEndpoint());
  return async () => {
    await browser.close();
    site.close();
  };
}
