// One open notebook of the course: whether it may run by itself, when it does, and what the reader is told.

import { Bar } from "./bar.js";
import { STAMP, cellsOf, editionOf, isAsShipped, stampOf, textOf } from "./editions.js";
import { Pictures } from "./pictures.js";
import { Place } from "./place.js";
import { Runner } from "./runner.js";
import { isOutdated, isStaticSite, isUnchanged, latestVersion, upgrade } from "./upgrades.js";

const GONE_MS = 1500;
const BUSY_MS = 10_000;
const MOST_CRASHES = 2;

export class Lesson {
  #app;
  #panel;
  #bar;
  #pictures;
  #place;
  #runner;
  #savedEdition;
  /** Undefined until that is known. */
  #mayRun;
  /** Whether the kernel is new to this page. */
  #isDue = true;
  #turn = 0;
  #crashes = 0;
  #timer;

  constructor(app, panel) {
    [this.#app, this.#panel] = [app, panel];
    const key = `${app.serviceManager.serverSettings.baseUrl}${panel.context.path}`;
    this.#savedEdition = editionOf(panel);
    this.#bar = new Bar(panel);
    this.#pictures = new Pictures(panel, `widgets ${key}`);
    this.#place = new Place(panel, `place ${key}`);
    this.#runner = new Runner(panel, `cells ${key}`);
  }

  get #kernel() {
    return this.#panel.sessionContext.session?.kernel;
  }

