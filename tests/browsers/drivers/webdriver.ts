// The driver for WebKit, and for a Firefox too old for Puppeteer.
import { Builder, Key } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

const KEYS = {
  Control: Key.CONTROL,
  Shift: Key.SHIFT,
  Enter: Key.RETURN,
  Escape: Key.ESCAPE,
  ArrowRight: Key.ARROW_RIGHT,
};

export async function launchWebDriver(program, capabilities) {
  const port = await findFreePort();
  const service = new DriverService(program, { port, args: [`--port=${port}`], loopback: true });
  const session = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities(capabilities)
    .build();
  await session.manage().window().setRect({ width: 1366, height: 1000 });
  return {
    open: (url) => session.get(url),
    reload: () => session.navigate().refresh(),
    evaluate: (script, ...values) => session.executeScript(script, ...values),
    async clickAt(x, y) {
      await session.actions().move({ x, y, duration: 0 }).click().perform();
      // Otherwise old Firefox takes a quick next click, anywhere, for a double click.
      await session.actions().clear();
    },
    type: (text) => session.actions().sendKeys(text).perform(),
    async press(...chord) {
      const actions = session.actions();
      for (const key of chord) actions.keyDown(KEYS[key] ?? key);
      for (const key of chord.toReversed()) actions.keyUp(KEYS[key] ?? key);
      await actions.perform();
    },
    /** WebDriver cannot keep a dialog open. Like WebKit's dialog, this stand-in does not keep its input alive. */
    async openFileDialog(start) {
      await session.executeScript(() => {
        window.fileInput = null;
        HTMLInputElement.prototype.click = function () {
          window.fileInput = new WeakRef(this);
        };
      });
      await start();
      await session.wait(() => session.executeScript(() => window.fileInput !== null));
      return async (paths) => {
        const input = await session.executeScript(() => window.fileInput.deref());
        if (!input) throw new Error("The dialog's input has been collected.");
        await input.sendKeys(paths.join('\n'));
      };
    },
    /** WebDriver cannot answer a dialog that saves a file, so this reads what the link would save. */
    async download(start) {
      await session.executeScript(() => {
        window.downloaded = new Promise((resolve) => {
          HTMLAnchorElement.prototype.click = function () {
            resolve(fetch(this.href).then((response) => response.text()));
          };
        });
      });
      await start();
      return session.executeScript(() => window.downloaded);
    },
    close: () => session.quit().finally(() => service.kill()),
  };
}
