// embed.js: defines <ring-lab>. Each one is an iframe, since SDL allows one stage in a document.
import { isShortName } from "../base/short-name.ts";
import type { RingLabElement } from "./embed.d.ts";
import { later } from "./errands.ts";
import { Frame } from "./frame.ts";
import { heightFor } from "./height.ts";
import type { Report, Request } from "./messages.ts";
import { styleFor } from "./style.ts";

const page = new URL("index.html", (document.currentScript as HTMLScriptElement).src);
const optionNames = ["lesson", "step", "from", "to", "theme", "scene", "learner", "background"];
/** In milliseconds: a drag is many changes, and only its end is worth a new picture for print. */
const settling = 300;

class RingLab extends HTMLElement implements RingLabElement {
  static readonly observedAttributes = [...optionNames, "link"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #sheet = new CSSStyleSheet();
  // Observing the element itself would report the changes of height that the observer makes.
  readonly #ruler = this.#root.appendChild(document.createElement("div"));
  readonly #box = this.#root.appendChild(Object.assign(document.createElement("div"), { className: "box" }));
  readonly #slot = this.#box.appendChild(document.createElement("slot"));
  /** What is printed if the author has put no still inside. A browser does not wait for a frame when it prints. */
  readonly #printed = this.#box.appendChild(new Image());
  readonly #resizes = new ResizeObserver(() => this.#fit());
  readonly #approach = new IntersectionObserver(
    (entries) => {
      if (entries.at(-1)?.isIntersecting) this.#start();
      else this.#leave();
      // Only now is it known whether there is a frame to ask, or one must be opened for the purpose.
      later(() => this.#prepareForPrint());
    },
    { rootMargin: "400px" },
  );
  #frame: Frame | undefined;
  /** The frame holds something that its address would not bring back. */
  #used = false;
  /** The host has moved a running lesson to another step, which wins over saved progress. */
  #stepChanged = false;
  #reprint: ReturnType<typeof setTimeout> | undefined;
  #connected = false;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [this.#sheet];
    this.#slot.addEventListener("slotchange", () => this.#box.classList.toggle("own-still", this.#hasStill));
  }

  connectedCallback(): void {
    this.#connected = true;
    this.#box.classList.toggle("own-still", this.#hasStill);
    this.#fit();
    this.#resizes.observe(this.#ruler);
    this.#approach.observe(this);
  }

  disconnectedCallback(): void {
    this.#connected = false;
    this.#resizes.disconnect();
    this.#approach.disconnect();
    this.#close();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (!this.#connected || before === after) return;
    if (name === "step" && this.#frame) this.#stepChanged = true;
    this.#box.classList.remove("printable");
    this.disconnectedCallback();
    this.connectedCallback();
  }

  async run(commands: string): Promise<void> {
    await this.#request("run", String(commands));
    this.#printAgainSoon();
  }

  async query(text: string): Promise<string> {
    return this.#request("query", String(text));
  }

  async still(): Promise<string> {
    return this.#request("still", this.#size);
  }

  get #hasStill(): boolean {
    return this.childElementCount > 0;
  }

  /** Inside the border. An element that is not shown has the size that a page's column would give it. */
  get #size(): string {
    const border = this.hasAttribute("background") ? 0 : 2;
    const { offsetWidth, offsetHeight } = this.#box;
    return offsetWidth > 0 && offsetHeight > 0 ? `${offsetWidth - border} ${offsetHeight - border}` : "680 420";
  }

  #request(method: Request["method"], text: string): Promise<string> {
    const frame = this.#start();
    this.#used = true;
    return frame.request(method, text);
  }

  #fit(): void {
    this.#sheet.replaceSync(styleFor(heightFor(this.#ruler.offsetWidth, this.hasAttribute("scene"))));
  }

  #start(): Frame {
    if (!this.isConnected) throw new Error("the <ring-lab> is not in a document");
    if (!this.#frame) {
      this.#frame = new Frame(this.#address(), this.title || "Ringlab: interactive lesson", (news) => this.#hear(news));
      // Until it shows, it is not for a keyboard or a screen reader either.
      this.#frame.element.inert = this.#hasStill;
      this.#box.append(this.#frame.element);
      this.#stepChanged = false;
    }
    return this.#frame;
  }

  /** A figure that nobody has touched gives its memory back. Any other frame stays, and only gives up its context. */
  #leave(): void {
    if (!this.#frame || !this.hasAttribute("scene") || this.#used || this.#root.activeElement) return;
    this.#close();
  }

  #close(): void {
    clearTimeout(this.#reprint);
    this.#frame?.close();
    this.#frame = undefined;
    this.#used = false;
    this.removeAttribute("live");
  }

  #hear(report: Report): void {
    if (report.subject === "ringlab.drawn" && this.#frame) {
      this.#frame.element.inert = false;
      this.setAttribute("live", "");
    } else if (report.subject === "ringlab.used") {
      this.#used = true;
      this.#printAgainSoon();
    } else if (report.subject === "ringlab.event") {
      this.dispatchEvent(new CustomEvent(report.name, { detail: report.detail, bubbles: true, composed: true }));
    }
  }

  #printAgainSoon(): void {
    clearTimeout(this.#reprint);
    this.#reprint = setTimeout(() => this.#frame && this.#printFrom(this.#frame).catch(() => {}), settling);
  }

  async #printFrom(frame: Frame): Promise<void> {
    if (this.#hasStill) return;
    const address = this.#address();
    const svg = await frame.request("print", this.#size);
    if (address !== this.#address()) return;
    Object.assign(this.#printed, { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: frame.element.title });
    this.#box.classList.add("printable");
  }

  /** One that the reader has not come near is opened out of sight, for just long enough to be drawn. */
  async #prepareForPrint(): Promise<void> {
    if (!this.isConnected || this.#hasStill || this.#box.classList.contains("printable")) return;
    if (this.#frame) return this.#printFrom(this.#frame);
    const frame = new Frame(this.#address(), this.title || "Ringlab");
    // Closed, so that the host's own scripts and styles do not come across the frame.
    const hiddenHost = Object.assign(document.createElement("div"), { hidden: true });
    hiddenHost.attachShadow({ mode: "closed" }).append(frame.element);
    document.documentElement.append(hiddenHost);
    await this.#printFrom(frame).finally(() => {
      frame.close();
      hiddenHost.remove();
    });
  }

  #address(): string {
    const query = new URLSearchParams({ element: "", id: this.#progressId() });
    for (const name of optionNames) {
      const value = this.getAttribute(name);
      if (value === null) continue;
      const relative = name === "lesson" && value !== "" && !isShortName(value);
      query.set(name, relative ? new URL(value, document.baseURI).href : value);
    }
    const fields = { step: this.#stepChanged ? query.get("step") : null, link: this.getAttribute("link") };
    const fragment = new URLSearchParams();
    for (const [name, value] of Object.entries(fields)) if (value) fragment.set(name, value);
    return `${page}?${query}${String(fragment) && `#${fragment}`}`;
  }

  /** Without an id, an embed is known by its steps and its place among those that show the same. */
  #progressId(): string {
    const shows = (element: Element) =>
      ["lesson", "step", "from", "to"].map((name) => element.getAttribute(name)).join();
    const alike = [...document.querySelectorAll("ring-lab")].filter((other) => shows(other) === shows(this));
    return `${location.host}${location.pathname}#${this.id || `${shows(this)},${alike.indexOf(this)}`}`;
  }
}

if (!customElements.get("ring-lab")) customElements.define("ring-lab", RingLab);
