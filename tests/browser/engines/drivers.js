// The system's Firefox and WebKitGTK. Each gives a page, and a way to close it.
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findProgram } from "../support/programs.js";

const SIZE = { width: 1366, height: 900 };

/** Over WebDriver BiDi, which Firefox speaks without a driver program. */
async function openFirefox() {
  const executablePath = findProgram("FIREFOX", ["firefox-esr", "firefox"]);
  const options = { browser: "firefox", executablePath, defaultViewport: SIZE, timeout: 120_000 };
  const browser = await puppeteer.launch(options);
  return { page: await browser.newPage(), close: () => browser.close() };
}

/** It has no headless mode, so it needs a display. */
async function openWebKit() {
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService(findProgram("WEBKIT_DRIVER", ["WebKitWebDriver"]), {
    loopback: true,
    port,
    args: [`--port=${port}`],
  });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await driver.manage().window().setRect(SIZE);
  const page = {
    goto: (url) => driver.get(url),
    reload: () => driver.navigate().refresh(),
    click: (selector) => driver.findElement(By.css(selector)).click(),
    evaluate: (script, argument = null) => driver.executeScript(script, argument),
  };
  return { page, close: () => driver.quit().finally(() => service.kill()) };
}

export const ENGINES = { Firefox: openFirefox, WebKitGTK: openWebKit };
