// The longest that one command, query or chart holds the page's thread, on the largest clusters that the limits allow.
import type { Browser } from "@playwright/test";
import { serversCommand } from "./page.ts";
import { atMost, figure, Rounds, type Row } from "./rows.ts";
import { Stopwatch } from "./stopwatch.ts";

const rounds = 3;
const mostMilliseconds = 200;
/** Enough for `show compare` to finish, which takes two for each strategy. */
const framesOfComparison = 16;

/** The lines of `work` are timed one after another, in a page that has run `setUp`. `print` asks a query. */
interface Tour {
  name: string;
  setUp: string[];
  work: string[];
}

const largest = [serversCommand(1000), "vnodes 2000", "keys 1000000"];
const fiftyFailures = Array.from({ length: 50 }, (_, i) => `fail cache${i + 1}`).join("\n");

const comparison: Tour = { name: "largest ring", setUp: [...largest, "remove cache1"], work: ["show compare"] };

const tours: Tour[] = [
  {
    name: "largest ring",
    setUp: largest,
    work: [
      ...["seed 1", fiftyFailures, "undo", "keys 999999", "remove cache1"],
      ...["show versus", "hide versus", "show spread histogram flows", "hide spread histogram flows"],
      ...["replicas 3", "print stored cache2", "print copies-moved", "show pairs", "hide pairs", "replicas 1"],
      ...["modulo", "bounded", "slots", "jump", "maglev", "multi-probe", "ring"].map((name) => `strategy ${name}`),
      ...["print moved-under bounded", "print moved-under multi-probe"],
    ],
  },
  {
    name: "10 servers × 1,000,000 keys",
    setUp: [serversCommand(10), ...Array.from({ length: 10 }, (_, i) => `weight cache${i + 1} ${i + 1}`), "vnodes 1"],
    work: [
      ...["keys 1000000", "strategy rendezvous", "strategy multi-probe", "strategy bounded", "strategy ring"],
      ...["vnodes 90", "print rings-largest", "replicas 2", "tick 1", "fail cache1"],
    ],
  },
  {
    name: "largest store",
    setUp: [serversCommand(100), "vnodes 1000", "keys 100000", "replicas 3", "rate 100000", "writes 50%"],
    work: ["store on", "tick 1", "remove cache100", "add", fiftyFailures, "show pairs"],
  },
];

const longestTicks: Tour[] = [
  { name: "caches", setUp: ["rate 100000"], work: ["tick 199"] },
  { name: "the store", setUp: ["rate 100000", "store on"], work: ["tick 199"] },
];

/** Adds the longest task of each line to `times`, be it the line's own or a frame after it. Gives the memory. */
async function take(tour: Tour, frames: number, times: Rounds, browser: Browser, site: string): Promise<number> {
  const watch = await Stopwatch.open(browser, `${site}#step=playground`);
  await watch.time(tour.setUp.join("\n"), 1);
  for (const line of tour.work) {
    const query = line.match(/^print (.*)/)?.[1];
    const own = await (query ? watch.during(() => watch.query(query)) : watch.time(line, 0));
    const name = line === fiftyFailures ? "50 `fail` lines" : `\`${line}\``;
    times.add(`${name}, ${tour.name}`, Math.max(own, await watch.longestFrame(frames)));
  }
  const megabytes = await watch.wasmMegabytes();
  await watch.page.close();
  return megabytes;
}

function slowestRow(work: string, times: Rounds): Row {
  const all = times.ranked();
  const named = all.filter(({ value }, place) => place === 0 || value > mostMilliseconds);
  const note = all.length > 1 ? named.map(({ name, value }) => `${name}: ${figure(value)}`).join("; ") : "";
  return atMost(work, all[0]?.value ?? Number.NaN, mostMilliseconds, "ms", note);
}

export async function limitRows(browser: Browser, site: string): Promise<Row[]> {
  const [compared, memory, others, ticks] = [new Rounds(), new Rounds(), new Rounds(), new Rounds()];
  for (let round = 0; round < rounds; round++) {
    memory.add("compare", await take(comparison, framesOfComparison, compared, browser, site));
    for (const tour of tours) await take(tour, 1, others, browser, site);
    for (const tour of longestTicks) await take(tour, 1, ticks, browser, site);
  }
  return [
    slowestRow("longest task of `show compare` at the limits", compared),
    atMost("wasm memory after it", memory.median("compare"), 256, "MB"),
    slowestRow(`longest task of ${others.ranked().length} other commands, queries and charts at the limits`, others),
    slowestRow("one `tick` of 20,000,000 requests, through `ringlab.run`", ticks),
  ];
}