  /** Tests wait on this: "starting", "ready", or "idle" for a notebook that is not run. */
  set #state(state) {
    this.#panel.node.dataset.brook = state;
    if (state === "starting") this.#bar.say("kernel", "Getting this page ready. You can start reading.");
    else this.#bar.clear("kernel");
  }

  async open() {
    const panel = this.#panel;
    if (stampOf(panel)) panel.addClass("brook-lesson");
    this.#pictures.show();
    this.#listen();
    const latest = await latestVersion(this.#app, panel.context);
    // A browser's storage may be full, and the old copy is still a lesson.
    if (isOutdated(panel, latest) && isStaticSite && isUnchanged(panel)) await this.#upgrade(latest).catch(console.error);
    else if (isOutdated(panel, latest)) this.#offer(latest);
    if (!panel.isDisposed) this.#decide(latest);
  }

  #listen() {
    const { context, sessionContext: session, disposed } = this.#panel;
    const hear = (_, { msg }) => this.#runner.hear(msg);
    this.#kernel?.anyMessage.connect(hear);
    session.kernelChanged.connect((_, { newValue }) => {
      newValue?.anyMessage.connect(hear);
      this.#kernelChanged();
    }, this.#panel);
    session.statusChanged.connect((_, status) => this.#statusChanged(status), this.#panel);
    let saving;
    context.saveState.connect((_, state) => {
      if (state === "started") saving = editionOf(this.#panel);
      if (state === "completed") this.#savedEdition = saving;
    }, this.#panel);
    const note = () => this.#pictures.note();
    window.addEventListener("pagehide", note);
    disposed.connect(() => window.removeEventListener("pagehide", note));
  }

  #offer(latest) {
    this.#bar.say("upgrade", "This page has a newer version. You have changed your copy, so it was kept.", {
      "Get the new one, and keep mine beside it": async () => {
        const kept = await this.#upgrade(latest);
        if (kept) this.#bar.say("upgrade", `This is the new version. Your own is now ${kept}.`, { OK() {} });
        this.#runner.forget();
        this.#isDue = true;
        this.#decide(latest);
      },
      "Not now"() {},
    });
  }

  async #upgrade(latest) {
    const kept = await upgrade(this.#app, this.#panel, latest);
    this.#savedEdition = editionOf(this.#panel);
    this.#panel.addClass("brook-lesson");
    return kept;
  }

  #isTrusted(latest) {
    const cells = cellsOf(this.#panel);
    if (stampOf(this.#panel).untrusted || !cells.every(({ cell }) => cell.model.trusted)) return false;
    // The site has no server to sign notebooks, and an uploaded file can call itself trusted.
    const shipped = latest?.cells?.map(textOf) ?? [];
    const isKnown = ({ code }) => !code.trim() || shipped.includes(code) || this.#runner.hasRun(code);
    return !isStaticSite || cells.every(isKnown);
  }

  #decide(latest) {
    const { model } = this.#panel.context;
    const stamp = stampOf(this.#panel);
    this.#mayRun = Boolean(stamp) && this.#isTrusted(latest);
    this.#bar.clear("trust");
    if (stamp && !this.#mayRun) {
      // Jupyter signs any notebook that is saved with no rich output. That must not make it run next time.
      if (!isStaticSite) model.setMetadata(STAMP, { ...stamp, untrusted: true });
      this.#bar.say("trust", "This page has not run by itself, because its code may have come from somebody else.", {
        "I trust it: run it": () => {
          const { untrusted, ...trusted } = stamp;
          model.setMetadata(STAMP, trusted);
          this.#savedEdition = undefined;
          this.#mayRun = this.#isDue = true;
          this.#begin();
        },
        "Not now"() {},
      });
    }
    this.#begin();
  }

  #begin() {
    this.#state = this.#mayRun ? "starting" : "idle";
    this.#statusChanged(this.#kernel?.status);
  }

  #kernelChanged() {
    this.#kernelLost();
    this.#statusChanged(this.#kernel?.status);
  }

  #kernelLost() {
    this.#turn++;
    this.#isDue = true;
    this.#runner.forget();
    this.#place.hold();
    this.#pictures.show();
    if (this.#mayRun) this.#state = "starting";
  }

  #offerStart(text) {
    const { sessionContext: session, context } = this.#panel;
    this.#state = "idle";
    clearTimeout(this.#timer);
    this.#bar.say("kernel", text, {
      "Start again": () => {
        this.#crashes = 0;
        return session.changeKernel({ name: context.model.defaultKernelName });
      },
    });
  }

  #statusChanged(status) {
    if (this.#panel.isDisposed) return;
    if (status === "autorestarting") this.#crashes++;
    if (["restarting", "autorestarting"].includes(status)) this.#kernelLost();
    // A browser's Python may not say that it is ready until it is given something to do.
    if (isStaticSite && status === "unknown" && this.#isDue) this.#kernel?.requestExecute({ code: "", silent: true });
    this.#watch();
    if (status !== "idle" || !this.#isDue || this.#mayRun === undefined) return;
    this.#isDue = false;
    if (!this.#mayRun || this.#crashes < MOST_CRASHES) this.#run();
    else this.#offerStart("Python keeps stopping. This computer may be short of memory.");
  }

  /** Offer a way out if the kernel stays away, as when Binder has ended it, or stays busy with an endless cell. */
  #watch() {
    clearTimeout(this.#timer);
    this.#bar.clear("busy");
    if (this.#panel.isDisposed) return;
    const { sessionContext: session, node } = this.#panel;
    // After a reload, a kernel that is deep in a cell can pass for idle. So silence counts while we wait for it.
    const isWaiting = node.dataset.brook === "starting";
    // A browser's own Python is busy for as long as it takes to load.
    if (!this.#mayRun || (isStaticSite && this.#kernel && isWaiting)) return;
    const status = this.#kernel?.status ?? "dead";
    if (status === "dead") {
      this.#timer = setTimeout(() => {
        if (this.#panel.isDisposed) return;
        if (session.kernelDisplayStatus === "initializing") this.#watch();
        else this.#offerStart("Python has stopped. Your answers are saved.");
      }, GONE_MS);
    } else if (status === "busy" || isWaiting) {
      this.#timer = setTimeout(() => {
        if (this.#panel.isDisposed) return;
        if (this.#kernel?.connectionStatus !== "connected") return this.#watch();
        this.#bar.say("busy", "Python is still at work, and the page cannot answer until it has done.", {
          "Stop it": () => this.#runner.stop(this.#kernel.requestExecute({ code: "", silent: true }).done),
        });
      }, BUSY_MS);
    }
  }

  async #run() {
    const [panel, turn] = [this.#panel, ++this.#turn];
    this.#place.hold();
    // A browser's Python ends with its page, so it has no widgets to give back, and never answers when asked.
    const revived = isStaticSite ? [] : await this.#pictures.revive(this.#kernel).catch(() => []);
    if (turn !== this.#turn || panel.isDisposed) return;
    // A folded cell sets no name that a later one needs. So it can keep its widget, and a game goes on.
    const isKept = (cell) => cell.inputHidden && isAsShipped(panel, cell.model.sharedModel.getSource());
    if (this.#mayRun) await this.#runner.run(revived.filter(isKept));
    if (turn !== this.#turn || panel.isDisposed) return;
    this.#crashes = 0;
    this.#place.release();
    this.#pictures.note();
    // Running is no change, so closing the page should ask nothing.
    if (editionOf(panel) === this.#savedEdition) panel.context.model.dirty = false;
    this.#state = this.#mayRun ? "ready" : "idle";
    this.#watch();
  }
}
